/**
 * Runs the classic script's own code, and fetches the chunks beside it when they are first imported.
 * A chunk is a classic script too, so it loads without CORS and from `file://`. It hands its code to
 * the script element that loaded it, so no global is needed. The build pastes this function in.
 *
 * @typedef {(require: (name: string) => object, exports: object, importChunk: (name: string) => Promise<object>) => void} Factory
 * @param {string} build Tells the files of one build from those of another.
 * @param {string} entry
 * @param {Factory} main
 */
export function runWithChunks(build, entry, main) {
  const { src, nonce } = /** @type {HTMLScriptElement | null} */ (document.currentScript) ?? {};
  /** @type {Record<string, object>} */
  const modules = {};
  /** @type {Record<string, Promise<object> | undefined>} */
  const loading = {};

  /** @param {string} name @param {Factory} factory */
  function run(name, factory) {
    const exports = (modules[name] = {});
    factory((needed) => modules[needed] ?? {}, exports, importChunk);
    return exports;
  }

  /** @param {string} name @returns {Promise<object>} */
  function importChunk(name) {
    const loaded = modules[name];
    if (loaded) return Promise.resolve(loaded);
    return (loading[name] ??= fetchChunk(name)
      .then(async ([needs, factory]) => (await Promise.all(needs.map(importChunk)), run(name, factory)))
      .finally(() => (loading[name] = undefined)));
  }

  /** @param {string} name @returns {Promise<[string[], Factory]>} */
  function fetchChunk(name) {
    return new Promise((resolve, reject) => {
      const script = Object.assign(document.createElement('script'), { nonce });
      script.addEventListener(build, (event) => resolve(/** @type {CustomEvent} */ (event).detail));
      for (const [type, problem] of Object.entries({ load: 'of another version', error: 'missing' })) {
        script.addEventListener(type, () => {
          script.remove();
          reject(new Error(`${name.slice(2)} is ${problem}`));
        });
      }
      script.src = new URL(`${name}?${build}`, src || document.baseURI).href;
      document.head.append(script);
    });
  }

  run(entry, main);
}
