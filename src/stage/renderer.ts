import type { Size } from '../core/geometry.ts';
import { Engine, type Batch } from './kaboom/engine.ts';

/*
 * Browsers allow a page few WebGL contexts and drop the oldest, which may be the page's own. So all
 * widgets share one engine, and each keeps a copy of its last picture in a canvas of its own.
 */

/** The engine grows in steps of this many pixels, so that a resize seldom replaces it. */
const GROWTH = 64;
const USUAL_VIEW = { width: 384, height: 256 };

let engine: Engine | undefined;
/** How to ask each user of the engine to draw again. */
const users = new Set<() => void>();

/** Keeps the engine alive until the returned function is called. */
export function holdRenderer(redraw: () => void): () => void {
  users.add(redraw);
  return () => {
    users.delete(redraw);
    if (users.size === 0) dropEngine();
  };
}

/** Starting WebGL is slow, and can be done while a level is still on its way. */
export function warmRenderer(): void {
  if (users.size > 0) engine ??= engineFor(USUAL_VIEW);
}

/** Returns the canvas that the batch is on, until the next is drawn. A context that was `lost` just now asks for a redraw. */
export function render(batch: Batch, size: Size): HTMLCanvasElement | 'lost' | 'no-webgl' {
  const ready = engineFor(size);
  if (!ready) return 'no-webgl';
  ready.draw(batch);
  return ready.lost ? 'lost' : ready.canvas;
}

function engineFor({ width, height }: Size): Engine | undefined {
  const held = engine?.canvas ?? { width: 0, height: 0 };
  if (engine && !engine.lost && held.width >= width && held.height >= height) return engine;
  dropEngine();
  engine = Engine.create({
    width: Math.max(held.width, Math.ceil(width / GROWTH) * GROWTH),
    height: Math.max(held.height, Math.ceil(height / GROWTH) * GROWTH),
  });
  engine?.canvas.addEventListener('webglcontextlost', redrawAll);
  return engine;
}

function dropEngine(): void {
  engine?.canvas.removeEventListener('webglcontextlost', redrawAll);
  engine?.destroy();
  engine = undefined;
}

function redrawAll(): void {
  for (const redraw of users) redraw();
}
