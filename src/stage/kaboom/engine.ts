import type { SpriteData } from 'kaboom';
import type { Rect, Size } from '../../core/geometry.ts';
import type { SpriteSheet } from '../scene.ts';
import type { Mark } from '../sketch.ts';
import type { Kaboom } from './api.ts';
import { startKaboom, type Guest } from './guest.ts';

/** Some marks to draw. */
export interface Shot {
  readonly sheet: SpriteSheet;
  readonly image: ImageBitmap;
  readonly marks: readonly Mark[];
  /** Nothing outside these art pixels matters. */
  readonly bounds: Rect;
  /** Art pixels to one pixel of the picture: more than 1 only for the map of a large board. */
  readonly shrink: number;
}

/** One Kaboom instance on one WebGL context. It holds no game state, so it can be replaced at any time. */
export class Engine {
  readonly #gl: WebGLRenderingContext;
  readonly #guest: Guest;
  readonly #sprites = new Map<SpriteSheet, Map<string, SpriteData>>();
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
  draw(shot: Shot): void {
    const { k, drawFrame } = this.#guest;
    const { marks, bounds, shrink } = shot;
    const sprites = this.#spritesOf(shot);
    // WebGL counts rows from the bottom.
    const below = this.canvas.height * shrink - bounds.y - bounds.height;
    this.#gl.enable(this.#gl.SCISSOR_TEST);
    this.#gl.scissor(bounds.x / shrink, below / shrink, bounds.width / shrink, bounds.height / shrink);
    this.#onDraw = () => {
      k.pushTransform();
      k.pushScale(1 / shrink);
      for (const { x, y, width, height, sprite, colour, frame, flipX, flipY, opacity } of marks) {
        const pos = k.vec2(x, y);
        if (sprite)
          k.drawSprite({ sprite: sprites.get(sprite)!, frame, pos, flipX, flipY, opacity, fixed: true });
        else k.drawRect({ pos, width, height, color: k.Color.fromHex(colour!), opacity, fixed: true });
      }
      k.popTransform();
    };
    drawFrame();
    this.#onDraw = undefined;
  }

  /** Kaboom's own `quit` waits for a frame that may never come, and has nothing else to free here. */
  destroy(): void {
    this.#gl.getExtension('WEBGL_lose_context')?.loseContext();
  }

  #spritesOf({ sheet, image }: Shot): Map<string, SpriteData> {
    let sprites = this.#sprites.get(sheet);
    if (!sprites) this.#sprites.set(sheet, (sprites = cutSprites(this.#guest.k, sheet, image)));
    return sprites;
  }
}

function cutSprites(k: Kaboom, sheet: SpriteSheet, image: ImageBitmap): Map<string, SpriteData> {
  const { tex } = k.makeCanvas(image.width, image.height);
  tex.update(image);
  return new Map(
    Object.entries(sheet.sprites).map(([name, { x, y, width, height, frames }]) => {
      const quads = Array.from({ length: frames }, (_, frame) =>
        k.quad((x + frame * width) / tex.width, y / tex.height, width / tex.width, height / tex.height),
      );
      return [name, new k.SpriteData(tex, quads)];
    }),
  );
}
