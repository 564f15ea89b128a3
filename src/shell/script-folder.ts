const script = typeof document === 'undefined' ? null : document.currentScript;

/** The URL of the folder that the classic script came from. A module that an app bundled has none. */
export const scriptFolder =
  script && 'src' in script && /^(https?|file):/.test(script.src) ? new URL('.', script.src).href : undefined;
