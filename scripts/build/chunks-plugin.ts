import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { minifySync, type Plugin, type Rolldown } from 'vite';
import { BANNER } from './notices.ts';

type Chunk = Rolldown.OutputChunk;

const RUNTIME = 'scripts/build/chunk-runtime.js';

/** Has Chromium compile the script as it arrives, off the main thread. */
const COMPILE_HINT = '//# allFunctionsCalledOnLoad';

/** What the bundler makes of `import('./chunk.js')`. */
const LAZY_REQUIRE = /Promise\.resolve\(\)\.then\(\(\)=>require\(([^)]+)\)\)/g;

/** A part that is fetched on first use is named for its folder, with one dot, or WordPress would rename it. The chunks that parts share get no file. */
export function chunkFileName({ isDynamicEntry, facadeModuleId }: Rolldown.PreRenderedChunk): string {
  const folder = isDynamicEntry && /([\w-]+)\/[\w-]+\.ts$/.exec(facadeModuleId ?? '')?.[1];
  return folder ? `maze-dig-game-${folder}.js` : 'shared-[hash].js';
}

function factoryOf({ code, dynamicImports, fileName }: Chunk): string {
  const body = code.replace(LAZY_REQUIRE, 'importChunk($1)');
  if (dynamicImports.some((name) => !body.includes(`importChunk("./${name}")`)))
    throw new Error(`The lazy imports of ${fileName} were not recognised.`);
  return `"./${fileName}":function(require,exports,importChunk){${body}\n}`;
}

/**
 * Turns a CommonJS build with `import()` into classic scripts: see chunk-runtime.js. Each file holds all
 * that it needs and the main script lacks, so that no mode waits for a chain of files.
 */
export function classicChunks(): Plugin {
  return {
    name: 'classic-chunks',
    generateBundle(_, bundle) {
      const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
      const factories = new Map(chunks.map((chunk) => [chunk, factoryOf(chunk)]));
      const build = createHash('sha256')
        .update([...factories.values()].join())
        .digest('hex')
        .slice(0, 8);
      const source = readFileSync(RUNTIME, 'utf8').replace('export function', 'function');
      const runtime = minifySync(RUNTIME, source).code;

      const withImports = (chunk: Chunk) => {
        const needed = new Set([chunk]);
        for (const { imports } of needed) for (const name of imports) needed.add(bundle[name] as Chunk);
        return [...needed];
      };
      const tableOf = (held: Chunk[]) => `{${held.map((chunk) => factories.get(chunk)).join()}}`;

      const main = chunks.find(({ isEntry }) => isEntry)!;
      const inMain = withImports(main);
      main.code = `${COMPILE_HINT}\n${BANNER}\n(${runtime})("${build}","./${main.fileName}",${tableOf(inMain)});\n`;
      const fetched = new Set(chunks.flatMap(({ dynamicImports }) => dynamicImports));
      const parts = chunks.filter((chunk) => fetched.has(chunk.fileName) && !inMain.includes(chunk));
      for (const part of parts) {
        const table = tableOf(withImports(part).filter((chunk) => !inMain.includes(chunk)));
        part.code = `${BANNER}\ndocument.currentScript.dispatchEvent(new CustomEvent("${build}",{detail:${table}}));\n`;
      }
      for (const chunk of chunks) {
        if (chunk !== main && !parts.includes(chunk)) Reflect.deleteProperty(bundle, chunk.fileName);
      }
    },
  };
}
