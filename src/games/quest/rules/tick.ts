import { scramble } from '../../../core/rng.ts';
import type { QuestEvent } from './events.ts';
import type { Enemy, Player, QuestState } from './state.ts';

export type Mutable<Value> = { -readonly [Key in keyof Value]: Value[Key] };

/** The next state, under construction. It is a shallow copy: only it, its player and its enemies may be mutated. */
export interface NextState extends Mutable<QuestState> {
  player: Mutable<Player>;
  enemies: Mutable<Enemy>[];
}

/** What every part of a tick works on. */
export interface Tick {
  readonly state: NextState;
  readonly events: QuestEvent[];
  /** The bits of the input that were not held in the tick before. */
  readonly pressed: number;
}

export function beginTick(before: QuestState, input: number): Tick {
  const state = {
    ...before,
    player: { ...before.player },
    enemies: before.enemies.map((enemy) => ({ ...enemy })),
  };
  state.tick++;
  state.input = input;
  return { state, events: [], pressed: input & ~before.input };
}

/** A random integer from 0 to `bound - 1`. Unlike an `Rng`, its state is plain data, so it can be saved. */
export function roll(state: NextState, bound: number): number {
  state.luck = (state.luck + 0x9e3779b9) | 0;
  return (scramble(state.luck) >>> 0) % bound;
}

export function pickOne<Item>(state: NextState, items: readonly Item[]): Item | undefined {
  return items.length > 0 ? items[roll(state, items.length)] : undefined;
}

export const percentOf = (value: number, percent: number): number => Math.floor((value * percent) / 100);

export const countDown = (ticks: number): number => (ticks > 0 ? ticks - 1 : 0);
