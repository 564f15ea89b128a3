// Stand-ins for people, by which the benchmark judges how hard dodge's levels are.
import type { Point } from '../../src/core/geometry.ts';
import { INPUT } from '../../src/core/inputs.ts';
import type { Rng } from '../../src/core/rng.ts';
import { FINE } from '../../src/games/dodge/rules/level.ts';
import { moveChaser, moveMiner, movePatrols, toFine } from '../../src/games/dodge/rules/motion.ts';
import { dodgeRules } from '../../src/games/dodge/rules/rules.ts';
import { ticksRun, type DodgeState } from '../../src/games/dodge/rules/state.ts';

export type Player = (state: DodgeState) => number;

const { U, D, L, R } = INPUT;
const CHOICES = [R, U | R, D | R, U, D, 0, L, U | L, D | L];
const PATIENCE_TICKS = 40 * 60;
const FORESIGHT_TICKS = 28;
/** A key goes down up to this many ticks after it was meant to. */
const MOST_LAG = 8;

/** How one life ends. */
export function tryOnce(text: string, player: Player): 'won' | 'hit' | 'stuck' {
  let state = dodgeRules.start(text);
  while (state.tick < PATIENCE_TICKS) {
    state = dodgeRules.step(state, player(state)).state;
    if (state.status === 'won') return 'won';
    if (state.frozen > 0) return 'hit';
  }
  return 'stuck';
}

/** Thinks about four times a second, looks half a second ahead, and presses keys late by a varying time. */
export function clumsyPlayer(rng: Rng): Player {
  let [held, meant, pressAt, thinkAt] = [0, 0, 0, 0];
  return (state) => {
    if (ticksRun(state) >= 0 && state.tick >= thinkAt) {
      meant = choose(state, held);
      pressAt = state.tick + rng.between(0, MOST_LAG);
      thinkAt = state.tick + rng.between(12, 16);
    }
    if (state.tick >= pressAt) held = meant;
    return held;
  };
}

const distance = (first: Point, second: Point) => Math.hypot(first.x - second.x, first.y - second.y) / FINE;

/** The input that gains most ground without a close shave, if it is held for a moment and another follows. */
function choose(state: DodgeState, held: number): number {
  const { level } = state;
  const future = [state.patrols];
  while (future.length <= FORESIGHT_TICKS) future.push(movePatrols(level, future.at(-1)!));
  const spikes = level.spikes.map(toFine);
  const near = future.map((runners) =>
    [...runners, ...spikes].filter((at) => distance(at, state.miner) < 52),
  );
  const costOf = (first: number, second: number) => {
    let { miner, chasers } = state;
    let room = 7;
    for (let tick = 1; tick <= FORESIGHT_TICKS; tick++) {
      miner = moveMiner(miner, tick <= MOST_LAG / 2 ? held : tick <= 18 ? first : second, level.miner.speed);
      chasers = chasers.map((at, index) =>
        moveChaser(level.chasers[index]!, at, miner, ticksRun(state) + tick),
      );
      if (tick % 2 > 0 || tick <= MOST_LAG / 2) continue;
      for (const at of [...near[tick]!, ...chasers])
        room = Math.min(room, distance(at, miner) - level.reach.danger);
    }
    return wayLeft(state, miner) + (7 - room) ** 2 * 1.5;
  };
  const costs = CHOICES.map((first) => Math.min(...[first, 0, R, U, D].map((next) => costOf(first, next))));
  return CHOICES[costs.indexOf(Math.min(...costs))]!;
}

/** The pixels to the door, through a gate of each fence that is still ahead. */
function wayLeft({ level }: DodgeState, from: Point): number {
  const onward = (at: Point): number => {
    const x = level.spikes.find((spikes) => spikes.x * FINE > at.x)?.x;
    if (x === undefined) return distance(at, toFine(level.door));
    const isOpen = (y: number) => !level.spikes.some((post) => post.x === x && Math.abs(post.y - y) < 20);
    const gates = Array.from({ length: 11 }, (_, row) => 16 + 16 * row).filter(isOpen);
    return Math.min(...gates.map((y) => toFine({ x, y })).map((gate) => distance(at, gate) + onward(gate)));
  };
  return onward(from);
}
