import type { Direction, Point } from '../../../core/geometry.ts';
import { TILE, type Painter } from '../../../stage/scene.ts';
import { Trail } from '../../../stage/tiles/trail.ts';
import { stepTo } from '../options.ts';
import { NOTHING, squareOf, type SlideState } from '../rules/board.ts';
import { attempt } from '../rules/turn.ts';
import { ahead } from './brushwork.ts';
import { drawRam, movesOf } from './previews.ts';

/** A hint: the trail of one miner, which breaks off at each portal. */
export class Hint {
  readonly #trails: Trail[] = [];
  /** Where a slide must be forced, since the direction alone would walk. */
  readonly #rams: { from: Point; direction: Direction }[] = [];
  /** The square of the miner that the player has to select first, if any. */
  readonly #choice: Point | undefined;

  constructor(state: SlideState, actions: string) {
    let start = squareOf(state, state.selected);
    let steps: Direction[] = [];
    const restartAt = (square: Point, first: Direction[]) => {
      if (steps.length > 0) this.#trails.push(new Trail(start, steps));
      [start, steps] = [square, first];
    };
    for (const action of actions) {
      const before = state;
      const { state: after, events } = attempt(state, action);
      state = after;
      const [first] = events;
      if (first?.type === 'selected') {
        restartAt(squareOf(state, first.agent), []);
        this.#choice ??= start;
      } else if (first?.type === 'walked') steps.push(first.direction);
      else if (first?.type === 'launched') {
        const { direction } = first;
        const own = movesOf({ events }).filter(({ block }) => block === first.block);
        if (own.length === 0 || stepTo(before, direction) !== NOTHING) {
          this.#rams.push({ from: squareOf(before, before.selected), direction });
        }
        for (const { to, warp, direction: way } of own) {
          steps.push(way);
          if (warp) restartAt(ahead(to, warp, -1), [warp]);
        }
      }
    }
    restartAt(start, []);
  }

  drawWakes(painter: Painter): void {
    for (const trail of this.#trails) trail.drawLine(painter);
  }

  drawSigns(painter: Painter, beat: number): void {
    for (const trail of this.#trails) trail.drawSigns(painter, beat);
    for (const { from, direction } of this.#rams) drawRam(painter, from, direction);
    if (this.#choice)
      painter.sprite('trail-end', this.#choice.x * TILE - 4, this.#choice.y * TILE - 6, { frame: beat >> 1 });
  }
}
