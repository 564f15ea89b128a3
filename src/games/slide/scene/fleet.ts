import { clamp, neighbour, OFFSETS, type Direction, type Point } from '../../../core/geometry.ts';
import { isNear } from '../../../stage/effects/effects.ts';
import { COLOURS } from '../../../stage/palette.ts';
import { TILE, type Painter } from '../../../stage/scene.ts';
import { shifted } from '../../../stage/shifted.ts';
import { cornerBetween } from '../../../stage/tiles/squares.ts';
import { GONE, pointOf, type SlideState } from '../rules/board.ts';
import type { Moved } from '../rules/events.ts';
import { FAST, type Block } from '../rules/level.ts';
import { thingOf } from '../things.ts';
import { ahead, drawPlate } from './brushwork.ts';

const JOLT_MS = 200;
export const FALL_MS = 620;
const FALL_DEPTH = 30;

/** The picture of one block, which lags behind the rules while a turn is played out. */
export class Float {
  /** A block that broke is not drawn, though a miner may still tread water there. */
  broken = false;
  #glide?: Moved & { startMs: number; ms: number };
  #jolt?: { direction: Direction; startMs: number };
  #fallMs = Infinity;

  constructor(
    readonly block: Block,
    public square: Point,
  ) {}

  glide(move: Moved, startMs: number, ms: number): void {
    this.square = move.to;
    this.#glide = { ...move, startMs, ms };
  }

  jolt(direction: Direction, startMs: number): void {
    this.#jolt = { direction, startMs };
  }

  calm(): void {
    this.#jolt = undefined;
  }

  fall(startMs: number): void {
    this.#fallMs = startMs;
  }

  isMoving(nowMs: number): boolean {
    const falling = nowMs >= this.#fallMs && nowMs < this.#fallMs + FALL_MS;
    return falling || nowMs < (this.#jolt?.startMs ?? -Infinity) + JOLT_MS;
  }

  /** The top left corner of its sprite, and its opacity. */
  pose(nowMs: number): Point & { opacity: number } {
    let { x, y } = cornerBetween(this.square, this.square, 1);
    let opacity = 1;
    const glide = this.#glide;
    if (glide && nowMs < glide.startMs + glide.ms) {
      const { from, to, direction, warp } = glide;
      const progress = (nowMs - glide.startMs) / glide.ms;
      if (!warp) ({ x, y } = cornerBetween(from, to, progress));
      else {
        // It fades into one whirlpool, and out of the other.
        const twin = ahead(to, warp, -1);
        ({ x, y } =
          progress < 0.5
            ? cornerBetween(from, neighbour(from, direction), progress * 2)
            : cornerBetween(twin, to, progress * 2 - 1));
        opacity = Math.sqrt(Math.abs(progress * 2 - 1));
      }
    }
    const jolted = (nowMs - (this.#jolt?.startMs ?? -Infinity)) / JOLT_MS;
    if (this.#jolt && jolted < 1) {
      const swing = Math.round(2 * (1 - jolted) * Math.cos(jolted * 7));
      x += OFFSETS[this.#jolt.direction].x * swing;
      y += OFFSETS[this.#jolt.direction].y * swing;
    }
    const fallen = clamp((nowMs - this.#fallMs) / FALL_MS, 0, 1) ** 2;
    // Fall less far off the top edge, where a long drop would look like sliding back onto the lake.
    const depth = this.square.y < 0 ? FALL_DEPTH / 8 : FALL_DEPTH;
    return { x, y: y + Math.round(depth * fallen), opacity: opacity * (1 - fallen) };
  }

  /** A painter with its origin at the block, or undefined if the block is invisible or out of view. */
  on(painter: Painter, nowMs: number): Painter | undefined {
    const pose = this.pose(nowMs);
    return pose.opacity > 0 && isNear(painter, pose, 2 * TILE)
      ? shifted(painter, pose.x, pose.y, pose.opacity)
      : undefined;
  }

  drawBody(here: Painter, beat: number): void {
    const { block } = this;
    const thing = thingOf(block);
    const unusual =
      thing === 'crag' ? (block.at.x + block.at.y) % 2 : Number(block.slide > 0 === (thing === 'lily'));
    here.sprite(thing, 0, 0, { frame: unusual });
    if (block.goal === 0) return;
    // Only plain blocks get the goal mat, which would hide what kind the others are.
    if (thing === 'pier' || thing === 'raft') here.sprite('mat', 2, 2);
    here.sprite('flag', 0, -7, { frame: beat >> 1 });
  }

  /** Draws the block's number labels. Called after the miners are drawn, so that they do not hide them. */
  drawPlates(here: Painter, riders: number): void {
    const { passable, slide, bounce, goal } = this.block;
    if (passable && slide > 0 && slide < FAST)
      drawPlate(here, String(slide), goal ? 1 : 8, goal ? 4 : 9, COLOURS.cream);
    if (bounce > 0 && bounce < FAST) drawPlate(here, String(bounce), 14, 4, COLOURS.red);
    if (goal > 0) drawPlate(here, `${riders}/${goal}`, 8, 11, riders >= goal ? COLOURS.lime : COLOURS.ink);
  }
}

export function fleetOf({ level, cells }: SlideState): Float[] {
  return level.blocks.map((block, index) => {
    const cell = cells[index]!;
    const float = new Float(block, cell === GONE ? block.at : pointOf(level, cell));
    if (cell === GONE) float.fall(-Infinity);
    return float;
  });
}
