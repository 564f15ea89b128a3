import { chmodSync, cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { defineConfig, perEnvironmentPlugin, type EnvironmentOptions } from 'vite';
import { CSS_TARGET, SYNTAX_TARGET } from './scripts/browsers.js';
import { asciiOnly } from './scripts/build/ascii-plugin.ts';
import { boardScript, boardTexts } from './scripts/build/board-script.ts';
import { chunkFileName, chunkGroups, classicChunks, LOADER, SCRIPT } from './scripts/build/chunks-plugin.ts';
import { devSite } from './scripts/build/dev-plugin.ts';
import { kaboomAsGuest } from './scripts/build/kaboom-plugin.ts';
import { litTemplates, litWithoutGlobals } from './scripts/build/lit-plugin.ts';
import { BANNER } from './scripts/build/notices.ts';
import { plainLiterals } from './scripts/build/plain-literals.ts';
import { smallerPngs } from './scripts/build/png-plugin.ts';
import { portableModules } from './scripts/build/portable-plugin.ts';
import { sizeBudget } from './scripts/build/size-plugin.ts';

/** The classic scripts. Unlike modules, they work from another origin without CORS, and from `file://`. */
const SCRIPTS = {
  [SCRIPT]: 'src/script.ts',
  [LOADER]: 'src/loader/main.ts',
  'maze-dig-board.js': 'src/board.ts',
  'embed.js': 'src/embed/embed.ts',
  'editor.js': 'src/editor/main.ts',
};

/** What goes into dist as it is. */
const COPIES = {
  'embed.html': 'src/embed/embed.html',
  'editor.html': 'src/editor/editor.html',
  levels: 'levels',
  skins: 'demo/skins',
};

const { exports, dependencies } = JSON.parse(readFileSync('package.json', 'utf8')) as {
  exports: Record<string, string | { types: string; default: string }>;
  dependencies: Record<string, string>;
};

/** The modules in dist/lib: the command line, and each export of the package, whose types name its source. */
const MODULES: Record<string, string> = { cli: 'src/cli/main.ts' };
for (const entry of Object.values(exports)) {
  if (typeof entry === 'string') continue;
  MODULES[basename(entry.default, '.js')] = entry.types.replace(/^\.\/dist\/types\/(.+)\.d\.ts$/, '$1.ts');
}

/** The one-file script and the loader, with a file beside them for each part that is fetched on first use. */
const game: EnvironmentOptions = {
  build: {
    lib: {
      entry: { [SCRIPT]: SCRIPTS[SCRIPT], [LOADER]: SCRIPTS[LOADER] },
      formats: ['cjs'],
      fileName: (_, name) => name,
    },
    license: { fileName: 'LICENSE.txt' },
    rolldownOptions: {
      preserveEntrySignatures: 'allow-extension',
      output: {
        minifyInternalExports: true,
        generatedCode: { symbols: false },
        chunkFileNames: chunkFileName,
        codeSplitting: chunkGroups(),
      },
    },
  },
};

const wholeScript = (file: keyof typeof SCRIPTS): EnvironmentOptions => ({
  consumer: 'client',
  build: {
    lib: { entry: SCRIPTS[file], formats: ['iife'], name: 'unused', fileName: () => file },
    rolldownOptions: { output: { postBanner: BANNER } },
  },
});

const library: EnvironmentOptions = {
  consumer: 'client',
  build: {
    outDir: 'dist/lib',
    lib: { entry: MODULES, formats: ['es'] },
    rolldownOptions: {
      // An app shares its own copy of a dependency, and Node gets the build of Lit that needs no DOM.
      external: [/^node:/, ...Object.keys(dependencies).map((name) => new RegExp(`^${name}(/|$)`))],
      output: { chunkFileNames: 'chunks/[name]-[hash].js' },
    },
  },
};

export default defineConfig(({ command, isPreview }) => {
  const port = Number(process.env.PORT ?? 5173);
  if (isPreview) return { appType: 'mpa', build: { outDir: 'out/site' }, preview: { port } };
  const plugins = [kaboomAsGuest(), portableModules(), boardTexts()];
  if (command === 'serve') {
    return {
      appType: 'mpa',
      server: { port },
      plugins: [...plugins, devSite(SCRIPTS, COPIES)],
      optimizeDeps: { entries: Object.values(SCRIPTS) },
    };
  }
  // Whatever the caller's environment, or Lit's development build would be bundled.
  process.env.NODE_ENV = 'production';
  return {
    base: './',
    logLevel: 'warn',
    plugins: [
      ...plugins,
      litWithoutGlobals(),
      litTemplates(),
      asciiOnly(),
      { ...smallerPngs(), applyToEnvironment: ({ name }) => name === 'client' || name === 'board' },
      perEnvironmentPlugin('game', ({ name }) => name === 'client' && classicChunks()),
      plainLiterals(),
      sizeBudget(),
    ],
    build: {
      target: SYNTAX_TARGET,
      cssTarget: CSS_TARGET,
      emptyOutDir: false,
      rolldownOptions: { checks: { bundlerTimings: false } },
    },
    environments: {
      client: game,
      board: boardScript(SCRIPTS['maze-dig-board.js']),
      embed: wholeScript('embed.js'),
      editor: wholeScript('editor.js'),
      library,
    },
    builder: {
      async buildApp(builder) {
        rmSync('dist', { recursive: true, force: true });
        for (const environment of Object.values(builder.environments)) await builder.build(environment);
        for (const [name, source] of Object.entries(COPIES))
          cpSync(source, `dist/${name}`, { recursive: true });
        const notices = ['LICENSE', 'dist/LICENSE.txt'].map((file) => readFileSync(file, 'utf8'));
        writeFileSync('dist/LICENSE.txt', notices.join('\n'));
        chmodSync('dist/lib/cli.js', 0o755);
      },
    },
  };
});
