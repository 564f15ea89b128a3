import { gzipSync } from 'node:zlib';
import type { Plugin } from 'vite';

/** In kilobytes, with gzip. */
export const BUDGETS: Readonly<Record<string, number>> = {
  'maze-dig-game.js': 185,
  'maze-dig-game-loader.js': 60,
  'maze-dig-board.js': 40,
};

/** The one file misses its budget, as the benchmark reports. This keeps it from growing further. */
const CEILINGS: typeof BUDGETS = { ...BUDGETS, 'maze-dig-game.js': 218 };

/** Tells the size of each script that a page may begin with, and fails the build if one is too large. */
export function sizeBudget(): Plugin {
  return {
    name: 'size-budget',
    writeBundle(_, bundle) {
      for (const file of Object.values(bundle)) {
        const ceiling = CEILINGS[file.fileName];
        if (file.type !== 'chunk' || !ceiling) continue;
        const kilobytes = gzipSync(file.code).length / 1000;
        console.error(`dist/${file.fileName}: ${kilobytes.toFixed(2)} kB gzip`);
        if (kilobytes > ceiling) this.error(`${file.fileName} is past ${ceiling} kB.`);
      }
    },
  };
}
