import minifyLiterals from '@lit-labs/rollup-plugin-minify-html-literals';
import type { Plugin } from 'vite';

const GLOBAL = /\b(?:\w+\.)?(litPropertyMetadata|(?:reactiveElement|litHtml|litElement)Versions)\b/g;

/** Lit's own minifier. It leaves one space where there was any, so that no two words are joined, and SVG's `/>`. */
export const litTemplates = (): Plugin => ({
  ...(minifyLiterals({
    include: 'src/**/*.ts',
    failOnError: true,
    options: { minifyOptions: { conservativeCollapse: true, keepClosingSlash: true } },
  }) as unknown as Plugin),
  enforce: 'pre',
});

/** Lit notes its versions and metadata on `window`. A copy that is bundled keeps them to itself. */
export function litWithoutGlobals(): Plugin {
  return {
    name: 'lit-without-globals',
    transform(code, id) {
      if (!/node_modules\/@?lit/.test(id) || code.search(GLOBAL) < 0) return undefined;
      return `const litGlobals = {};${code.replace(GLOBAL, 'litGlobals.$1')}`;
    },
  };
}
