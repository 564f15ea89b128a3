import type { Point } from '../../core/geometry.ts';
import type { Review } from '../../core/review.ts';
import { TILE, type TurnScene } from '../../stage/scene.ts';
import { render } from '../../stage/renderer.ts';
import { Screen } from '../../stage/screen.ts';
import type { Brush, EditableLevel } from '../../stage/editor-mode.ts';
import { isInside } from '../model/shapes.ts';
import { Stroke } from '../model/stroke.ts';
import type { Workbench } from '../workbench.ts';
import { DrawingScene } from './drawing-scene.ts';
import { Viewport } from './viewport.ts';

export const ZOOM_STEP = 1.5;

/** The board on show: its picture, the view of it, the cursor, and the stroke in progress. */
export class Easel {
  readonly viewport = new Viewport();
  readonly #frame: HTMLElement;
  readonly #game: TurnScene;
  readonly #scene: DrawingScene;
  readonly #screen: Screen;
  #shown: { level: EditableLevel; trail: string; review: Review | undefined } | undefined;
  #stroke: { stroke: Stroke; left: EditableLevel } | undefined;

  constructor(
    frame: HTMLElement,
    readonly bench: Workbench,
  ) {
    this.#frame = frame;
    this.#game = bench.mode.scene({ reached: () => undefined, settled: () => undefined });
    this.#scene = new DrawingScene(this.#game, this.viewport);
    this.viewport.frame = { width: frame.clientWidth || 1, height: frame.clientHeight || 1 };
    // Made before the screen's own observer, so that the screen draws with the new size.
    new ResizeObserver(([entry]) => {
      const { width, height } = entry!.contentRect;
      if (width > 0 && height > 0) this.viewport.frame = { width, height };
      bench.redraw();
    }).observe(frame);
    this.#screen = new Screen(frame, render, { changed: bench.redraw });
    this.#screen.map = true;
    this.refresh();
    void this.#screen.show(this.#scene);
  }

  get cursor(): Point | undefined {
    const { cursor } = this.#scene;
    return cursor && isInside(cursor, this.bench.mode.sizeOf(this.bench.draft.level)) ? cursor : undefined;
  }

  /** Brings the picture up to date with the workbench. */
  refresh(): void {
    const { mode, draft, verdict, showsTrail } = this.bench;
    const trail = (showsTrail && verdict?.win?.actions) || '';
    const review = verdict?.review;
    if (draft.level === this.#shown?.level && trail === this.#shown.trail && review === this.#shown.review)
      return;
    this.#shown = { level: draft.level, trail, review };
    this.#scene.marks = { idle: review?.idle, traps: trail ? review?.traps : [] };
    this.#game.show(mode.preview(draft.level));
    if (trail) this.#game.hint(trail);
    const { width, height } = this.viewport.board;
    this.viewport.board = this.#game.size;
    if (width !== this.#game.size.width || height !== this.#game.size.height) this.viewport.reset();
    this.#scene.cursor = this.cursor;
    this.#screen.wake();
  }

  look(change: (viewport: Viewport) => void): void {
    change(this.viewport);
    this.#screen.wake();
    this.bench.redraw();
  }

  /** The point of the board, in art pixels, under a point of the window. */
  pointAt(client: Point): Point {
    const { x, y, width, height } = this.#scene.visible;
    const box = this.#frame.querySelector('canvas')!.getBoundingClientRect();
    return {
      x: x + ((client.x - box.x) / (box.width || 1)) * width,
      y: y + ((client.y - box.y) / (box.height || 1)) * height,
    };
  }

  squareAt(client: Point): Point {
    const { x, y } = this.pointAt(client);
    return { x: Math.floor(x / TILE), y: Math.floor(y / TILE) };
  }

  /** Moves the cursor, and with it the stroke in progress. */
  pointTo(square: Point | undefined): void {
    const { cursor } = this;
    if (square?.x === cursor?.x && square?.y === cursor?.y) return;
    this.#scene.cursor = square;
    this.#scene.cursor = this.cursor;
    if (square) this.#reach(square);
    this.look(() => undefined);
  }

  press(square: Point, brush: Brush): void {
    const { draft, mode, tool } = this.bench;
    this.#stroke = {
      stroke: new Stroke(draft, mode, brush, tool === 'hand' ? 'pen' : tool),
      left: draft.level,
    };
    this.#reach(square);
    this.pointTo(square);
  }

  get pressed(): boolean {
    return this.#stroke !== undefined;
  }

  release(): void {
    this.#stroke = undefined;
  }

  cancelStroke(): void {
    this.bench.apply(() => this.#stroke?.stroke.cancel());
    this.release();
  }

  #reach(square: Point): void {
    const held = this.#stroke;
    // End the stroke if something else, such as an undo, has changed the level.
    if (held?.left !== this.bench.draft.level) {
      this.release();
      return;
    }
    this.bench.edit(() => held.stroke.reach(square));
    held.left = this.bench.draft.level;
  }
}
