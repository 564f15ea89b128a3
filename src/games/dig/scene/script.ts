import { DIRECTIONS, neighbour, type Direction, type Point } from '../../../core/geometry.ts';
import { squeeze, type Beat } from '../../../stage/effects/timeline.ts';
import { LONGEST_CHAIN_MS, runMs, WAKE_MS } from '../../../stage/tiles/mine-scene.ts';
import { CHEER_MS, DEATH_MS, STEP_MS } from '../../../stage/tiles/miner.ts';
import { pointOf, tileAt, type DigState } from '../rules/board.ts';
import type { DigEvent } from '../rules/events.ts';
import { ARROW_LEFT, ARROW_RIGHT, BOULDER, type Tile } from '../rules/tiles.ts';

/** An animation-only step onto the player's square. In the rules, a runner that kills stays beside the player. */
export interface Strike {
  readonly type: 'struck';
  readonly runner: Tile;
  readonly from: Point;
  readonly to: Point;
}

export type Cue = DigEvent | Strike | { readonly type: 'paused' };

const MOVE_EVENTS = ['walked', 'dug', 'collected', 'exit-opened'];

/** Splits a turn into the player's own move, which shows at once, and the timed beats that follow it. */
export function scriptTurn(events: readonly DigEvent[]): { move: Cue[]; beats: Beat<Cue>[] } {
  const move: Cue[] = [];
  const chain: Beat<Cue>[] = [];
  const ending: Beat<Cue>[] = [];
  let lastStep: { runner: Tile; to: Point } | undefined;
  let runLength = 0;
  for (const cue of events) {
    if (MOVE_EVENTS.includes(cue.type)) move.push(cue);
    else if (cue.type === 'won') ending.push({ cue, ms: CHEER_MS });
    else if (cue.type === 'died') {
      if (lastStep && cue.cause !== 'moves') {
        const { runner, to: from } = lastStep;
        chain.push({ cue: { type: 'struck', runner, from, to: cue.at }, ms: stepMs(runner, ++runLength) });
      }
      ending.push({ cue, ms: DEATH_MS });
    } else if (cue.type === 'moved') {
      lastStep = cue;
      chain.push({ cue, ms: stepMs(cue.runner, ++runLength) });
    } else {
      // Runners accelerate with `runLength`. A landing resets it, and a deflection cuts it back.
      if (cue.type !== 'bomb-burst') runLength = cue.type === 'stopped' ? 0 : Math.min(runLength, 1);
      chain.push({ cue, ms: 0 });
    }
  }
  const pause: Beat<Cue> = { cue: { type: 'paused' }, ms: lastStep ? WAKE_MS : STEP_MS };
  return { move, beats: [pause, ...squeeze(chain, LONGEST_CHAIN_MS), ...ending] };
}

const stepMs = (runner: Tile, nthStep: number) => runMs(runner !== BOULDER, nthStep);

/** For a state that comes without events: the square of the runner most likely to have killed the player. */
export function findKiller(state: DigState): Point | undefined {
  const suspects: Tile[] =
    state.cause === 'boulder' ? [BOULDER] : state.cause === 'arrow' ? [ARROW_LEFT, ARROW_RIGHT] : [];
  const aimedFrom: Record<Tile, Direction> = { [BOULDER]: 'U', [ARROW_LEFT]: 'R', [ARROW_RIGHT]: 'L' };
  const beside = (side: Direction) => neighbour(pointOf(state, state.player), side);
  const tileOn = (side: Direction) => tileAt(state, beside(side).x, beside(side).y);
  const sides = DIRECTIONS.filter((side) => suspects.includes(tileOn(side)));
  const side = sides.find((candidate) => aimedFrom[tileOn(candidate)] === candidate) ?? sides.at(-1);
  return side && beside(side);
}
