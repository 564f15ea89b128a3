import { readFileSync } from 'node:fs';
import { initSync, optimise } from '@jsquash/oxipng/codec/pkg/squoosh_oxipng.js';
import type { Plugin } from 'vite';

const OXIPNG = '@jsquash/oxipng/codec/pkg/squoosh_oxipng_bg.wasm';
const EFFORT = 2;

/** Packs the inlined sprite sheets an eighth tighter, pixel for pixel the same. Too slow for each save. */
export function smallerPngs(): Plugin {
  return {
    name: 'smaller-pngs',
    enforce: 'pre',
    buildStart: () => void initSync(readFileSync(new URL(import.meta.resolve(OXIPNG)))),
    load(id) {
      if (!id.endsWith('.png?inline')) return undefined;
      const png = optimise(readFileSync(id.replace('?inline', '')), EFFORT, false, false);
      return `export default "data:image/png;base64,${Buffer.from(png).toString('base64')}"`;
    },
  };
}
