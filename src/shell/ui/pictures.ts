import { html, svg } from 'lit';
import { guard } from 'lit/directives/guard.js';
import fontUrl from '../../../sprites/sheets/font.woff2?inline';
import icons from '../../../sprites/sheets/icons.json';
import { bytesOf, imageOf } from '../../stage/assets.ts';
import type { SpriteSheet } from '../../stage/scene.ts';

// Pictures in the DOM are paths and canvases, not image URLs, which a page's security policy may forbid.

export type IconName = keyof typeof icons;

/** The name of a built-in icon, or SVG path data from a mode. */
export type Icon = IconName | { readonly path: string };

export function icon(picture: Icon) {
  return html`<svg class="icon" viewBox="0 0 12 12" aria-hidden="true">
    ${svg`<path d=${typeof picture === 'string' ? icons[picture] : picture.path} />`}
  </svg>`;
}

/** Pixels to an art pixel for a skin's pictures: enough for a card's picture on a dense screen. */
const REDRAWN_DENSITY = 8;

/** One frame of a sprite: its first, or with -1 its last. */
export function sprite(sheet: SpriteSheet, name: string, frame: 0 | -1 = 0) {
  return guard([imageOf(sheet), name], () => {
    const { x, y, width, height, frames } = sheet.sprites[name]!;
    const canvas = Object.assign(document.createElement('canvas'), { width, height, className: 'sprite' });
    canvas.setAttribute('aria-hidden', 'true');
    void imageOf(sheet).then((image) => {
      const index = (frames + frame) % frames;
      const redrawn = sheet.redraw?.(name, index, REDRAWN_DENSITY);
      if (!redrawn) return canvas.getContext('2d')?.drawImage(image, -x - index * width, -y);
      Object.assign(canvas, { width: redrawn.width, height: redrawn.height });
      canvas.style.imageRendering = 'auto';
      canvas.getContext('2d')?.drawImage(redrawn, 0, 0);
    });
    return canvas;
  });
}

let font: FontFace | undefined;

/** Browsers ignore `@font-face` in a shadow root, so the font is added to the document, under a unique name. */
export function loadFont(): void {
  font ??= new FontFace('maze-dig-pixels', bytesOf(fontUrl));
  document.fonts.add(font);
}
