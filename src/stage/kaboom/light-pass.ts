import type { Shader, Texture, Uniform } from 'kaboom';
import { overlaps, type Rect, type Size } from '../../core/geometry.ts';
import type { DrawItem, DrawList } from '../draw-list.ts';
import type { Air, Light, Lighting } from '../light.ts';
import { RAYS, reachOfRays } from '../shadows.ts';
import type { Kaboom } from './api.ts';
import { airShader, COARSE, GLOW, HEADROOM, LAMP, LIT_GROUND, SWAY } from './shaders.ts';

type Layer = ReturnType<Kaboom['makeCanvas']>;

/** What a lit frame is made of. */
export interface LitFrame {
  readonly lighting: Lighting;
  /** All that the light falls on, and the image that its sprites come from. */
  readonly ground: DrawList;
  readonly image: ImageBitmap;
  readonly bounds: Rect;
  readonly drawItems: (items: readonly DrawItem[]) => void;
}

/** Lights past this many cast no shadows. */
const MOST_LAMPS = 8;
/** With more changed patches than this, one draw of all the ground is cheaper than a draw for each. */
const MOST_PATCHES = 20;

export function compile(k: Kaboom, fragment: string): Shader {
  return k.loadShader(null, undefined, fragment).data!;
}

/** Limits drawing to an area of the view, on a canvas of so many `rows`, whose pixels are `scale` art pixels wide. */
export function clipTo(
  gl: WebGLRenderingContext,
  { x, y, width, height }: Rect,
  rows: number,
  scale: number,
): void {
  gl.enable(gl.SCISSOR_TEST);
  // WebGL counts rows from the bottom.
  gl.scissor(x / scale, rows - (y + height) / scale, width / scale, height / scale);
}

/** Draws a frame's ground and its lights on layers of their own, and then the one lit by the other. */
export class LightPass {
  readonly #k: Kaboom;
  readonly #gl: WebGLRenderingContext;
  readonly #size: Size;
  readonly #ground: Layer;
  readonly #lightMap: Layer;
  /** A row for each lamp, and in it the reach of each ray. */
  readonly #rays: Texture;
  readonly #shaders: Readonly<Record<'glow' | 'lamp' | 'litGround', Shader>>;
  readonly #airs = new Map<Air, Shader>();
  /** What the ground's layer holds. Light moves far more often than the ground changes. */
  #held: Pick<LitFrame, 'ground' | 'image'> | undefined;

