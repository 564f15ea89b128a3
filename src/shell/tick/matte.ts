import type { Rect, Size } from '../../core/geometry.ts';

/** Tells the style sheet where on the board a scene's own area lies, so that it can frame that and hide the rest. */
export class Matte {
  readonly #canvas: HTMLCanvasElement;
  #last = '';

  constructor(frame: HTMLElement) {
    this.#canvas = frame.querySelector('.board canvas')!;
  }

  /** `visible` is what the canvas shows of the scene. */
  follow(scene: Size, visible: Rect): void {
    const scale = parseFloat(this.#canvas.style.width) / visible.width;
    const lengths = { left: -visible.x, top: -visible.y, width: scene.width, height: scene.height };
    const key = [scale, ...Object.values(lengths)].join();
    if (key === this.#last) return;
    this.#last = key;
    for (const [name, length] of Object.entries(lengths))
      this.#canvas
        .closest<HTMLElement>('.layout')
        ?.style.setProperty(`--picture-${name}`, `${length * scale}px`);
  }
}
