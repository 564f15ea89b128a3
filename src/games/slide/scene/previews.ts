// Draws previews of the selected miner's possible moves.
import { DIRECTIONS, type Direction, type Point } from '../../../core/geometry.ts';
import { COLOURS } from '../../../stage/palette.ts';
import { TILE, type Painter } from '../../../stage/scene.ts';
import { shifted } from '../../../stage/shifted.ts';
import { centreOf } from '../../../stage/tiles/squares.ts';
import type { Intent } from '../controls.ts';
import { forecasts, stepTo, type Forecast } from '../options.ts';
import { GONE, NOTHING, pointOf, squareOf, type SlideState } from '../rules/board.ts';
import type { Moved } from '../rules/events.ts';
import { ahead, drawPointer } from './brushwork.ts';

/** A preview follows a long chain of bounces only this far. */
const MOST_SQUARES = 256;

export const movesOf = ({ events }: Pick<Forecast, 'events'>) =>
  events.slice(0, MOST_SQUARES).filter((event) => event.type === 'moved');

/** Where each slide of the selected miner would end, and where they can walk. */
export class Previews {
  readonly #state: SlideState;
  readonly #slides: readonly Forecast[];

  constructor(state: SlideState) {
    this.#state = state;
    this.#slides = forecasts(state);
  }

  drawWakes(painter: Painter, intent: Intent): void {
    for (const slide of this.#shown(intent)) {
      const { loses, path, direction } = slide;
      const bold = intent.warned === direction || intent.armed;
      const colour = loses ? COLOURS.coral : COLOURS.ice;
      movesOf(slide).forEach((move, index) => {
        const faint = index >= path.length || (loses && !bold);
        drawDots(painter, move, colour, bold ? 1 : faint ? 0.45 : 0.8, bold ? 4 : faint ? TILE : 8);
      });
      if (!loses) this.#drawBerths(painter, slide);
    }
  }

  drawSigns(painter: Painter, intent: Intent): void {
    const state = this.#state;
    for (const slide of this.#shown(intent)) {
      const last = slide.path.at(-1);
      const harms = slide.events.some(({ type }) => type === 'broke' || type === 'bounced');
      if (slide.loses)
        drawSkull(
          shifted(painter, 0, 0, intent.warned === slide.direction || intent.armed ? 1 : 0.7),
          state,
          slide,
        );
      else if (last) drawPointer(painter, 'slide', centreOf(last.to), last.warp ?? last.direction);
      else if (harms) drawRam(painter, squareOf(state, state.selected), slide.direction);
    }
    for (const way of DIRECTIONS) {
      if (intent.armed || stepTo(state, way) === NOTHING) continue;
      // The up arrow goes further out, to clear the miner's head.
      const distance = way === 'U' ? 19 : 12;
      drawPointer(painter, 'walk', ahead(centreOf(squareOf(state, state.selected)), way, distance), way);
    }
  }

  /** The slides to preview. A direction that would walk is left out, unless a slide is armed or was just warned of. */
  #shown({ armed, warned }: Intent): Forecast[] {
    return this.#slides.filter(
      ({ direction }) => armed || direction === warned || stepTo(this.#state, direction) === NOTHING,
    );
  }

  #drawBerths(painter: Painter, { after }: Forecast): void {
    const { level, cells, riders, selected } = this.#state;
    after.cells.forEach((cell, block) => {
      if (cell === GONE || cell === cells[block]) return;
      const { x, y } = pointOf(level, cell);
      const own = block === riders[selected];
      if (own)
        painter.fill(
          { x: x * TILE + 2, y: y * TILE + 2, width: TILE - 4, height: TILE - 4 },
          COLOURS.cyan,
          0.25,
        );
      painter.sprite('berth', x * TILE, y * TILE, { opacity: own ? 1 : 0.4 });
    });
  }
}

function drawDots(painter: Painter, move: Moved, colour: string, opacity: number, gap: number): void {
  for (let back = 0; back < TILE; back += gap) {
    const { x, y } = ahead(centreOf(move.to), move.warp ?? move.direction, -back);
    painter.fill({ x: x - 1, y: y - 1, width: 2, height: 2 }, colour, opacity);
  }
}

/** Marks a losing slide with a skull, on the block that would break or just past the edge. */
function drawSkull(painter: Painter, { level, cells }: SlideState, { events }: Forecast): void {
  const [move, loss] = events.slice(-3);
  let centre: Point | undefined;
  if (loss?.type === 'broke') centre = centreOf(pointOf(level, cells[loss.block]!));
  else if (move?.type === 'moved') centre = ahead(centreOf(move.to), move.warp ?? move.direction, -2);
  // When sliding straight off the top row, move the skull aside so that it does not cover the miner's head.
  const aside = move?.type === 'moved' && move.to.y < 0 && events.length === 4 ? 11 : 0;
  if (centre) painter.sprite('skull', centre.x - 4 - aside, centre.y - 5);
}

export function drawRam(painter: Painter, from: Point, direction: Direction): void {
  const { x, y } = ahead(centreOf(from), direction, direction === 'U' ? 18 : 10);
  painter.sprite('ram', x - 4, y - 4);
}
