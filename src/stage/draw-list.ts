import type { Rect } from '../core/geometry.ts';
import type { Light, Lighting, LitGround } from './light.ts';
import type { Lights, Painter, SpriteSheet } from './scene.ts';

/** One sprite, or one block of `colour`, placed from the top left corner of the view. */
export interface DrawItem extends Rect {
  readonly sprite?: string;
  readonly colour?: string;
  readonly frame: number;
  readonly flipX?: boolean;
  readonly flipY?: boolean;
  readonly opacity: number;
  readonly tint?: string;
  /** Whether it was drawn after the ground, so that no light falls on it. */
  readonly aboveLight: boolean;
}

/** Pictures are compared, and drawn again, in square patches of this many art pixels. */
export const PATCH = 16;
/** Light is smoothed, which spreads it this far past its radius. */
const LIGHT_BLUR = 3;

const stir = (hash: number, value: number) => Math.imul(hash ^ (hash >>> 15) ^ value, 0x2c1b3c6d) + 1;
const numberOf = (colour = '#0') => parseInt(colour.slice(1), 16);

/**
 * A painter that records what is drawn. Compared with the draw list of the frame before, it tells which patches
 * have changed: during a step that is a handful, where the whole view has many hundreds of sprites.
 */
export class DrawList implements Painter {
  readonly lights: Lights;
  /** What had been drawn when the light fell, if any shows. */
  underLight: DrawList | undefined;
  readonly #sheet: SpriteSheet;
  #items: DrawItem[] = [];
  readonly #columns: number;
  /** For each patch, a hash of the items that touch it, in order. */
  readonly #hashes: Int32Array;
  readonly #lights: Light[] = [];
  #ground: LitGround | undefined;

  constructor(
    sheet: SpriteSheet,
    readonly visible: Rect,
    lightLevel = 0,
  ) {
    this.lights = {
      level: lightLevel,
      fallOn: (ground) => this.#lightGround(ground),
      add: (light) => this.#addLight(light),
    };
    this.#sheet = sheet;
    this.#columns = Math.ceil(visible.width / PATCH);
    this.#hashes = new Int32Array(this.#columns * Math.ceil(visible.height / PATCH));
  }

  /** Whether the scene has asked for light, even if none shows. */
  get wantsLight(): boolean {
    return this.#ground !== undefined;
  }

  /** The light to draw, if any shows. */
  get lighting(): Lighting | undefined {
    const { level } = this.lights;
    return level > 0 ? this.#ground && { ...this.#ground, level, lights: this.#lights } : undefined;
  }

  sprite(
    ...[name, x, y, { frame = 0, flipX, flipY, opacity = 1, tint } = {}]: Parameters<Painter['sprite']>
  ): void {
    const place = this.#sheet.sprites[name];
    if (!place) throw new Error(`There is no sprite "${name}".`);
    const { width, height, frames } = place;
    const wrapped = ((Math.floor(frame) % frames) + frames) % frames;
    const style = (flipX ? 1 : 0) + (flipY ? 2 : 0) + 4 * numberOf(tint);
    const look = stir(stir(stir(place.x, place.y), wrapped), style);
    const [left, top] = [Math.round(x) - this.visible.x, Math.round(y) - this.visible.y];
    const aboveLight = this.wantsLight;
    this.#add(
      {
        x: left,
        y: top,
        width,
        height,
        sprite: name,
        frame: wrapped,
        flipX,
        flipY,
        opacity,
        tint,
        aboveLight,
      },
      look,
    );
  }

  fill(area: Rect, colour: string, opacity = 1): void {
    const [x, y] = [Math.round(area.x) - this.visible.x, Math.round(area.y) - this.visible.y];
    const [width, height] = [Math.round(area.width), Math.round(area.height)];
    const look = stir(stir(stir(-1, numberOf(colour)), width), height);
    if (width > 0 && height > 0)
      this.#add({ x, y, width, height, colour, frame: 0, opacity, aboveLight: this.wantsLight }, look);
  }

  /** The patches that differ from those of a draw list of the same size, and the items that touch them. */
  changesSince(before: DrawList | undefined): { patches: Rect[]; items: DrawItem[] } {
    const changed = (patch: number) => !before || before.#hashes[patch] !== this.#hashes[patch];
    const patches: Rect[] = [];
    for (let patch = 0; patch < this.#hashes.length; patch++) {
      if (!changed(patch)) continue;
      const [x, y] = [(patch % this.#columns) * PATCH, Math.floor(patch / this.#columns) * PATCH];
      const last = patches.at(-1);
      if (last?.y === y && last.x + last.width === x)
        patches[patches.length - 1] = { ...last, width: last.width + PATCH };
      else patches.push({ x, y, width: PATCH, height: PATCH });
    }
    return { patches, items: this.#items.filter((item) => this.#somePatch(item, changed)) };
  }

  #add(item: DrawItem, look: number): void {
    if (item.opacity === 0) return;
    this.#items.push(item);
    this.#mark(item, stir(look, item.opacity * 1000));
  }

  #lightGround(ground: LitGround): void {
    const { x, y, width, height } = this.visible;
    const { ambience, beat } = ground;
    const origin = { x: ground.origin.x - x, y: ground.origin.y - y };
    this.#ground = { ...ground, origin };
    if (this.lights.level === 0) return;
    this.underLight = new DrawList(this.#sheet, this.visible);
    this.underLight.#items = this.#items.slice();
    this.underLight.#hashes.set(this.#hashes);
    // Moving air changes every patch on every beat. Walls are not compared, since they never move.
    const words = JSON.stringify([ambience, origin, this.lights.level, ambience.air !== 'still' && beat]);
    this.#mark(
      { x: 0, y: 0, width, height },
      Array.from(words).reduce((hash, letter) => stir(hash, letter.charCodeAt(0)), 0),
    );
    for (const light of this.#lights) this.#markLight(light);
  }

  #addLight(light: Light): void {
    const [x, y] = [Math.round(light.x) - this.visible.x, Math.round(light.y) - this.visible.y];
    const radius = Math.round(light.radius);
    const placed = { ...light, x, y, radius };
    if (this.lights.level === 0 || !this.#somePatch(reachOf(placed), () => true)) return;
    this.#lights.push(placed);
    if (this.wantsLight) this.#markLight(placed);
  }

  #markLight(light: Light): void {
    this.#mark(reachOf(light), stir(stir(numberOf(light.colour), light.radius), light.strength * 1000));
  }

  #mark(area: Rect, look: number): void {
    const hash = stir(stir(look, area.x), area.y);
    this.#somePatch(area, (patch) => {
      this.#hashes[patch] = stir(this.#hashes[patch]!, hash);
      return false;
    });
  }

  #somePatch({ x, y, width, height }: Rect, test: (patch: number) => boolean): boolean {
    const right = Math.min(x + width, this.visible.width) / PATCH;
    const bottom = Math.min(y + height, this.visible.height) / PATCH;
    for (let row = Math.max(0, Math.floor(y / PATCH)); row < bottom; row++) {
      for (let column = Math.max(0, Math.floor(x / PATCH)); column < right; column++) {
        if (test(row * this.#columns + column)) return true;
      }
    }
    return false;
  }
}

function reachOf({ x, y, radius }: Light): Rect {
  const reach = radius + LIGHT_BLUR;
  return { x: x - reach, y: y - reach, width: 2 * reach, height: 2 * reach };
}
