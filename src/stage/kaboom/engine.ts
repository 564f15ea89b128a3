import type { Quad, Shader, Texture } from 'kaboom';
import type { Rect, Size } from '../../core/geometry.ts';
import type { SpriteSheet } from '../scene.ts';
import type { DrawItem, DrawList } from '../draw-list.ts';
import type { Lighting } from '../light.ts';
import type { Kaboom } from './api.ts';
import { startKaboom, type Guest } from './guest.ts';
import { clipTo, compile, LightPass } from './light-pass.ts';
import { TINT } from './shaders.ts';

/** Some items to draw. */
export interface Batch {
  readonly sheet: SpriteSheet;
  readonly image: ImageBitmap;
  readonly items: readonly DrawItem[];
  /** The area to redraw, in art pixels. Anything outside it may be clipped. */
  readonly bounds: Rect;
  /** Art pixels per rendered pixel: more than 1 only for the map of a large board. */
  readonly shrink: number;
  /** Never given with a `shrink` above 1. */
  readonly lighting?: Lighting;
  /** With `lighting`: all that it falls on, changed or not. */
  readonly underLight?: DrawList;
}

/** A sprite sheet's texture, and the position of each sprite's frames in it. */
interface Sprites {
  readonly tex: Texture;
  /** The image that was last uploaded to `tex`. */
  image?: ImageBitmap;
  readonly frames: ReadonlyMap<string, readonly Quad[]>;
}

/** The name of a white pixel added below the sheet. Fills stretch and tint it, so a frame is one draw call. */
const BLANK = '';

/** One Kaboom instance on one WebGL context. It holds no game state, so it can be replaced at any time. */
export class Engine {
  /** False once a shader for light has failed to compile. The engine then draws without. */
  canLight = true;
  readonly #gl: WebGLRenderingContext;
  readonly #guest: Guest;
  readonly #sprites = new Map<SpriteSheet, Sprites>();
  #lightPass: LightPass | undefined;
  #tintShader: Shader | undefined;
  #onDraw: (() => void) | undefined;

  /** Gives undefined where there is no WebGL. */
  static create({ width, height }: Size): Engine | undefined {
    const canvas = Object.assign(document.createElement('canvas'), { width, height });
    const gl = canvas.getContext('webgl', { antialias: false, depth: false, preserveDrawingBuffer: true });
    return gl && !gl.isContextLost() ? new Engine(canvas, gl) : undefined;
  }

  private constructor(
    readonly canvas: HTMLCanvasElement,
    gl: WebGLRenderingContext,
  ) {
    this.#gl = gl;
    this.#guest = startKaboom(canvas);
    this.#guest.k.onDraw(() => this.#onDraw?.());
  }

  get lost(): boolean {
    return this.#gl.isContextLost();
  }

  /** Draws into the top left corner of `canvas`. */
  draw(batch: Batch): void {
    const { k, drawFrame } = this.#guest;
    const { items, bounds, shrink, lighting, underLight, image } = batch;
    const { tex, frames } = this.#spritesOf(batch);
    const lightPass = lighting && this.#lightPassFor(lighting);
    if (items.some(({ tint }) => tint)) this.#tintShader ??= compile(k, TINT);
    const drawItems = (some: readonly DrawItem[]) => {
      for (const item of some) {
        const {
          x,
          y,
          width,
          height,
          sprite = BLANK,
          tint,
          colour = tint,
          frame,
          flipX,
          flipY,
          opacity,
        } = item;
        const [pos, color] = [k.vec2(x, y), colour === undefined ? colour : k.Color.fromHex(colour)];
        const [quad, shader] = [frames.get(sprite)![frame], tint ? this.#tintShader : undefined];
        k.drawUVQuad({ tex, quad, pos, width, height, flipX, flipY, color, opacity, shader, fixed: true });
      }
    };
    clipTo(this.#gl, bounds, this.canvas.height, shrink);
    this.#onDraw = () => {
      k.pushTransform();
      k.pushScale(1 / shrink);
      if (lightPass && underLight) lightPass.draw({ lighting, ground: underLight, image, bounds, drawItems });
      drawItems(lightPass ? items.filter(({ aboveLight }) => aboveLight) : items);
      k.popTransform();
    };
    drawFrame();
    this.#onDraw = undefined;
  }

  rehearse(batch: Batch): void {
    this.draw(batch);
    this.#gl.flush();
  }

  /** Kaboom's own `quit` waits for a frame that may never come, and has nothing else to free here. */
  destroy(): void {
    this.#gl.getExtension('WEBGL_lose_context')?.loseContext();
  }

  #lightPassFor({ ambience }: Lighting): LightPass | undefined {
    try {
      if (this.canLight)
        (this.#lightPass ??= new LightPass(this.#guest.k, this.#gl, this.canvas)).prepare(ambience.air);
    } catch {
      this.canLight = false;
    }
    return this.canLight ? this.#lightPass : undefined;
  }

  #spritesOf({ sheet, image }: Batch): Sprites {
    let sprites = this.#sprites.get(sheet);
    if (!sprites) this.#sprites.set(sheet, (sprites = cutSprites(this.#guest.k, sheet, image)));
    if (sprites.image !== image) sprites.tex.update((sprites.image = image));
    return sprites;
  }
}

function cutSprites(k: Kaboom, sheet: SpriteSheet, image: ImageBitmap): Sprites {
  const { tex } = k.makeCanvas(image.width, image.height + 1);
  const blank = { x: 0, y: image.height, width: 1, height: 1, frames: 1 };
  tex.update(new ImageData(new Uint8ClampedArray(4).fill(255), 1), blank.x, blank.y);
  const frames = new Map(
    Object.entries({ ...sheet.sprites, [BLANK]: blank }).map(
      ([name, { x, y, width, height, frames: length }]) => {
        const quads = Array.from({ length }, (_, frame) =>
          k.quad((x + frame * width) / tex.width, y / tex.height, width / tex.width, height / tex.height),
        );
        return [name, quads];
      },
    ),
  );
  return { tex, frames };
}
