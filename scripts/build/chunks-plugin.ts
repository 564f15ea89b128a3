import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { minify } from 'terser';
import { minifySync, type Plugin } from 'vite';
import { BANNER } from './notices.ts';

/** What the bundler makes of `import('./chunk.js')`. */
const LAZY_REQUIRE = /Promise\.resolve\(\)\.then\(\(\)=>require\(([^)]+)\)\)/g;

/** A second, slower minifier takes another kilobyte off the one file that every visitor waits for. */
async function squeeze(code: string): Promise<string> {
  return (
    await minify(code, {
      ecma: 2020,
      compress: { passes: 2, hoist_funs: true },
      format: { ascii_only: true },
    })
  ).code!;
}

/** Turns a CommonJS build with `import()` into classic scripts: see chunk-runtime.js. */
export function classicChunks(): Plugin {
  return {
    name: 'classic-chunks',
    async generateBundle(_, bundle) {
      const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
      const build = createHash('sha256')
        .update(chunks.map(({ code }) => code).join())
        .digest('hex')
        .slice(0, 8);
      const source = readFileSync('scripts/build/chunk-runtime.js', 'utf8').replace(
        'export function',
        'function',
      );
      const runtime = minifySync('runtime.js', source).code;

      for (const chunk of chunks) {
        const factory = `function(require,exports,importChunk){${chunk.code.replace(LAZY_REQUIRE, 'importChunk($1)')}\n}`;
        if (chunk.dynamicImports.some((name) => !factory.includes(`importChunk("./${name}")`))) {
          throw new Error(`The lazy imports of ${chunk.fileName} were not recognised.`);
        }
        const needs = chunk.imports.map((name) => `./${name}`);
        if (chunk.isEntry && needs.length > 0)
          throw new Error(`${chunk.fileName} must stand alone, but needs ${needs.join()}.`);
        const code = chunk.isEntry
          ? await squeeze(`(${runtime})("${build}","./${chunk.fileName}",${factory});`)
          : `document.currentScript.dispatchEvent(new CustomEvent("${build}",{detail:[${JSON.stringify(needs)},${factory}]}));`;
        chunk.code = `${BANNER}\n${code}\n`;
      }
    },
  };
}
