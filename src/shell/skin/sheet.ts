// One of our sheets in a skin: its ground repainted, and its figures drawn from the skin's pictures.
import type { Rect } from '../../core/geometry.ts';
import { imageOf } from '../../stage/assets.ts';
import { TINT_SHARE } from '../../stage/light.ts';
import { COLOURS } from '../../stage/palette.ts';
import { TILE, type SpritePlace, type SpriteSheet } from '../../stage/scene.ts';
import { blankCanvas, repaintGround, type Colours } from './ground.ts';
import type { Pictures } from './pictures.ts';
import { POSES, ROLL_FRAMES, STAND_INS, type Pose } from './poses.ts';

/** A frame up to this size is taken for pixel art, and is enlarged without smoothing. */
const PIXEL_ART_SIDE = 64;
/** Dims a shut exit, where one picture has to serve for the open one too. */
const SHUT = '#120c1c99';
/** Our deaths end on this frame. */
const LAST_DEATH_FRAME = 2;

export interface SkinnedSheet extends SpriteSheet {
  /** The frame of this sheet that stands for one of ours, at a beat of the idle animation. */
  frameFor(name: string, frame: number, beat: number): number;
}

/** A sprite that the skin redraws. It has a frame for each of its `poses` in each frame of its `strip`. */
interface Figure {
  readonly poses: readonly (readonly Pose[])[];
  readonly strip: number;
}

function figureOf(name: string, place: SpritePlace, pictures: Pictures): Figure | undefined {
  const resolve = (pose: Pose) =>
    pose.picture in pictures ? pose : { ...pose, picture: STAND_INS[pose.picture] ?? pose.picture };
  const length = name === 'boulder' ? ROLL_FRAMES : place.frames;
  const poses = Array.from({ length }, (_, frame) => POSES[name]?.(frame).map(resolve) ?? []);
  if (!poses[0]!.some(({ picture }) => picture in pictures)) return undefined;
  const { picture } = poses[0]![0]!;
  const strip = pictures[picture]?.frames ?? 1;
  // A strip that was drawn for this sprite has a life of its own, and a picture of a death needs none.
  const plain = (picture === name && strip > 1) || picture === 'dead';
  const shade = name === 'exit' && !pictures['exit-open'] ? SHUT : undefined;
  return { strip, poses: plain || shade ? poses.map(() => [{ picture, shade }]) : poses };
}

/** Draws the part `cut` of an image, so that it fits the canvas. */
function drawPose(context: CanvasRenderingContext2D, pose: Pose, image: ImageBitmap, cut: Rect): void {
  const { x = 0, y = 0, turn = 0, wide = 1, tall = 1, shade, glint } = pose;
  const { width, height } = context.canvas;
  const fit = Math.min(width / cut.width, height / cut.height);
  const [across, down] = [cut.width * fit, cut.height * fit];
  context.save();
  context.imageSmoothingEnabled = fit < 1 || Math.max(cut.width, cut.height) > PIXEL_ART_SIDE;
  context.translate(width * (0.5 + x / TILE), height * (1 - tall / 2 + y / TILE));
  context.rotate((turn * Math.PI) / 180);
  context.scale(wide, tall);
  context.drawImage(image, cut.x, cut.y, cut.width, cut.height, -across / 2, -down / 2, across, down);
  context.restore();
  if (shade) overlay(context, shade);
  if (!glint) return;
  const streak = context.createLinearGradient(0, 0, width, height);
  for (const at of [-2, 0, 2]) streak.addColorStop((glint + at) / TILE, at ? '#fff0' : '#fffc');
  overlay(context, streak);
}

function overlay(
  context: CanvasRenderingContext2D,
  fillStyle: string | CanvasGradient,
  globalAlpha = 1,
): void {
  context.save();
  Object.assign(context, { globalCompositeOperation: 'source-atop', fillStyle, globalAlpha });
  context.fillRect(0, 0, context.canvas.width, context.canvas.height);
  context.restore();
}

export function skinSheet(plain: SpriteSheet, colours: Colours, pictures: Pictures): SkinnedSheet {
  const sprites = { ...plain.sprites };
  const figures = new Map<string, Figure>();
  for (const [name, place] of Object.entries(sprites)) {
    const figure = figureOf(name, place, pictures);
    if (!figure) continue;
    figures.set(name, figure);
    sprites[name] = { ...place, frames: figure.poses.length * figure.strip };
  }
  const images = new Map<string, ImageBitmap>();
  const drawn = new Map<string, HTMLCanvasElement>();
  let ours: ImageBitmap;

  function draw({ poses }: Figure, name: string, frame: number, density: number, tint?: string) {
    const place = sprites[name]!;
    const [width, height] = [Math.ceil(place.width * density), Math.ceil(place.height * density)];
    const context = blankCanvas({ width, height });
    if (name.startsWith('signpost')) {
      // Dark, since a skin's pictures are drawn to show against the wall.
      Object.assign(context, {
        fillStyle: COLOURS.night,
        strokeStyle: COLOURS.white,
        lineWidth: 2 * density,
      });
      context.fillRect(0, 0, width, height);
      context.strokeRect(0, 0, width, height);
    }
    poses[frame % poses.length]!.forEach((pose, layer) => {
      const image = images.get(pose.picture);
      if (image) {
        const side = image.width / pictures[pose.picture]!.frames;
        const x = layer ? 0 : side * Math.floor(frame / poses.length);
        drawPose(context, pose, image, { x, y: 0, width: side, height: image.height });
      } else drawPose(context, pose, ours, plain.sprites[pose.picture]!);
    });
    if (tint) overlay(context, tint, TINT_SHARE);
    return context.canvas;
  }

  const redraw: SpriteSheet['redraw'] = (name, frame, density, tint) => {
    const figure = figures.get(name);
    if (!figure) return undefined;
    const key = [name, frame, density, tint].join();
    if (!drawn.has(key)) drawn.set(key, draw(figure, name, frame, density, tint));
    return drawn.get(key);
  };

  return {
    png: plain.png,
    sprites,
    ...(figures.size > 0 && { redraw }),
    async decode() {
      for (const [name, picture] of Object.entries(pictures)) images.set(name, await imageOf(picture!));
      ours = await repaintGround(plain, colours, pictures);
      drawn.clear();
      return ours;
    },
    frameFor(name, frame, beat) {
      const figure = figures.get(name);
      if (!figure) return frame;
      const { strip, poses } = figure;
      const wrap = (value: number, length: number) => ((Math.floor(value) % length) + length) % length;
      // Our boulder has two frames to a square.
      if (name === 'boulder') frame *= ROLL_FRAMES / 2;
      let shown = name === 'walk' ? frame : beat;
      if (name === 'boulder') shown = (strip * frame) / ROLL_FRAMES;
      else if (name.startsWith('dead')) shown = (strip - 1) * Math.min(1, frame / LAST_DEATH_FRAME);
      return wrap(frame, poses.length) + poses.length * wrap(shown, strip);
    },
  };
}
