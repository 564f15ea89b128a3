import { eachTick, parseInputs, ticksIn } from '../core/inputs.ts';
import type { Snapshot } from '../core/snapshot.ts';
import type { Task } from '../core/task.ts';
import { TICKS_A_SECOND, type TickRules, type TickState } from '../core/tick-rules.ts';
import { ReplayError } from './error.ts';
import type { Recording } from './recording.ts';

const MOST_HOURS = 4;
/** A state is kept every so many ticks, so that seeking never has far to go. */
export const MARK_TICKS = 300;

export interface PlayedTicks {
  readonly number: number;
  readonly text: string;
  /** The input of each tick, up to the level's end. */
  readonly inputs: Uint16Array;
  /** The state before tick 0, before tick `MARK_TICKS`, and so on. */
  readonly marks: readonly TickState[];
  readonly end: TickState;
}

/** A few characters can stand for days of ticks, so the size of a code does not bound its work. */
export function checkLength(levels: readonly { moves: string }[]): void {
  const ticks = levels.reduce((sum, { moves }) => sum + ticksIn(parseInputs(moves)), 0);
  if (ticks > MOST_HOURS * 3600 * TICKS_A_SECOND)
    throw new ReplayError('too-large', `the run is longer than ${MOST_HOURS} hours`);
}

/** Plays a recording of a real-time game through its rules. Throws unless it is a run that could happen. */
export function* playTicks(rules: TickRules, { levels, firstLevel }: Recording): Task<PlayedTicks[]> {
  const played: PlayedTicks[] = [];
  try {
    checkLength(levels);
    for (const { text, moves } of levels) {
      const before = played.at(-1)?.end;
      if (before && before.status !== 'won') throw new Error('the level before it is not won');
      const inputs = Uint16Array.from(eachTick(parseInputs(moves)));
      let end = rules.start(text, before);
      const marks = [end];
      let ticks = 0;
      while (ticks < inputs.length && end.status === 'playing') {
        end = rules.step(end, inputs[ticks++]!).state;
        if (ticks % MARK_TICKS > 0) continue;
        marks.push(end);
        yield;
      }
      played.push({
        number: firstLevel + played.length,
        text,
        inputs: inputs.subarray(0, ticks),
        marks,
        end,
      });
      yield;
    }
  } catch (error) {
    if (error instanceof ReplayError) throw error;
    const problem = `level ${firstLevel + played.length} of the replay cannot be played: ${(error as Error).message}`;
    throw new ReplayError('damaged', problem);
  }
  return played;
}

type Standing = Pick<Snapshot, 'mode' | 'seed' | 'level' | 'text' | 'ticks'>;

export function tickSnapshot(rules: TickRules, state: TickState, standing: Standing): Snapshot {
  const { status, cause, score } = state;
  return { ...standing, ...rules.report(state), status, cause, score, assisted: false };
}
