import type { Direction, Point } from '../../../core/geometry.ts';
import { COLOURS } from '../../../stage/palette.ts';
import { TILE, type Painter } from '../../../stage/scene.ts';
import { shifted } from '../../../stage/shifted.ts';
import { CHEER_MS, Miner } from '../../../stage/tiles/miner.ts';
import type { SlideState } from '../rules/board.ts';
import { drawPlate } from './brushwork.ts';
import type { Float } from './fleet.ts';

/** A miner's feet are in the middle of his block, which leaves its front in view. */
const LIFT = 7;
const HOP_MS = 330;
/** How far apart those on one block stand, and how far they may spread in all. */
const ELBOW_ROOM = 7;
const WIDEST_CROWD = 14;

/** The miners. Each walks on a grid of his own, which is drawn so that his square lies on his block. */
export class Crew {
  selected: number;
  readonly #miners: Miner[];
  readonly #riders: Float[];
  #cheerMs: number | undefined;

  constructor({ riders, selected }: SlideState, fleet: readonly Float[]) {
    this.selected = selected;
    this.#riders = riders.map((block) => fleet[block]!);
    this.#miners = riders.map(() => new Miner({ x: 0, y: 0 }));
  }

  /** The block of the selected miner. A level in the editor may have none. */
  get float(): Float | undefined {
    return this.#riders[this.selected];
  }

  countOn(float: Float): number {
    return this.#riders.filter((each) => each === float).length;
  }

  isMoving(nowMs: number): boolean {
    return this.#miners.some((miner) => miner.isMoving(nowMs));
  }

  walk(agent: number, direction: Direction, onto: Float, startMs: number): void {
    this.#miners[agent]!.walk(direction, startMs);
    this.#riders[agent] = onto;
  }

  bump(direction: Direction, startMs: number): void {
    this.#miners[this.selected]?.bump(direction, startMs);
  }

  /** Of those on one block, or of all. */
  die(sprite: string, startMs: number, float?: Float): void {
    this.#miners.forEach((miner, agent) => {
      if (!float || this.#riders[agent] === float) miner.die(sprite, startMs);
    });
  }

  cheer(startMs: number): void {
    this.#cheerMs = startMs;
  }

  /** The middle of the selected miner's square, on his way between blocks too. */
  focus(nowMs: number): Point {
    const { x = 0, y = 0 } = this.float?.pose(nowMs) ?? {};
    const stride = this.float ? this.#stride(this.selected, nowMs) : { x: 0, y: 0 };
    return { x: x + stride.x + TILE / 2, y: y + stride.y + TILE / 2 };
  }

  draw(painter: Painter, nowMs: number, beat: number): void {
    this.#each(painter, nowMs, (here, agent) => {
      const miner = this.#miners[agent]!;
      if (this.#cheerMs === undefined) {
        const { x, y } = miner.corner(nowMs);
        miner.draw(shifted(here, -x, -y), nowMs, beat && beat + agent * 5);
        return;
      }
      const hop = Math.abs(Math.sin((Math.min(nowMs - this.#cheerMs, CHEER_MS) / HOP_MS) * Math.PI));
      here.sprite('cheer', 0, -Math.floor(7 * hop), { frame: Number(hop < 0.5) });
    });
  }

  /** A lone miner needs neither this nor a number. */
  drawCursor(painter: Painter, nowMs: number): void {
    if (this.#miners.length < 2) return;
    const { x, y } = this.focus(nowMs);
    painter.sprite('cursor', x - 11, y - 11);
  }

  /** Beside the helmet, where it hides little; in a crowd, above it. */
  drawNumbers(painter: Painter, nowMs: number): void {
    if (this.#miners.length < 2) return;
    this.#each(painter, nowMs, (here, agent, place, others) => {
      const colour = agent === this.selected ? COLOURS.yellow : COLOURS.ink;
      if (others > 1)
        drawPlate(here, String(agent + 1), 8, -6 - (place % 3) * 7 * Number(others > 2), colour);
      else drawPlate(here, String(agent + 1), place < others ? 0 : 15, -2, colour);
    });
  }

  /** From the back to the front, with a painter whose origin is the corner of the miner's picture. */
  #each(
    painter: Painter,
    nowMs: number,
    draw: (here: Painter, agent: number, place: number, others: number) => void,
  ): void {
    const depth = (agent: number) => this.#riders[agent]!.square.y * 2 + Number(agent === this.selected);
    for (const agent of [...this.#riders.keys()].sort((a, b) => depth(a) - depth(b))) {
      const float = this.#riders[agent]!;
      const here = float.on(painter, nowMs);
      if (!here) continue;
      const gaps = this.countOn(float) - 1;
      const place = this.#riders.slice(0, agent).filter((each) => each === float).length;
      const aside = Math.round((place - gaps / 2) * Math.min(ELBOW_ROOM, WIDEST_CROWD / gaps));
      const { x, y } = this.#stride(agent, nowMs);
      draw(shifted(here, x + aside, y - (float.broken ? 0 : LIFT)), agent, place, gaps);
    }
  }

  /** How far he still is from the block that he walks to. */
  #stride(agent: number, nowMs: number): Point {
    const miner = this.#miners[agent]!;
    const { x, y } = miner.corner(nowMs);
    return { x: x - miner.square.x * TILE, y: y - miner.square.y * TILE };
  }
}