  /** Throws if a shader does not compile. */
  constructor(k: Kaboom, gl: WebGLRenderingContext, { width, height }: Size) {
    this.#k = k;
    this.#gl = gl;
    this.#size = { width, height };
    this.#ground = k.makeCanvas(width, height);
    this.#lightMap = k.makeCanvas(width / COARSE, height / COARSE);
    this.#rays = k.makeCanvas(RAYS, MOST_LAMPS).tex;
    const litGround = compile(k, LIT_GROUND);
    this.#shaders = { glow: compile(k, GLOW), lamp: compile(k, LAMP), litGround };
    // Kaboom gives a shader one texture, so the light map is wired to a second unit by hand.
    litGround.bind();
    gl.uniform1i(gl.getUniformLocation(litGround.glProgram, 'u_light'), 1);
    litGround.unbind();
    gl.activeTexture(gl.TEXTURE1);
    gl.bindTexture(gl.TEXTURE_2D, this.#lightMap.tex.glTex);
    for (const filter of [gl.TEXTURE_MIN_FILTER, gl.TEXTURE_MAG_FILTER])
      gl.texParameteri(gl.TEXTURE_2D, filter, gl.LINEAR);
    gl.activeTexture(gl.TEXTURE0);
  }

  /** Call outside a frame, which an error would leave half drawn. Throws if the shader does not compile. */
  prepare(air: Air): void {
    if (!this.#airs.has(air)) this.#airs.set(air, compile(this.#k, airShader(air)));
  }

  /** Call within a frame. It leaves drawing clipped to the bounds. */
  draw(frame: LitFrame): void {
    const { ambience, level, beat } = frame.lighting;
    const sway = SWAY[ambience.air] ?? 0;
    this.#drawGround(frame);
    this.#drawLights(frame);
    clipTo(this.#gl, frame.bounds, this.#size.height, 1);
    this.#cover(frame, this.#shaders.litGround, {
      u_tone: this.#k.Color.fromHex(ambience.tone),
      u_level: level,
      u_grade: ambience.grade,
      u_brightness: ambience.brightness,
      // A wave that stood still would look like a fault in the rock.
      u_sway: Number(sway > 0 && beat > 0),
      u_wave: (sway * beat) % (2 * Math.PI),
    });
  }

  #drawGround({ ground, image, drawItems }: LitFrame): void {
    const { width, height } = ground.visible;
    const held = this.#held?.ground.visible;
    const comparable = this.#held?.image === image && held?.width === width && held.height === height;
    let { patches, items } = ground.changesSince(comparable ? this.#held?.ground : undefined);
    if (patches.length > MOST_PATCHES)
      [patches, items] = [[{ x: 0, y: 0, width, height }], ground.changesSince(undefined).items];
    this.#held = { ground, image };
    this.#ground.bind();
    for (const patch of patches) {
      clipTo(this.#gl, patch, this.#size.height, 1);
      this.#gl.clear(this.#gl.COLOR_BUFFER_BIT);
      drawItems(items.filter((item) => overlaps(item, patch)));
      this.#flush();
    }
    this.#ground.unbind();
  }

  #drawLights(frame: LitFrame): void {
    const gl = this.#gl;
    const { lighting, ground } = frame;
    const { ambience, beat } = lighting;
    // The map is smoothed, so the pixels just outside the bounds are read too.
    const { x, y, width, height } = frame.bounds;
    const wider = { x: x - COARSE, y: y - COARSE, width: width + 2 * COARSE, height: height + 2 * COARSE };
    const lamps = lighting.lights.filter(({ castsShadows }) => castsShadows).slice(0, MOST_LAMPS);
    this.#uploadRays(lamps, lighting);
    clipTo(gl, wider, this.#lightMap.height, COARSE);
    this.#lightMap.bind();
    this.#cover(frame, this.#airs.get(ambience.air)!, {
      u_colour: this.#k.Color.fromHex(ambience.airColour),
      u_beat: beat,
      u_height: ground.visible.height,
    });
    gl.blendFunc(gl.ONE, gl.ONE);
    for (const light of lighting.lights) if (!lamps.includes(light)) this.#shine(light, this.#shaders.glow);
    lamps.forEach((lamp, row) =>
      this.#shine(lamp, this.#shaders.lamp, { u_row: (row + 0.5) / MOST_LAMPS, u_radius: lamp.radius }),
    );
    this.#flush();
    gl.blendFuncSeparate(gl.SRC_ALPHA, gl.ONE_MINUS_SRC_ALPHA, gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
    this.#lightMap.unbind();
  }

  #uploadRays(lamps: readonly Light[], lighting: Lighting): void {
    const pixels = new ImageData(RAYS, MOST_LAMPS);
    pixels.data.fill(255);
    lamps.forEach((lamp, row) =>
      reachOfRays(lamp, lighting).forEach((reach, ray) => {
        pixels.data[4 * (row * RAYS + ray)] = (255 * reach) / lamp.radius;
      }),
    );
    this.#rays.update(pixels);
  }

  #shine({ x, y, radius, colour, strength }: Light, shader: Shader, uniform?: Uniform): void {
    const k = this.#k;
    const place = { pos: k.vec2(x - radius, y - radius), width: 2 * radius, height: 2 * radius, fixed: true };
    const look = { color: k.Color.fromHex(colour), opacity: strength / HEADROOM, shader, uniform };
    k.drawUVQuad({ ...place, ...look, tex: this.#rays, quad: k.quad(-1, -1, 2, 2) });
  }

  /** Replaces every pixel within the clip. */
  #cover({ ground: { visible } }: LitFrame, shader: Shader, own: Uniform): void {
    const [k, gl] = [this.#k, this.#gl];
    const { width, height } = this.#size;
    const uniform = { ...own, u_size: k.vec2(width, height), u_camera: k.vec2(visible.x, visible.y) };
    gl.disable(gl.BLEND);
    k.drawUVQuad({ width, height, tex: this.#ground.tex, shader, uniform, fixed: true });
    this.#flush();
    gl.enable(gl.BLEND);
  }

  /** Kaboom sends its queued quads only when another kind comes. This is one, and lies out of sight. */
  #flush(): void {
    this.#k.drawUVQuad({ pos: this.#k.vec2(-2, -2), width: 1, height: 1, fixed: true });
  }
}
