import withGlobals from 'virtual:kaboom';
import type { Kaboom } from './api.ts';

/*
 * Left to itself, Kaboom listens to the whole page, opens an audio context and draws
 * for ever. The build cuts much of that out. Here it gets stand-ins for the rest, and
 * draws one frame when it is asked to.
 */

export interface Guest {
  readonly k: Kaboom;
  readonly drawFrame: () => void;
}

const nothing = () => undefined;

/** Starts Kaboom on a canvas that is not in the page, at the size that the canvas has. */
export function startKaboom(canvas: HTMLCanvasElement): Guest {
  let nextFrame: FrameRequestCallback = nothing;
  const k = withGlobals({
    window: {},
    document: {},
    requestAnimationFrame: (callback: FrameRequestCallback) => (nextFrame = callback),
    cancelAnimationFrame: nothing,
  })({
    canvas,
    root: canvas,
    width: canvas.width,
    height: canvas.height,
    pixelDensity: 1,
    background: [0, 0, 0],
    focus: false,
    debug: false,
  }) as Kaboom;
  // Scenes keep their own time.
  const drawFrame = () => nextFrame(0);
  return { k, drawFrame };
}
