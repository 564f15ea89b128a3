import { Engine, type Shot } from './kaboom/engine.ts';

/*
 * Browsers allow a page few WebGL contexts and drop the oldest, which may be the page's own. So all
 * widgets share one engine, and each keeps a copy of its last picture in a canvas of its own.
 */

/** The engine grows in steps of this many pixels, so that a resize seldom replaces it. */
const GROWTH = 64;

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

/** Draws a shot over the whole of `target`. Returns false where there is no WebGL. */
export function render(shot: Shot, target: CanvasRenderingContext2D): boolean {
  const width = shot.visible.width / shot.shrink;
  const height = shot.visible.height / shot.shrink;
  const ready = engineFor(width, height);
  if (!ready) return false;
  ready.draw(shot);
  // A context lost just now has drawn nothing. Its event brings another try.
  if (ready.lost) return true;
  target.imageSmoothingEnabled = false;
  target.drawImage(ready.canvas, 0, 0, width, height, 0, 0, target.canvas.width, target.canvas.height);
  return true;
}

function engineFor(width: number, height: number): Engine | undefined {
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
