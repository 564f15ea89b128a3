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
  let time = 0;
  const k = withGlobals({
    window: {},
    document: { visibilityState: 'visible' },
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
  // Kaboom skips a frame in which no time has passed. Scenes keep their own time.
  const drawFrame = () => nextFrame((time += 16));
  return { k, drawFrame };
}
