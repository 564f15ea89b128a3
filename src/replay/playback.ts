import type { CountedStep, Status } from '../core/rules.ts';
import type { Task } from '../core/task.ts';
import type { Budget } from './budget.ts';
import { ReplayError } from './error.ts';

/** Store a checkpoint and yield after this much work, which keeps both seeks and time slices short. */
const MARK_WORK = 3000;

/** Turn-based or real-time rules. An input is a move, or the bits held during a tick. */
interface Stepper<State, Input> {
  step(state: State, input: Input): CountedStep<State, unknown>;
}

/** A level that has been played through. */
export interface Playback<State, Input> {
  readonly inputs: ArrayLike<Input>;
  /** How many of the inputs come before the level's end. */
  readonly length: number;
  /** Checkpoints, starting with the first state. `at` is the number of inputs played before each. */
  readonly marks: readonly { readonly at: number; readonly state: State }[];
  readonly end: State;
}

/** Plays inputs until they or the level end. Each adds `allowance` to the budget, and takes its work from it. */
export function* playThrough<State extends { status: Status }, Input>(
  rules: Stepper<State, Input>,
  start: State,
  inputs: ArrayLike<Input>,
  budget: Budget,
  allowance: number,
): Task<Playback<State, Input>> {
  const marks = [{ at: 0, state: start }];
  let end = start;
  let length = 0;
  let sinceMark = 0;
  while (length < inputs.length && end.status === 'playing') {
    const { state, work } = rules.step(end, inputs[length++]!);
    budget.spend(work, allowance);
    end = state;
    sinceMark += work;
    if (sinceMark < MARK_WORK) continue;
    sinceMark = 0;
    marks.push({ at: length, state });
    yield;
  }
  yield;
  return { inputs, length, marks, end };
}

/** The state after `count` inputs, from 0 to the playback's `length`. */
export function stateAfter<State, Input>(
  rules: Stepper<State, Input>,
  { marks, inputs }: Playback<State, Input>,
  count: number,
): State {
  let { at, state } = marks.findLast((mark) => mark.at <= count)!;
  while (at < count) state = rules.step(state, inputs[at++]!).state;
  return state;
}

/** Turns what the rules threw for a level into a `ReplayError`. */
export function unplayable(level: number, error: unknown): ReplayError {
  if (error instanceof ReplayError) return error;
  // The message may quote untrusted text, whose line breaks could forge lines in a server's log.
  const problem = (error as Error).message.replace(/\s+/g, ' ');
  return new ReplayError('damaged', `level ${level} of the replay cannot be played: ${problem}`);
}
