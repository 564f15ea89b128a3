import { eachHold, parseInputs, ticksIn } from '../core/inputs.ts';
import type { Snapshot } from '../core/snapshot.ts';
import type { Task } from '../core/task.ts';
import { TICKS_A_SECOND, type TickRules, type TickState } from '../core/tick-rules.ts';
import { Budget, TICK_ALLOWANCE } from './budget.ts';
import { ReplayError } from './error.ts';
import { playThrough, unplayable, type Playback } from './playback.ts';
import type { Recording } from './recording.ts';

const MOST_HOURS = 4;
const MOST_TICKS = MOST_HOURS * 3600 * TICKS_A_SECOND;
const HOLDS_AT_A_TIME = 2000;

export interface PlayedTicks extends Playback<TickState, number> {
  readonly number: number;
  readonly text: string;
}

const tooLong = () => new ReplayError('too-large', `the run is longer than ${MOST_HOURS} hours`);

/** Throws for a run that is too long to have a replay. */
export function checkLength(levels: readonly { moves: string }[]): void {
  if (levels.reduce((sum, { moves }) => sum + ticksIn(parseInputs(moves)), 0) > MOST_TICKS) throw tooLong();
}

/** Expands each level's inputs to one per tick, up front, so that an overlong run is refused before it is played. */
function* readInputs({ levels, firstLevel }: Recording): Task<Uint16Array[]> {
  const all = new Uint16Array(MOST_TICKS);
  const inputs: Uint16Array[] = [];
  let end = 0;
  let holds = 0;
  for (const { moves } of levels) {
    const start = end;
    try {
      for (const { input, ticks } of eachHold(moves)) {
        if (end + ticks > MOST_TICKS) throw tooLong();
        all.fill(input, end, end + ticks);
        end += ticks;
        if (++holds % HOLDS_AT_A_TIME === 0) yield;
      }
    } catch (error) {
      throw unplayable(firstLevel + inputs.length, error);
    }
    inputs.push(all.slice(start, end));
    yield;
  }
  return inputs;
}

/** Plays a recording of a real-time game through its rules. Throws unless it is a run that could happen. */
export function* playTicks(rules: TickRules, recording: Recording): Task<PlayedTicks[]> {
  const inputs = yield* readInputs(recording);
  const budget = new Budget();
  const played: PlayedTicks[] = [];
  for (const [index, { text }] of recording.levels.entries()) {
    const number = recording.firstLevel + index;
    try {
      const before = played.at(-1)?.end;
      if (before && before.status !== 'won') throw new Error('the level before it is not won');
      budget.spendOnText(text);
      const start = rules.start(text, before);
      budget.spend(rules.startWork?.(start) ?? 0);
      yield;
      played.push({
        number,
        text,
        ...(yield* playThrough(rules, start, inputs[index]!, budget, TICK_ALLOWANCE)),
      });
    } catch (error) {
      throw unplayable(number, error);
    }
  }
  return played;
}

type Standing = Pick<Snapshot, 'mode' | 'seed' | 'level' | 'text' | 'ticks'>;

export function tickSnapshot(rules: TickRules, state: TickState, standing: Standing): Snapshot {
  const { status, cause, score } = state;
  return { ...standing, ...rules.report(state), status, cause, score, assisted: false };
}
