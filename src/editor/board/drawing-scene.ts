import type { Point, Rect, Size } from '../../core/geometry.ts';
import type { Review } from '../../core/review.ts';
import { COLOURS } from '../../stage/palette.ts';
import { TILE, type Mood, type Painter, type Scene, type SpriteSheet } from '../../stage/scene.ts';
import { shifted } from '../../stage/shifted.ts';
import { markIdle, markTrap } from './review-marks.ts';
import type { Viewport } from './viewport.ts';

const { ink: INK, yellow: ACCENT } = COLOURS;
/** Lighter than the back wall and darker than soil, so that it shows on both. */
const GRID = COLOURS.slate;
/** Below this zoom, the grid is left out because it would hide the board. */
const LEAST_GRID_ZOOM = 1;

/** A game's scene as the viewport sees it, under a grid, the analysis's marks and a cursor. */
export class DrawingScene implements Scene {
  readonly focus = { x: 0, y: 0 };
  cursor: Point | undefined;
  marks: Partial<Review> = {};
  /** The part of the game's scene that was last drawn. */
  visible: Rect = { x: 0, y: 0, width: 1, height: 1 };

  readonly #game: Scene;
  readonly #viewport: Viewport;

  constructor(game: Scene, viewport: Viewport) {
    this.#game = game;
    this.#viewport = viewport;
  }

  get sheet(): SpriteSheet {
    return this.#game.sheet;
  }

  get size(): Size {
    const { width, height } = this.#viewport.size;
    return { width: Math.floor(width), height: Math.floor(height) };
  }

  update(elapsedMs: number, mood: Mood): number {
    return this.#game.update(elapsedMs, { ...mood, dormant: true });
  }

  draw(screen: Painter): void {
    const { middle } = this.#viewport;
    // Cancel out the screen's camera, which glides after a zoom and would move the board under the brush.
    const view = screen.visible;
    const left = Math.round(middle.x - view.width / 2);
    const top = Math.round(middle.y - view.height / 2);
    const painter = shifted(screen, view.x - left, view.y - top);
    this.visible = painter.visible;
    this.#game.draw(painter);

    const { width, height } = this.#game.size;
    const beyond = this.visible.width + this.visible.height;
    surround(painter, { x: 0, y: 0, width, height }, beyond, INK, 0.6);
    if (this.#viewport.zoom >= LEAST_GRID_ZOOM) {
      for (let x = TILE; x < width; x += TILE) painter.fill({ x, y: 0, width: 1, height }, GRID, 0.4);
      for (let y = TILE; y < height; y += TILE) painter.fill({ x: 0, y, width, height: 1 }, GRID, 0.4);
    }
    for (const square of this.marks.idle ?? []) markIdle(painter, square);
    for (const trap of this.marks.traps ?? []) markTrap(painter, trap);
    if (!this.cursor) return;
    const square = { x: this.cursor.x * TILE, y: this.cursor.y * TILE, width: TILE, height: TILE };
    const thickness = Math.ceil(1 / this.#viewport.zoom);
    surround(painter, square, thickness * 2, INK, 1);
    surround(painter, square, thickness, ACCENT, 1);
  }
}

function surround(painter: Painter, area: Rect, thickness: number, colour: string, opacity: number): void {
  const { x, y, width, height } = area;
  const across = { x: x - thickness, width: width + 2 * thickness, height: thickness };
  const down = { y, width: thickness, height };
  painter.fill({ ...across, y: y - thickness }, colour, opacity);
  painter.fill({ ...across, y: y + height }, colour, opacity);
  painter.fill({ ...down, x: x - thickness }, colour, opacity);
  painter.fill({ ...down, x: x + width }, colour, opacity);
}
