// How maze-dig-board.js is built.
import { readdirSync } from 'node:fs';
import { runnerImport, type EnvironmentOptions, type Plugin } from 'vite';

const ID = 'virtual:board-texts';

/** What a figure shows, and the names of its buttons. */
const SHOWN =
  /^(board\.(name|play|first|last)$|undo$|restart$|watch\.(back|step)$|dig\.(cleared|died\.|say\.stuck))/;
/** What it says to a screen reader, and its errors. */
const REST =
  /^(board\.|direction\.|say\.(undo|restart)$|dig\.(thing|say)\.(?!about|cutOff|tooFar)|error\.(src-|bad-level|unexpected))/;

/** Cuts the texts of `maze-dig-board.js` out of the languages' tables, so that it needs no file of theirs. */
export function boardTexts(): Plugin {
  return {
    name: 'board-texts',
    resolveId: (id) => (id === ID ? `\0${ID}` : undefined),
    async load(id) {
      if (id !== `\0${ID}`) return undefined;
      const texts: Record<string, object> = {};
      for (const language of readdirSync('src/languages')) {
        const { module } = await runnerImport<{ strings: object }>(`./src/languages/${language}/strings.ts`);
        const isWanted = (key: string) => SHOWN.test(key) || (language === 'en' && REST.test(key));
        texts[language] = Object.fromEntries(Object.entries(module.strings).filter(([key]) => isWanted(key)));
      }
      return `export default ${JSON.stringify(texts)}`;
    },
  };
}

export const boardScript = (entry: string): EnvironmentOptions => ({
  consumer: 'client',
  build: {
    lib: { entry, formats: ['iife'], name: 'unused', fileName: () => 'maze-dig-board.js' },
    rolldownOptions: {
      // Modules that it shares with the game fetch these, in functions that a figure never calls.
      external: [/kaboom\/engine\.ts$/, /encoding\/detect\.ts$/],
      treeshake: { moduleSideEffects: (id) => id.endsWith('old-browser.ts') },
      output: {
        postBanner: '/*! maze-dig-game (MIT). See LICENSE.txt. */',
      },
    },
  },
});
