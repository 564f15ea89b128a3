import { build, type Plugin, type Rolldown } from 'vite';
import { SYNTAX_TARGET } from '../browsers.js';

const SUFFIX = '?portable';

/**
 * `import program from './x.ts?portable'` gives a function that refers to nothing outside itself and
 * returns the exports of x.ts. Its source text can start a worker, and the page can call it where
 * workers are forbidden, so the script carries that code once.
 */
export function portableModules(): Plugin {
  return {
    name: 'portable-modules',
    enforce: 'pre',
    async load(id) {
      if (!id.endsWith(SUFFIX)) return undefined;
      const [bundle] = (await build({
        configFile: false,
        logLevel: 'warn',
        build: {
          write: false,
          target: SYNTAX_TARGET,
          lib: { entry: id.slice(0, -SUFFIX.length), formats: ['iife'], name: 'program' },
        },
      })) as Rolldown.RolldownOutput[];
      const { code, moduleIds } = bundle!.output[0];
      for (const file of moduleIds) if (!file.startsWith('\0')) this.addWatchFile(file);
      return `export default function () {\n${code}\nreturn program;\n}`;
    },
  };
}
