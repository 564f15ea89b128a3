import type { Size } from '../core/geometry.ts';
import { forgetImages } from './assets.ts';
import type { Batch, Engine } from './kaboom/engine.ts';

/*
 * Browsers allow a page few WebGL contexts and drop the oldest, which may be the page's own. So all
 * widgets share one engine, and each keeps a copy of its last picture in a canvas of its own.
 */

/** The engine grows in steps of this many pixels, so that a resize seldom replaces it. */
const GROWTH = 64;

/** How long a frame may take to reach the screen, while starting WebGL would compete with it. */
const TO_SCREEN_MS = 17;

/** How long a software GPU may take over the first use of its shaders. Copying a frame out meanwhile would block the page. */
const REHEARSAL_MS = 250;

/** Kaboom is a file of its own, and WebGL is slow to start, so both wait until the first picture is on the screen. */
let kaboom: { Engine: typeof Engine } | undefined;
let requested = false;
let hasWebgl = true;
let rehearsal: 'due' | 'under way' | 'over' = 'due';
let rehearsalTimers: number[] = [];
let engine: Engine | undefined;
/** How to have each user of the engine draw all of its picture again. */
const users = new Set<() => void>();

/** Keeps the engine alive until the returned function is called. */
export function holdRenderer(repaint: () => void): () => void {
  users.add(repaint);
  document.addEventListener('visibilitychange', recover);
  window.addEventListener('pageshow', recover);
  return () => {
    users.delete(repaint);
    if (users.size > 0) return;
    for (const timer of rehearsalTimers) clearTimeout(timer);
    if (rehearsal === 'under way') rehearsal = 'due';
    dropEngine();
    document.removeEventListener('visibilitychange', recover);
    window.removeEventListener('pageshow', recover);
  };
}

/**
 * Returns the canvas that the batch is on, until the next is drawn. Without one, the caller must paint it.
 * `sample` gives the whole picture in full light.
 */
export function render(batch: Batch, size: Size, sample: () => Batch): HTMLCanvasElement | undefined {
  if (!requested) requestAnimationFrame(() => setTimeout(() => void fetchKaboom(), TO_SCREEN_MS));
  requested = true;
  const ready = engineFor(size);
  if (ready && rehearsal === 'due') rehearse(sample());
  if (rehearsal !== 'over') return undefined;
  ready?.draw(batch);
  return ready?.lost ? undefined : ready?.canvas;
}

/** Draws one frame that nobody sees or waits for. Starting the engine has taken enough of this task. */
function rehearse(batch: Batch): void {
  rehearsal = 'under way';
  const end = () => {
    rehearsal = 'over';
    // WebGL and the 2D canvas round blended colours differently, so a partial redraw would leave a seam.
    for (const repaint of users) repaint();
  };
  rehearsalTimers = [window.setTimeout(() => engine?.rehearse(batch)), window.setTimeout(end, REHEARSAL_MS)];
}

export type Render = typeof render;

/** Whether Kaboom is drawing, and its shaders work. */
export const canLight = (): boolean => rehearsal === 'over' && !!engine?.canLight;

/** If the file does not load, `paint` goes on drawing every frame. */
async function fetchKaboom(): Promise<void> {
  kaboom = await import('./kaboom/engine.ts').catch(() => undefined);
  if (kaboom) for (const repaint of users) repaint();
}

function engineFor({ width, height }: Size): Engine | undefined {
  if (!kaboom || !hasWebgl) return undefined;
  const held = engine?.canvas ?? { width: 0, height: 0 };
  if (engine && !engine.lost && held.width >= width && held.height >= height) return engine;
  dropEngine();
  engine = kaboom.Engine.create({
    width: Math.max(held.width, Math.ceil(width / GROWTH) * GROWTH),
    height: Math.max(held.height, Math.ceil(height / GROWTH) * GROWTH),
  });
  engine?.canvas.addEventListener('webglcontextlost', recover);
  hasWebgl = engine !== undefined;
  return engine;
}

function dropEngine(): void {
  engine?.canvas.removeEventListener('webglcontextlost', recover);
  engine?.destroy();
  engine = undefined;
}

/** Safari drops canvases and decoded images with its GPU process, as it may while a page is away, and says nothing. */
function recover(event: Event): void {
  if (document.hidden || (event as Partial<PageTransitionEvent>).persisted === false) return;
  hasWebgl = true;
  forgetImages();
  for (const repaint of users) repaint();
}
