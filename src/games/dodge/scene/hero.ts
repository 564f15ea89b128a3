import type { Point } from '../../../core/geometry.ts';
import type { Painter } from '../../../stage/scene.ts';
import { drawFigure, drawShadow } from './cast.ts';

const STRIDE_TICKS = 5;
const HOP_MS = 330;
const FADE_MS = 400;
/** After the last hit, the `hurt` sprite shows for this long before `dead` replaces it. */
const REEL_MS = 550;
const KNOCK = 0.6;
const BLINK_BEATS = 16;

/** The miner's facing and walk animation. The rules track only the position. */
export class Hero {
  #across = 0;
  #down = 0;
  #flipX = false;

  /** Records the direction of the last tick's movement. */
  move(from: Point, to: Point): void {
    this.#across = to.x - from.x;
    this.#down = to.y - from.y;
    if (this.#across) this.#flipX = this.#across < 0;
  }

  draw(painter: Painter, at: Point, tick: number, beat: number): void {
    const stride = Math.floor(tick / STRIDE_TICKS);
    const flipX = this.#flipX;
    drawShadow(painter, at);
    if (this.#across) drawFigure(painter, 'walk', at, { flipX, frame: stride });
    else if (this.#down) {
      drawFigure(painter, this.#down < 0 ? 'walk-up' : 'walk-down', at, { flipX: stride % 4 < 2 });
    } else {
      const frame = beat % BLINK_BEATS === BLINK_BEATS - 1 ? 2 : (beat >> 1) % 2;
      drawFigure(painter, 'player', at, { flipX, frame });
    }
  }
}

/** Draws the miner knocked back from `blow`, so that both can be seen. `endedMs` is 0 unless the run is over. */
export function drawHurt(painter: Painter, from: Point, blow: Point, endedMs: number, beat: number): void {
  const at = { x: from.x + (from.x - blow.x) * KNOCK, y: from.y + (from.y - blow.y) * KNOCK };
  drawFigure(painter, endedMs < REEL_MS ? 'hurt' : 'dead', at, { frame: beat });
}

/** The win animation: two hops at the door, then a fade through it. */
export function drawFarewell(painter: Painter, from: Point, door: Point, ms: number): void {
  const near = Math.min(1, ms / HOP_MS);
  const at = { x: from.x + (door.x - from.x) * near, y: from.y + (door.y + 3 - from.y) * near };
  const hop = Math.abs(Math.sin((ms / HOP_MS) * Math.PI));
  const gone = (ms - 2 * HOP_MS) / FADE_MS;
  if (gone < 0) drawFigure(painter, 'cheer', { x: at.x, y: at.y - 7 * hop }, { frame: Number(hop < 0.5) });
  else if (gone < 1) drawFigure(painter, 'walk-up', at, { flipX: ms % 160 < 80, opacity: 1 - gone ** 2 });
}
