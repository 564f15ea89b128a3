import type { Plugin } from 'vite';

const GLOBAL = /\b(?:\w+\.)?(litPropertyMetadata|(?:reactiveElement|litHtml|litElement)Versions)\b/g;

/** Drops the indentation of the shell's templates, none of which shows white space as it is. */
export function litWithoutIndents(): Plugin {
  return {
    name: 'lit-without-indents',
    transform(code, id) {
      return /src\/shell\/.+\.ts$/.test(id) && code.includes('html`')
        ? code.replace(/\n\s+/g, '\n')
        : undefined;
    },
  };
}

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
