/**
 * Runs the classic script's own code, and fetches the files beside it when they are first imported.
 * Each of those is a classic script too, so it loads without CORS and from `file://`. It hands its
 * chunks to the script element that loaded it, so no global is needed. The build pastes this function in.
 *
 * @typedef {(require: (name: string) => object, exports: object, importChunk: (name: string) => Promise<object>) => void} Factory
 * @param {string} build Tells the files of one build from those of another.
 * @param {string} entry
 * @param {Record<string, Factory>} factories The code of each chunk that has arrived, by its name.
 */
export function runWithChunks(build, entry, factories) {
  const { nonce } = /** @type {HTMLScriptElement | null} */ (document.currentScript) ?? {};
  /** @type {Record<string, object>} */
  const modules = {};
  /** @type {Record<string, Promise<unknown> | undefined>} */
  const loading = {};
  /** @type {{ createScriptURL(url: string): string } | undefined} */
  let policy;

  /** A chunk runs once, even if several files have brought it. @param {string} name @returns {object} */
  function run(name) {
    if (!modules[name]) factories[name]?.(run, (modules[name] = {}), importChunk);
    return modules[name] ?? {};
  }

  /** @param {string} name */
  async function importChunk(name) {
    if (!factories[name])
      await (loading[name] ??= fetchFile(name).finally(() => (loading[name] = undefined)));
    return run(name);
  }

  /** @param {string} name */
  function fetchFile(name) {
    return new Promise((resolve, reject) => {
      const folder = /** @type {{ scriptFolder(): string | undefined }} */ (run(entry)).scriptFolder();
      if (!folder) throw new Error(`the folder of ${name.slice(2)} is not known`);
      const url = new URL(name, folder).href;
      const script = Object.assign(document.createElement('script'), { nonce });
      script.addEventListener(build, (event) =>
        resolve(Object.assign(factories, /** @type {CustomEvent} */ (event).detail)),
      );
      for (const [type, problem] of Object.entries({ load: 'of another version', error: 'missing' })) {
        script.addEventListener(type, () => {
          script.remove();
          reject(new Error(`${url} is ${problem}`));
        });
      }
      // A page that demands Trusted Types takes a script's address only from a policy.
      const { trustedTypes } =
        /** @type {{ trustedTypes?: { createPolicy(name: string, rules: typeof policy): typeof policy } }} */ (
          window
        );
      const rules = { createScriptURL: String };
      policy ??= trustedTypes?.createPolicy('maze-dig-game', rules) ?? rules;
      script.src = policy.createScriptURL(`${url}?${build}`);
      document.head.append(script);
    });
  }

  run(entry);
}
