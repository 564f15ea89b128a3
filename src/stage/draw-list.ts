import type { Rect } from '../core/geometry.ts';
import type { Painter, SpriteSheet } from './scene.ts';

/** One sprite, or one block of `colour`, placed from the top left corner of the view. */
export interface DrawItem extends Rect {
  readonly sprite?: string;
  readonly colour?: string;
  readonly frame: number;
  readonly flipX?: boolean;
  readonly flipY?: boolean;
  readonly opacity: number;
}

/** Pictures are compared, and drawn again, in square patches of this many art pixels. */
const PATCH = 16;

const stir = (hash: number, value: number) => Math.imul(hash ^ (hash >>> 15) ^ value, 0x2c1b3c6d) + 1;

/**
 * A painter that records what is drawn. Compared with the draw list of the frame before, it tells which patches
 * have changed: during a step that is a handful, where the whole view has many hundreds of sprites.
 */
export class DrawList implements Painter {
  readonly #sheet: SpriteSheet;
  readonly #items: DrawItem[] = [];
  readonly #columns: number;
  /** For each patch, a hash of the items that touch it, in order. */
  readonly #hashes: Int32Array;

  constructor(
    sheet: SpriteSheet,
    readonly visible: Rect,
  ) {
    this.#sheet = sheet;
    this.#columns = Math.ceil(visible.width / PATCH);
    this.#hashes = new Int32Array(this.#columns * Math.ceil(visible.height / PATCH));
  }

  sprite(
    ...[name, x, y, { frame = 0, flipX, flipY, opacity = 1 } = {}]: Parameters<Painter['sprite']>
  ): void {
    const place = this.#sheet.sprites[name];
    if (!place) throw new Error(`There is no sprite "${name}".`);
    const { width, height, frames } = place;
    const wrapped = ((Math.floor(frame) % frames) + frames) % frames;
    const look = stir(stir(stir(place.x, place.y), wrapped), (flipX ? 1 : 0) + (flipY ? 2 : 0));
    const [left, top] = [Math.round(x) - this.visible.x, Math.round(y) - this.visible.y];
    this.#add({ x: left, y: top, width, height, sprite: name, frame: wrapped, flipX, flipY, opacity }, look);
  }

  fill(area: Rect, colour: string, opacity = 1): void {
    const [x, y] = [Math.round(area.x) - this.visible.x, Math.round(area.y) - this.visible.y];
    const [width, height] = [Math.round(area.width), Math.round(area.height)];
    const look = stir(stir(stir(-1, parseInt(colour.slice(1), 16)), width), height);
    if (width > 0 && height > 0) this.#add({ x, y, width, height, colour, frame: 0, opacity }, look);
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
    const hash = stir(stir(stir(look, item.x), item.y), item.opacity * 1000);
    this.#items.push(item);
    this.#somePatch(item, (patch) => {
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
