import { gzipSync } from 'node:zlib';
import type { Plugin } from 'vite';

/** Tells the size of the one file that every visitor waits for. */
export function sizeBudget(budgetKb = 185): Plugin {
  return {
    name: 'size-budget',
    writeBundle(_, bundle) {
      for (const file of Object.values(bundle)) {
        if (file.type !== 'chunk' || !file.isEntry) continue;
        const kilobytes = gzipSync(file.code).length / 1000;
        console.error(`dist/${file.fileName}: ${kilobytes.toFixed(2)} kB gzip`);
        if (kilobytes > budgetKb) this.error(`That is past ${budgetKb} kB. Load something on demand.`);
      }
    },
  };
}
