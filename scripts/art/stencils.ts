import type { Point } from './outline.ts';
import { readSprites } from './pixel-source.ts';

const INK = { letter: 'X', hex: '#000000', name: 'ink' };

/** A one-colour picture. `width` and `height` are those of the box that it was drawn in. */
export interface Stencil {
  readonly width: number;
  readonly height: number;
  readonly pixels: readonly Point[];
}

/** Reads pixel text in which a line such as `[play pause]` names each of the pictures under it. */
export function readStencils(file: string): Map<string, Stencil> {
  const stencils = new Map<string, Stencil>();
  for (const { name: heading, width, height, frames } of readSprites(file, [INK])) {
    const names = heading.split(/ +/);
    if (names.length !== frames.length) {
      throw new Error(`${file}: [${heading}] has ${names.length} names for ${frames.length} pictures`);
    }
    names.forEach((name, i) => {
      const pixels = frames[i]!.flatMap((row, y) =>
        Array.from(row).flatMap((letter, x): Point[] => (letter === INK.letter ? [[x, y]] : [])),
      );
      if (stencils.has(name)) throw new Error(`${file}: "${name}" is drawn twice`);
      if (pixels.length === 0) throw new Error(`${file}: "${name}" has no ink`);
      stencils.set(name, { width, height, pixels });
    });
  }
  return stencils;
}
