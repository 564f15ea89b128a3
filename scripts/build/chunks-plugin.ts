import { createHash } from 'node:crypto';
import { resolve } from 'node:path';
import { minifySync, normalizePath, type Plugin, type Rolldown } from 'vite';
import { PACES } from '../../src/games/registry.ts';
import { offerChunks, runChunks } from './chunk-runtime.js';
import { BANNER } from './notices.ts';

type Chunk = Rolldown.OutputChunk;

export const SCRIPT = 'maze-dig-game.js';
export const LOADER = 'maze-dig-game-loader.js';

const SHELL_ENTRY = 'src/shell/define.ts';

const fileOf = (part: string) => `maze-dig-game-${part}.js`;

/** The parts that a file holds besides its own, so that it is a whole game. */
const HELD: Readonly<Record<string, readonly string[]>> = {
  [SCRIPT]: ['kaboom', 'pages', 'worlds', 'music', 'skin'],
  [fileOf('classic')]: ['shelf'],
  ...Object.fromEntries(
    Object.entries(PACES).flatMap(([mode, pace]) => (pace === 'tick' ? [[fileOf(mode), ['tick']]] : [])),
  ),
};

/** Has Chromium compile the script as it arrives, off the main thread. */
const COMPILE_HINT = '//# allFunctionsCalledOnLoad';

/** What the bundler makes of `import('./chunk.js')`. */
const LAZY_REQUIRE = /Promise\.resolve\(\)\.then\(\(\)=>require\(([^)]+)\)\)/g;

/** A part that is fetched on first use is named for its folder, with one dot, or WordPress would rename it. The chunks that parts share get no file. */
export function chunkFileName({
  isDynamicEntry,
  facadeModuleId,
  moduleIds,
}: Rolldown.PreRenderedChunk): string {
  // The one-file script imports the shell outright, so the bundler does not count it as a part.
  if (moduleIds.some((id) => id.endsWith(SHELL_ENTRY))) return fileOf('shell');
  const folder = isDynamicEntry && /([\w-]+)\/[\w-]+\.ts$/.exec(facadeModuleId ?? '')?.[1];
  return folder ? fileOf(folder) : '[hash:6].js';
}

/** Few large chunks pack better than many small ones: one for the loader's code, and one for the shell's. */
export function chunkGroups(): Rolldown.CodeSplittingOptions {
  const reached = new Map<string, Set<string>>();
  const name = (id: string, context: Rolldown.ChunkingContext) => {
    const isIn = (entry: string) => {
      const root = normalizePath(resolve(entry));
      const modules = reached.get(root) ?? new Set([root]);
      if (!reached.has(root))
        for (const each of modules)
          for (const other of context.getModuleInfo(each)!.importedIds) modules.add(other);
      reached.set(root, modules);
      return id !== root && modules.has(id);
    };
    const group = isIn('src/loader/main.ts') ? 'first' : 'rest';
    if (!isIn(SHELL_ENTRY)) return undefined;
    return /\.(png|woff2)\?inline$/.test(id) ? `${group}-pictures` : group;
  };
  return { includeDependenciesRecursively: false, groups: [{ name }] };
}

function factoryOf({ code, dynamicImports, fileName }: Chunk): string {
  const body = code.replace(LAZY_REQUIRE, 'importChunk($1)');
  if (dynamicImports.some((name) => !body.includes(`importChunk("./${name}")`)))
    throw new Error(`The lazy imports of ${fileName} were not recognised.`);
  return `"./${fileName}":function(require,exports,importChunk){${body}\n}`;
}

const sourceOf = (runtime: (...given: never[]) => void) => minifySync('runtime.js', runtime.toString()).code;

/**
 * Turns a CommonJS build with `import()` into classic scripts: see chunk-runtime.js. The one-file script, the
 * loader and the parts are cut from the same chunks. Each part holds all that it needs and the shell lacks, so
 * that none waits for a chain of files.
 */
export function classicChunks(): Plugin {
  return {
    name: 'classic-chunks',
    // Last, so that Vite's licence notices see every chunk.
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
        const factories = new Map(chunks.map((chunk) => [chunk, factoryOf(chunk)]));
        const build = createHash('sha256')
          .update([...factories.values()].join())
          .digest('hex')
          .slice(0, 8);

        const neededBy = (file: string) => {
          const needed = new Set([file, ...(HELD[file] ?? []).map(fileOf)]);
          for (const name of needed) for (const other of (bundle[name] as Chunk).imports) needed.add(other);
          return [...needed].map((name) => bundle[name] as Chunk);
        };
        // Base64 among code costs more in gzip than the two apart.
        const tableOf = (held: Chunk[]) =>
          `{${held
            .toSorted((first, second) => Number(isPictures(first)) - Number(isPictures(second)))
            .map((chunk) => factories.get(chunk))
            .join()}}`;

        const files = new Map<string, string>();
        for (const entry of [SCRIPT, LOADER]) {
          const call = `(${sourceOf(runChunks)})("${build}","./${entry}",${tableOf(neededBy(entry))});`;
          files.set(entry, `${COMPILE_HINT}\n${BANNER}\n${call}\n`);
        }
        const inLoader = neededBy(LOADER);
        const inShell = [...inLoader, ...neededBy(fileOf('shell'))];
        const inModes = Object.entries(HELD).flatMap(([file, parts]) =>
          file === SCRIPT ? [] : parts.map(fileOf),
        );
        for (const part of new Set(chunks.flatMap(({ dynamicImports }) => dynamicImports))) {
          if (inModes.includes(part)) continue;
          const present = part === fileOf('shell') ? inLoader : inShell;
          const table = tableOf(neededBy(part).filter((chunk) => !present.includes(chunk)));
          files.set(part, `${BANNER}\n;(${sourceOf(offerChunks)})("${build}",${table});\n`);
        }
        for (const chunk of chunks) {
          if (files.has(chunk.fileName)) chunk.code = files.get(chunk.fileName)!;
          else Reflect.deleteProperty(bundle, chunk.fileName);
        }
      },
    },
  };
}

const isPictures = ({ name }: Chunk) => name.endsWith('pictures');
