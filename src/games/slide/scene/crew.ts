import type { Direction, Point } from '../../../core/geometry.ts';
import { COLOURS } from '../../../stage/palette.ts';
import { TILE, type Painter } from '../../../stage/scene.ts';
import { shifted } from '../../../stage/shifted.ts';
import { CHEER_MS, Miner } from '../../../stage/tiles/miner.ts';
import type { SlideState } from '../rules/board.ts';
import { drawPlate } from './brushwork.ts';
import type { Float } from './fleet.ts';

/** Miners are drawn this many pixels up, so that their feet are mid-block and its front stays in view. */
const LIFT = 7;
const HOP_MS = 330;
/** The spacing of miners who share a block, and the most that they may spread in all, in pixels. */
const ELBOW_ROOM = 7;
const WIDEST_CROWD = 14;

/** The miners. Each `Miner` animates in its own coordinates, and is drawn offset to stand on its block. */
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

  /** Kills the miners on `float`, or all of them if it is not given. */
  die(sprite: string, startMs: number, float?: Float): void {
    this.#miners.forEach((miner, agent) => {
      if (!float || this.#riders[agent] === float) miner.die(sprite, startMs);
    });
  }

  cheer(startMs: number): void {
    this.#cheerMs = startMs;
  }

  /** The centre of the selected miner's square, following them as they walk or slide. */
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

  /** Marks the selected miner, unless there is only one. */
  drawCursor(painter: Painter, nowMs: number): void {
    if (this.#miners.length < 2) return;
    const { x, y } = this.focus(nowMs);
    painter.sprite('cursor', x - 11, y - 11);
  }

  /** Draws each miner's number beside the helmet, where it hides little, or above it in a crowd. */
  drawNumbers(painter: Painter, nowMs: number): void {
    if (this.#miners.length < 2) return;
    this.#each(painter, nowMs, (here, agent, place, others) => {
      const colour = agent === this.selected ? COLOURS.yellow : COLOURS.ink;
      if (others > 1)
        drawPlate(here, String(agent + 1), 8, -6 - (place % 3) * 7 * Number(others > 2), colour);
      else drawPlate(here, String(agent + 1), place < others ? 0 : 15, -2, colour);
    });
  }

  /** Calls `draw` for each miner from back to front, with a painter whose origin is the corner of their sprite. */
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

  /** A walking miner's offset from the block that they are heading for, in pixels. */
  #stride(agent: number, nowMs: number): Point {
    const miner = this.#miners[agent]!;
    const { x, y } = miner.corner(nowMs);
    return { x: x - miner.square.x * TILE, y: y - miner.square.y * TILE };
  }
}
