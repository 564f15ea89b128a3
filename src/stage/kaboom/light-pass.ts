import type { Shader, Texture, Uniform } from 'kaboom';
import type { Rect, Size } from '../../core/geometry.ts';
import type { Air, Lighting } from '../light.ts';
import { TILE } from '../scene.ts';
import type { Kaboom } from './api.ts';
import { airShader, COARSE, HEADROOM, LIGHT, LIT_GROUND, LONGEST_RADIUS, SWAY } from './shaders.ts';

type Layer = ReturnType<Kaboom['makeCanvas']>;

/** Walls this many squares outside the view still cast their shadows into it. */
const MARGIN = 4;

export function compile(k: Kaboom, fragment: string): Shader {
  return k.loadShader(null, undefined, fragment).data!;
}

/** Limits drawing to an area of the view, on a canvas whose pixels are `scale` art pixels wide. */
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
  readonly #walls: Texture;
  readonly #light: Shader;
  readonly #litGround: Shader;
  readonly #airs = new Map<Air, Shader>();

  /** Throws if a shader does not compile. */
  constructor(k: Kaboom, gl: WebGLRenderingContext, { width, height }: Size) {
    const squares = Math.ceil(Math.max(width, height) / TILE) + 2 * MARGIN;
    this.#k = k;
    this.#gl = gl;
    this.#size = { width, height };
    this.#ground = k.makeCanvas(width, height);
    this.#lightMap = k.makeCanvas(width / COARSE, height / COARSE);
    this.#walls = k.makeCanvas(squares, squares).tex;
    this.#light = compile(k, LIGHT);
    this.#litGround = compile(k, LIT_GROUND);
    for (const texture of [this.#lightMap.tex, this.#walls]) {
      texture.bind();
      for (const filter of [gl.TEXTURE_MIN_FILTER, gl.TEXTURE_MAG_FILTER])
        gl.texParameteri(gl.TEXTURE_2D, filter, gl.LINEAR);
      texture.unbind();
    }
    // Kaboom gives a shader one texture, so the light map is wired to a second unit by hand.
    this.#litGround.bind();
    gl.uniform1i(gl.getUniformLocation(this.#litGround.glProgram, 'u_light'), 1);
    this.#litGround.unbind();
    gl.activeTexture(gl.TEXTURE1);
    gl.bindTexture(gl.TEXTURE_2D, this.#lightMap.tex.glTex);
    gl.activeTexture(gl.TEXTURE0);
  }

  /** Call outside a frame, which an error would leave half drawn. Throws if the shader does not compile. */
  prepare(air: Air): void {
    if (!this.#airs.has(air)) this.#airs.set(air, compile(this.#k, airShader(air)));
  }

  /** Call within a frame. Only `bounds` is drawn. */
  draw(lighting: Lighting, view: Size, bounds: Rect, drawGround: () => void): void {
    const [k, gl] = [this.#k, this.#gl];
    const { ambience, level, beat, camera } = lighting;
    // The map is smoothed, so the pixels just outside the bounds are read too.
    const { x, y, width, height } = bounds;
    const wider = { x: x - COARSE, y: y - COARSE, width: width + 2 * COARSE, height: height + 2 * COARSE };
    clipTo(gl, wider, this.#lightMap.height, COARSE);
    this.#onto(this.#lightMap, () => this.#drawLights(lighting, view));
    clipTo(gl, bounds, this.#size.height, 1);
    this.#onto(this.#ground, drawGround);
    const sway = SWAY[ambience.air] ?? 0;
    this.#cover(this.#litGround, this.#ground.tex, '#ffffff', {
      u_camera: k.vec2(camera.x, camera.y),
      u_tone: k.Color.fromHex(ambience.tone),
      u_level: level,
      u_grade: ambience.grade,
      u_brightness: ambience.brightness,
      // A wave that stood still would look like a fault in the rock.
      u_sway: Number(sway > 0 && beat > 0),
      u_wave: (sway * beat) % (2 * Math.PI),
    });
  }

  #drawLights(lighting: Lighting, view: Size): void {
    const [k, gl] = [this.#k, this.#gl];
    const { ambience, beat, camera, lights } = lighting;
    const shared = {
      u_size: this.#sizeUniform,
      u_corner: this.#uploadWalls(lighting),
      u_squares: this.#walls.width,
    };
    gl.blendFunc(gl.ONE, gl.ONE);
    this.#cover(this.#airs.get(ambience.air)!, this.#walls, ambience.airColour, {
      u_camera: k.vec2(camera.x, camera.y),
      u_beat: beat,
      u_height: view.height,
    });
    // A change of uniforms ends a batch, so each kind of light is drawn together.
    for (const shadows of [false, true]) {
      const uniform = { ...shared, u_shadows: Number(shadows) };
      for (const { x, y, radius, colour, strength, castsShadows = false } of lights) {
        if (castsShadows !== shadows) continue;
        const color = k.Color.fromHex(colour);
        for (const channel of ['r', 'g', 'b'] as const) color[channel] *= strength / HEADROOM;
        k.drawUVQuad({
          tex: this.#walls,
          quad: k.quad(-1, -1, 2, 2),
          pos: k.vec2(x - radius, y - radius),
          width: 2 * radius,
          height: 2 * radius,
          color,
          opacity: radius / LONGEST_RADIUS,
          shader: this.#light,
          uniform,
          fixed: true,
        });
      }
    }
    this.#flush();
    gl.blendFuncSeparate(gl.SRC_ALPHA, gl.ONE_MINUS_SRC_ALPHA, gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
  }

  /** Returns the place in the view of the texture's top left corner. */
  #uploadWalls({ origin, isWall }: Lighting) {
    const side = this.#walls.width;
    const [left, top] = [Math.floor(-origin.x / TILE) - MARGIN, Math.floor(-origin.y / TILE) - MARGIN];
    const pixels = new ImageData(side, side);
    for (let row = 0; row < side; row++) {
      for (let column = 0; column < side; column++) {
        const at = 4 * (row * side + column);
        if (isWall(left + column, top + row)) pixels.data.fill(255, at, at + 4);
      }
    }
    this.#walls.update(pixels);
    return this.#k.vec2(origin.x + left * TILE, origin.y + top * TILE);
  }

  get #sizeUniform() {
    return this.#k.vec2(this.#size.width, this.#size.height);
  }

  #cover(shader: Shader, tex: Texture, colour: string, own: Uniform): void {
    const [color, uniform] = [this.#k.Color.fromHex(colour), { ...own, u_size: this.#sizeUniform }];
    this.#k.drawUVQuad({ ...this.#size, tex, color, shader, uniform, fixed: true });
  }

  #onto(layer: Layer, draw: () => void): void {
    layer.bind();
    this.#gl.clear(this.#gl.COLOR_BUFFER_BIT);
    draw();
    this.#flush();
    layer.unbind();
  }

  /** Kaboom sends its queued quads only when another kind comes. This is one, and lies out of sight. */
  #flush(): void {
    this.#k.drawUVQuad({ pos: this.#k.vec2(-2, -2), width: 1, height: 1, fixed: true });
  }
}
