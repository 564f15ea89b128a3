import { overlaps, type Rect } from '../core/geometry.ts';
import type { Fit } from './fit.ts';
import { paint, paintOver } from './paint.ts';
import type { Render } from './renderer.ts';
import type { Scene } from './scene.ts';
import { DrawList } from './draw-list.ts';

/** A widget's own canvas. It keeps the last frame, so only what has changed is drawn again. */
export class Picture {
  readonly canvas = document.createElement('canvas');
  /** Whether the scene has ever asked for light. */
  wantsLight = false;
  /** What the canvas shows, unless it has been wiped. */
  #shown: { list: DrawList; shrink: number; density: number } | undefined;
  readonly #render: Render | undefined;

  /** `wiped` is called if the browser has emptied the canvas. */
  constructor(render: Render | undefined, wiped: () => void) {
    this.#render = render;
    this.canvas.setAttribute('aria-hidden', 'true');
    Object.assign(this.canvas.style, { position: 'absolute', left: '0', top: '0' });
    this.canvas.addEventListener('contextrestored', wiped);
  }

  clear(): void {
    this.canvas.width = 0;
    this.forget();
  }

  /** Forces a full redraw on the next frame. */
  forget(): void {
    this.#shown = undefined;
  }

  /** Returns whether it drew anything with light. */
  draw(scene: Scene, image: ImageBitmap, visible: Rect, fit: Fit, lightLevel: number): boolean {
    const { shrink } = fit;
    const isFine = scene.sheet.redraw !== undefined;
    const density = this.#resize(fit, isFine);
    const list = new DrawList(scene.sheet, visible, shrink === 1 ? lightLevel : 0);
    scene.draw(list);
    this.wantsLight ||= list.wantsLight;
    const comparable = this.#shown?.shrink === shrink && this.#shown.density === density;
    let { patches, items } = list.changesSince(comparable ? this.#shown?.list : undefined);
    if (patches.length === 0) return false;
    const bounds = boundsOf(patches);
    // A GPU pays for a ragged clip at every sprite, and a skin's sprites are drawn through it one by one.
    if (isFine) items = list.changesSince(undefined).items.filter((item) => overlaps(item, bounds));
    if (isFine || !comparable) patches = [bounds];

    const width = visible.width / shrink;
    const height = visible.height / shrink;
    const { lighting, underLight } = list;
    const batch = {
      sheet: scene.sheet,
      image,
      items,
      shrink,
      lighting,
      underLight,
      bounds,
    };
    // WebGL works in art pixels, so it draws only the ground under a skin's finer pictures.
    const ground = isFine ? items.filter(({ aboveLight }) => list.wantsLight && !aboveLight) : items;
    const sample = () => {
      const lit = new DrawList(scene.sheet, visible, Number(shrink === 1));
      scene.draw(lit);
      return { ...batch, ...lit.changesSince(undefined), lighting: lit.lighting, underLight: lit.underLight };
    };
    const source = this.#render?.({ ...batch, items: ground }, { width, height }, sample);
    this.#shown = { list, shrink, density };

    const context = this.canvas.getContext('2d')!;
    context.save();
    context.scale(density, density);
    context.beginPath();
    for (const patch of patches) context.rect(patch.x, patch.y, patch.width, patch.height);
    context.clip();
    context.imageSmoothingEnabled = false;
    if (source && ground.length > 0) {
      context.drawImage(source, 0, 0, width, height, 0, 0, visible.width, visible.height);
      paintOver(context, { ...batch, items: items.slice(ground.length) });
    } else paint(context, batch);
    context.restore();
    return lighting !== undefined;
  }

  /** Sizes the canvas, and returns its pixels per art pixel. */
  #resize({ scale, view, shrink }: Fit, isFine: boolean): number {
    const { canvas } = this;
    const crisp = Number.isInteger(scale);
    const density = (crisp && !isFine ? 1 : Math.ceil(scale * shrink)) / shrink;
    if (canvas.width !== view.width * density || canvas.height !== view.height * density) {
      Object.assign(canvas, { width: view.width * density, height: view.height * density });
      this.#shown = undefined;
    }
    canvas.style.width = `${(view.width * scale) / devicePixelRatio}px`;
    canvas.style.height = `${(view.height * scale) / devicePixelRatio}px`;
    canvas.style.imageRendering = crisp ? 'pixelated' : 'auto';
    return density;
  }
}

/** The patches come in reading order. */
function boundsOf(patches: readonly Rect[]): Rect {
  const left = patches.reduce((least, { x }) => Math.min(least, x), Infinity);
  const right = patches.reduce((most, { x, width }) => Math.max(most, x + width), 0);
  const [first, last] = [patches[0]!, patches.at(-1)!];
  return { x: left, y: first.y, width: right - left, height: last.y + last.height - first.y };
}
