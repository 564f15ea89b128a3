// The build pastes these two functions into the classic scripts. Each must refer to nothing outside itself.

/** @typedef {(require: (name: string) => object, exports: object, importChunk: (name: string) => Promise<object>) => void} Factory */
/** @typedef {Record<string, Factory>} Factories The code of some chunks, by their names. */

/**
 * Runs a script's own chunks, and those that the files beside it offer.
 *
 * @param {string} build Tells the files of one build from those of another.
 * @param {string} entry
 * @param {Factories} factories
 */
export function runChunks(build, entry, factories) {
  /** @type {Record<string, object>} */
  const modules = {};

  /** A chunk runs once, even if several files have brought it. @param {string} name @returns {object} */
  function run(name) {
    if (!modules[name]) factories[name]?.(run, (modules[name] = {}), importChunk);
    return modules[name] ?? {};
  }

  /** @param {string} name */
  async function importChunk(name) {
    if (!factories[name]) await bring(name.slice(2));
    return run(name);
  }

  document.addEventListener('maze-dig-chunks', (event) => {
    const { detail } = /** @type {CustomEvent<{ build: string, factories: Factories }>} */ (event);
    if (detail.build !== build) return;
    Object.assign(factories, detail.factories);
    event.preventDefault();
  });
  const { connectFiles } = /** @type {typeof import('../../src/shell/files.ts')} */ (run(entry));
  const bring = connectFiles({ build, has: (file) => `./${file}` in factories });
}

/**
 * Offers a file's chunks to the script, whichever of the two runs first. An event needs no global.
 *
 * @param {string} build
 * @param {Factories} factories
 */
export function offerChunks(build, factories) {
  const tag = 'maze-dig-game';
  const offer = () => {
    const event = new CustomEvent('maze-dig-chunks', { detail: { build, factories }, cancelable: true });
    if (!document.dispatchEvent(event)) return;
    // The script is of another build, so one of the two was cached before a deploy. A reload would not refresh it.
    for (const { src } of document.scripts) {
      if (src.includes(tag))
        fetch(src, { cache: 'reload', mode: 'no-cors', credentials: 'include', keepalive: true }).catch(
          () => undefined,
        );
    }
  };
  if (customElements.get(tag)) offer();
  else void customElements.whenDefined(tag).then(offer);
}
