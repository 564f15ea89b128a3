import { noise } from '../../../stage/effects/noise.ts';
import { COLOURS } from '../../../stage/palette.ts';
import type { Mood, Painter, Scene } from '../../../stage/scene.ts';
import { eachCell } from '../../../stage/tiles/squares.ts';
import { VIEW } from '../rules/tiles.ts';
import { questSheet } from './sheet.ts';
import type { Point } from '../../../core/geometry.ts';
import { shifted } from '../../../stage/shifted.ts';
import { inkBeyond } from '../../../stage/signs.ts';

export const VIEW_MIDDLE: Point = { x: VIEW.width / 2, y: VIEW.height / 2 };

/** Wraps a painter to draw in world coordinates, with the view's top left corner at `camera`. */
export function through(painter: Painter, camera: Point): Painter {
  const width = Math.min(VIEW.width, painter.visible.width);
  return { ...shifted(painter, -camera.x, -camera.y), visible: { ...camera, width, height: VIEW.height } };
}

/** Letterboxes the view, so that it stays 16:9 in a frame of any shape. */
export function drawBars(painter: Painter): void {
  inkBeyond(painter, { x: 0, y: 0, ...VIEW });
}

/** Parallax speeds: the time that each layer takes to move one pixel. */
const PIXEL_MS = { far: 150, near: 50 };
const HORIZON = 92;
/** The sky has one star in each square of this size. */
const STAR_PITCH = 24;
/** The castle repeats at this interval, in pixels. */
const CASTLE_PITCH = 480;

/** A castle in the hills at night, seen past a wood. It runs on past the view, to fill a frame of any shape. */
export class Backdrop implements Scene {
  readonly sheet = questSheet;
  readonly size = VIEW;
  readonly focus = VIEW_MIDDLE;
  #nowMs = 0;

  update(elapsedMs: number, { reducedMotion, dormant }: Mood): number {
    if (reducedMotion || dormant) return Infinity;
    this.#nowMs += elapsedMs;
    return PIXEL_MS.near - (this.#nowMs % PIXEL_MS.near);
  }

  draw(screen: Painter): void {
    // In a tall frame, shift the scene down so that most of the extra height is sky.
    const drop = Math.max(0, Math.floor((screen.visible.height - VIEW.height) / 3));
    const painter = {
      ...through(screen, { x: 0, y: -drop }),
      visible: { ...screen.visible, y: screen.visible.y - drop },
    };
    const { x: left, y: top, width, height } = painter.visible;
    const band = (y: number, colour: string, opacity?: number) =>
      painter.fill({ x: left, y, width, height: top + height - y }, colour, opacity);
    const repeat = (
      sprite: string,
      layer: keyof typeof PIXEL_MS,
      y: number,
      start = 0,
      pitch = questSheet.sprites[sprite]!.width,
    ) => {
      const origin = start - Math.floor(this.#nowMs / PIXEL_MS[layer]);
      const first = origin + Math.floor((left - origin) / pitch) * pitch;
      for (let x = first; x < left + width; x += pitch) painter.sprite(sprite, x, y);
    };
    const drawStar = (column: number, row: number) => {
      const [x, y] = [
        (column + noise(column, row)) * STAR_PITCH,
        (row + noise(row, column + 9)) * STAR_PITCH,
      ];
      painter.fill(
        { x, y, width: 1, height: 1 },
        noise(column + 5, row) < 0.25 ? COLOURS.stone : COLOURS.slate,
      );
    };

    band(top, COLOURS.ink);
    for (const y of [20, 34, 48]) band(y, COLOURS.night, 0.6);
    for (const y of [66, 80, 92, 102, 110]) band(y, COLOURS.violet, 0.07);
    eachCell({ ...painter.visible, height: HORIZON - top }, drawStar, STAR_PITCH);
    painter.sprite('moon', 256, 12 - drop);
    repeat('far-hills', 'far', HORIZON);
    repeat('far-castle', 'far', 74, 246, CASTLE_PITCH);
    band(138, COLOURS.night);
    for (const y of [146, 152, 158]) band(y, COLOURS.slate, 0.2);
    repeat('near-woods', 'near', 116);
    band(176, COLOURS.ink);
  }
}
