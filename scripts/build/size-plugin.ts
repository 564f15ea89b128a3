import { gzipSync } from 'node:zlib';
import type { Plugin } from 'vite';

const BUDGET_KB = 185;

/** Tells the size of the one file that every visitor waits for. */
export function sizeBudget(): Plugin {
  return {
    name: 'size-budget',
    writeBundle(_, bundle) {
      for (const file of Object.values(bundle)) {
        if (file.type !== 'chunk' || !file.isEntry) continue;
        const kilobytes = gzipSync(file.code).length / 1000;
        console.error(`dist/${file.fileName}: ${kilobytes.toFixed(2)} kB gzip`);
        if (kilobytes > BUDGET_KB) this.error(`That is past ${BUDGET_KB} kB. Load something on demand.`);
      }
    },
  };
}
