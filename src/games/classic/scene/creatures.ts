import { isSamePoint, type Point } from '../../../core/geometry.ts';
import { isNear } from '../../../stage/effects/effects.ts';
import { TILE, type Painter } from '../../../stage/scene.ts';
import { STEP_MS } from '../../../stage/tiles/miner.ts';
import { cornerBetween } from '../../../stage/tiles/squares.ts';
import { pointOf, type ClassicState } from '../rules/board.ts';

/** The monster's key in the map that also holds the babies by id. */
export const MONSTER_ID = -1;

interface Creature {
  readonly from: Point;
  readonly to: Point;
  readonly startMs: number;
  readonly flipX: boolean;
}

/** The monster and the babies. Unlike pieces, they all step at once, and may share a square. */
export class Creatures {
  readonly #all = new Map<number, Creature>();

  constructor(state?: ClassicState) {
    if (!state) return;
    const place = (id: number, cell: number, flipX: boolean) =>
      this.#all.set(id, { from: pointOf(cell), to: pointOf(cell), startMs: -Infinity, flipX });
    if (state.monster !== null)
      place(MONSTER_ID, state.monster, pointOf(state.player).x < pointOf(state.monster).x);
    for (const { id, cell, facing } of state.babies) place(id, cell, facing === 'L');
  }

  step(id: number, { from, to }: { from: Point; to: Point }, startMs: number): void {
    const flipX = from.x === to.x ? this.#all.get(id)!.flipX : to.x < from.x;
    this.#all.set(id, { from, to, startMs, flipX });
  }

  remove(id: number): void {
    this.#all.delete(id);
  }

  clear(square: Point): void {
    for (const [id, { to }] of this.#all) if (isSamePoint(to, square)) this.remove(id);
  }

  draw(painter: Painter, nowMs: number, beat: number): void {
    for (const [id, { from, to, startMs, flipX }] of this.#all) {
      const progress = (nowMs - startMs) / STEP_MS;
      const { x, y } = cornerBetween(from, to, progress);
      if (!isNear(painter, { x, y }, TILE)) continue;
      const hop = progress < 1 ? Math.round(2 * Math.sin(progress * Math.PI)) : 0;
      const frame = hop > 0 ? 2 : beat && ((beat + id + 1) >> 1) % 2;
      painter.sprite(id === MONSTER_ID ? 'monster' : 'baby', x, y - hop, { frame, flipX });
    }
  }
}
