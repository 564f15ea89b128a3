import type { Size } from '../core/geometry.ts';
import { TILE } from './scene.ts';

/** Tile sizes in CSS pixels. Below the least, a camera follows the player. No board grows past the greatest. */
const LEAST_TILE = 18;
const GREATEST_TILE = 96;
/** A comfortable touch target, in CSS pixels. Tiles are not shrunk below it to gain a rim or an integer scale. */
const TOUCH_TILE = 24;
/** The camera's preferred zoom, in CSS pixels per art pixel. */
const CAMERA_ZOOM = 1.6;
/** Whole-pixel scaling may leave this much of the space unused. */
const MOST_WASTE = 1 / 5;
const RIM = TILE / 4;
/** The longest side of a rendered picture, in pixels. The map of a large board is downscaled to fit it. */
const LONGEST_PICTURE = 2048;

/** A frame narrower than this, in CSS pixels, and than this many times its height, is an upright phone's. */
const UPRIGHT = { width: 600, shape: 1.25 };

export interface Fit {
  /** Device pixels per art pixel. If fractional, the picture is drawn at the next integer scale and smoothed down. */
  readonly scale: number;
  /** How much of the scene the frame shows, in art pixels. A multiple of `shrink`. */
  readonly view: Size;
  /** Art pixels per rendered pixel: more than 1 only for the map of a large board. */
  readonly shrink: number;
  /** Whether the board is too large to play whole in this frame. */
  readonly needsCamera: boolean;
}

/** Chooses how to show a scene in a frame (in CSS pixels). A `map` shows all of it, however small. */
export function fitScene(
  scene: Size,
  frame: Size,
  pixelRatio: number,
  map = false,
  leastTile = LEAST_TILE,
  greatestTile = GREATEST_TILE,
): Fit {
  const width = frame.width * pixelRatio;
  const height = frame.height * pixelRatio;
  const least = (leastTile / TILE) * pixelRatio;
  const filling = Math.min(width / scene.width, height / scene.height, (greatestTile / TILE) * pixelRatio);
  const needsCamera = filling < least;

  // Where it costs no sharpness, a rim of rock shows that the board ends here.
  const rimmed = Math.min(width / (scene.width + 2 * RIM), height / (scene.height + 2 * RIM), filling);
  // Above and below are the widget's bars. There half a rim always stays, unless that would need a camera.
  const clear = Math.max(least, Math.min(height / (scene.height + RIM), filling));
  const touchable = (TOUCH_TILE / TILE) * pixelRatio;
  const floor = filling >= touchable ? Math.min(touchable, clear) : least;
  let scale = needsCamera ? filling : Math.max(rimmed, floor);
  const whole = Math.floor(Math.min(clear, filling));
  // Real-time scenes have no least tile size, but small tiles should still not shrink just for an integer scale.
  const leastWhole = floor || (LEAST_TILE / TILE) * pixelRatio;
  if (needsCamera && !map) scale = Math.max(Math.round(CAMERA_ZOOM * pixelRatio), Math.ceil(least));
  else if (whole >= filling * (1 - MOST_WASTE) && whole >= leastWhole) scale = whole;

  let shrink = 1;
  while (scale * shrink <= 0.5 || Math.max(width, height) / scale / shrink > LONGEST_PICTURE) shrink *= 2;
  const shown = (length: number) => cover(length / scale / shrink) * shrink;
  return { scale, view: { width: shown(width), height: shown(height) }, shrink, needsCamera };
}

/** On an upright phone, fills the frame's height with a wide scene and cuts its width. Elsewhere, undefined. */
export function fitUpright(scene: Size, frame: Size, pixelRatio: number): Fit | undefined {
  if (frame.width >= Math.min(UPRIGHT.width, UPRIGHT.shape * frame.height)) return undefined;
  // In a very tall frame, half of the scene's width still shows.
  const zoom = Math.min(frame.height / scene.height, (2 * frame.width) / scene.width);
  const view = { width: cover(frame.width / zoom), height: cover(frame.height / zoom) };
  return { scale: zoom * pixelRatio, view, shrink: 1, needsCamera: false };
}

/** Rounds up. The small subtraction keeps a rounding error from adding a pixel. */
const cover = (length: number) => Math.ceil(length - 1e-6);
