import type { SpriteData } from 'kaboom';
import type { Rect, Size } from '../../core/geometry.ts';
import type { Painter, SpriteSheet } from '../scene.ts';
import type { Kaboom } from './api.ts';
import { startKaboom, type Guest } from './guest.ts';

/** One picture to draw. */
export interface Shot {
  readonly sheet: SpriteSheet;
  readonly image: ImageBitmap;
  /** The part of the scene to show, in art pixels. */
  readonly visible: Rect;
  /** Art pixels to one pixel of the picture: more than 1 only for the map of a large board. */
  readonly shrink: number;
  paint(painter: Painter): void;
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
    const painter = createPainter(k, this.#spritesOf(shot), shot.visible);
    this.#onDraw = () => {
      k.pushTransform();
      k.pushScale(1 / shot.shrink);
      try {
        shot.paint(painter);
      } catch (error) {
        // An error that reached Kaboom would stop it for good, and every widget with it.
        reportError(error);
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

function createPainter(k: Kaboom, sprites: Map<string, SpriteData>, visible: Rect): Painter {
  const place = (x: number, y: number) => k.vec2(Math.round(x) - visible.x, Math.round(y) - visible.y);
  return {
    visible,
    sprite(name, x, y, { frame = 0, flipX, flipY, opacity } = {}) {
      const sprite = sprites.get(name);
      if (!sprite) throw new Error(`There is no sprite "${name}".`);
      const count = sprite.frames.length;
      const wrapped = ((Math.floor(frame) % count) + count) % count;
      k.drawSprite({ sprite, frame: wrapped, pos: place(x, y), flipX, flipY, opacity, fixed: true });
    },
    fill({ x, y, width, height }, colour, opacity) {
      k.drawRect({
        pos: place(x, y),
        width: Math.round(width),
        height: Math.round(height),
        color: k.Color.fromHex(colour),
        opacity,
        fixed: true,
      });
    },
  };
}
