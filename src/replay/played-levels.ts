import type { LoadedLevel, Rules, TurnState } from '../core/rules.ts';
import type { Task } from '../core/task.ts';
import { MOVE_ALLOWANCE, type Budget } from './budget.ts';
import { ReplayError } from './error.ts';
import { playThrough, unplayable, type Playback } from './playback.ts';
import type { Recording } from './recording.ts';

const LINE_BREAK = /[\n-\r\u0085\u2028\u2029]/;
const MOVES_AT_A_TIME = 20_000;

export interface RecordedLevel extends LoadedLevel {
  readonly number: number;
  readonly actions: string;
}

export interface PlayedLevel extends RecordedLevel, Playback<TurnState, string> {
  /** The score of the levels before. */
  readonly banked: number;
}

/** Parses the levels and moves of a turn-based recording without playing them. Throws a `ReplayError`. */
export function* loadLevels(
  rules: Rules,
  { levels, firstLevel }: Recording,
  budget: Budget,
): Task<RecordedLevel[]> {
  const loaded: RecordedLevel[] = [];
  for (const { text, moves } of levels) {
    const number = firstLevel + loaded.length;
    if (text.split(LINE_BREAK, rules.mostLines + 1).length > rules.mostLines)
      throw new ReplayError('too-large', `level ${number} of the replay has more lines than a level can`);
    budget.spendOnText(text);
    try {
      const level = rules.load ? yield* rules.load(text) : loadAtOnce(rules, text);
      budget.spend(rules.startWork?.(level.start) ?? 0);
      yield;
      loaded.push({ ...level, number, actions: yield* readActions(rules, moves) });
    } catch (error) {
      throw unplayable(number, error);
    }
  }
  return loaded;
}

function loadAtOnce(rules: Rules, text: string): LoadedLevel {
  const level = rules.readPack(text)[0]!;
  return { ...level, start: rules.start(level.text) };
}

function* readActions(rules: Rules, moves: string): Task<string> {
  let actions = '';
  for (let at = 0; at < moves.length; at += MOVES_AT_A_TIME) {
    try {
      actions += rules.parseActions(moves.slice(at, at + MOVES_AT_A_TIME)).join('');
    } catch {
      throw new RangeError('it has a move that the game does not know');
    }
    yield;
  }
  return actions;
}

/** Plays the levels through the rules. Throws a `ReplayError` unless they are a run that could happen. */
export function* playLevels(
  rules: Rules,
  levels: readonly RecordedLevel[],
  budget: Budget,
): Task<PlayedLevel[]> {
  const played: PlayedLevel[] = [];
  for (const level of levels) {
    const before = played.at(-1);
    if (before && before.end.status !== 'won') {
      throw new ReplayError(
        'damaged',
        `the replay goes on after level ${before.number}, which its moves do not win`,
      );
    }
    const playback = yield* playThrough(rules, level.start, level.actions, budget, MOVE_ALLOWANCE);
    played.push({ ...level, ...playback, banked: before ? before.banked + before.end.score : 0 });
  }
  return played;
}
