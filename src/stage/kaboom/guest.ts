import withGlobals from 'virtual:kaboom';
import type { Kaboom } from './api.ts';

/*
 * Left to itself, Kaboom listens to the whole page, opens an audio context and draws
 * for ever. Here it gets stand-ins for all of that, and draws one frame when it is asked to.
 */

export interface Guest {
  readonly k: Kaboom;
  readonly drawFrame: () => void;
}

const nothing = () => undefined;
const deaf = { addEventListener: nothing, removeEventListener: nothing };

class SilentAudioContext {
  createGain = () => ({ connect: nothing });
  createBuffer = nothing;
  suspend = nothing;
  decodeAudioData = () => Promise.resolve();
}

class BlindObserver {
  observe = nothing;
}

/** Stands in for Kaboom's 2048 × 2048 sprite atlas and its font cache, which we never fill. */
function onePixelCanvas(): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), { width: 1, height: 1 });
  const fixed = { get: () => 1, set: nothing };
  return Object.defineProperties(canvas, { width: fixed, height: fixed });
}

/** Starts Kaboom on a canvas that is not in the page, at the size that the canvas has. */
export function startKaboom(canvas: HTMLCanvasElement): Guest {
  let nextFrame: FrameRequestCallback = nothing;
  let time = 0;
  const k = withGlobals({
    window: { ...deaf, AudioContext: SilentAudioContext },
    document: { ...deaf, visibilityState: 'visible', createElement: onePixelCanvas },
    Image: Object, // Kaboom's sample pictures never load.
    ResizeObserver: BlindObserver,
    requestAnimationFrame: (callback: FrameRequestCallback) => (nextFrame = callback),
    cancelAnimationFrame: nothing,
  })({
    canvas,
    root: canvas,
    width: canvas.width,
    height: canvas.height,
    pixelDensity: 1,
    background: [0, 0, 0],
    global: false,
    focus: false,
    debug: false,
    loadingScreen: false,
  });
  // Kaboom skips a frame in which no time has passed. Scenes keep their own time.
  const drawFrame = () => nextFrame((time += 16));
  drawFrame(); // Its first frame is always a loading screen.
  return { k, drawFrame };
}
