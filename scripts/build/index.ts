import { execSync } from 'node:child_process';
import { chmodSync, copyFileSync, cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { build, type BuildOptions, type Rolldown } from 'vite';
import { classicChunks } from './chunks-plugin.ts';
import { BANNER, licenceText } from './notices.ts';
import { ownCopies } from './own-copies-plugin.ts';

const SCRIPT = 'dist/maze-dig-game.js';
const TARGET_KB = 110;
const MOST_KB = 120;

async function bundle(options: BuildOptions): Promise<void> {
  await build({ logLevel: 'warn', build: { emptyOutDir: false, ...options } });
}

/** Classic scripts work from another origin without CORS, and from `file://`. Modules do not. */
function classicScript(entry: string, file: string): Promise<void> {
  return bundle({
    lib: { entry, formats: ['iife'], name: 'unused', fileName: () => file },
    rolldownOptions: { output: { postBanner: BANNER } },
  });
}

/** A file that is fetched on first use is named for its folder. */
function chunkFileName({ facadeModuleId, moduleIds }: Rolldown.PreRenderedChunk): string {
  const folder = /(\w+)\/\w+\.ts$/.exec(facadeModuleId ?? '')?.[1];
  if (!folder) throw new Error(`Several modes share ${moduleIds.join()}. List it in own-copies-plugin.ts.`);
  return `maze-dig-game.${folder}.js`;
}

/** The game's script, with a file beside it for each part that is fetched on first use. */
async function gameScript(): Promise<void> {
  await build({
    logLevel: 'warn',
    plugins: [ownCopies(), classicChunks()],
    build: {
      emptyOutDir: false,
      lib: { entry: 'src/script.ts', formats: ['cjs'], fileName: () => 'maze-dig-game.js' },
      rolldownOptions: {
        preserveEntrySignatures: false,
        checks: { bundlerTimings: false },
        output: {
          minifyInternalExports: true,
          chunkFileNames: chunkFileName,
        },
      },
    },
  });
}

function modules(): Promise<void> {
  return bundle({
    outDir: 'dist/lib',
    lib: {
      entry: {
        index: 'src/index.ts',
        dig: 'src/games/dig/api.ts',
        slide: 'src/games/slide/api.ts',
        classic: 'src/games/classic/api.ts',
        verify: 'src/replay/verify.ts',
        cli: 'src/cli/main.ts',
      },
      formats: ['es'],
    },
    // Lit stays a dependency: an app shares its own copy, and Node gets the build that needs no DOM.
    rolldownOptions: { external: [/^lit/, /^node:/], output: { chunkFileNames: 'chunks/[name]-[hash].js' } },
  });
}

function describeModules(): void {
  execSync('tsc -p tsconfig.types.json', { stdio: 'inherit' });
  execSync('cem analyze --quiet --outdir dist --config scripts/build/manifest.config.js', {
    stdio: 'inherit',
  });
}

function checkSize(): void {
  const kilobytes = gzipSync(readFileSync(SCRIPT)).length / 1000;
  console.error(`${SCRIPT}: ${kilobytes.toFixed(1)} kB gzip`);
  if (kilobytes > MOST_KB) throw new Error(`${SCRIPT} is past ${MOST_KB} kB gzip. Load something on demand.`);
  if (kilobytes > TARGET_KB) console.error(`That is past the target of ${TARGET_KB} kB.`);
}

rmSync('dist', { recursive: true, force: true });
await gameScript();
await classicScript('src/embed/embed.ts', 'embed.js');
copyFileSync('src/embed/embed.html', 'dist/embed.html');
cpSync('levels', 'dist/levels', { recursive: true });
await classicScript('src/editor/main.ts', 'editor.js');
copyFileSync('src/editor/editor.html', 'dist/editor.html');
writeFileSync('dist/LICENSE.txt', licenceText());
await modules();
chmodSync('dist/lib/cli.js', 0o755);
describeModules();
checkSize();
