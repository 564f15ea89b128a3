// Fetches the files beside a classic script. In the package, an app's own bundler does this.
import { scriptFolder } from './script-folder.ts';
import { after } from './timing.ts';
import { trustedUrl } from './trusted-url.ts';

/** How long any file may take. */
export const TIMEOUT_MS = 20_000;

/** A file that did not come. It is `outdated` if the site has deployed another version since the script was cached. */
export class FileError extends Error {
  constructor(
    message: string,
    readonly outdated = false,
  ) {
    super(message);
  }
}

interface Runtime {
  /** Tells the files of one build from those of another. */
  readonly build: string;
  /** Whether a file's code is here, however it came. */
  readonly has: (file: string) => boolean;
}

const nonce = typeof document === 'undefined' ? '' : document.currentScript?.nonce;
const fetching = new Map<string, Promise<void>>();
let runtime: Runtime | undefined;
let timeouts = 0;

/** Called by the chunk runtime, which gets the function that brings a file. */
export function connectFiles(given: Runtime): typeof bring {
  runtime = given;
  return bring;
}

/** Starts fetching a mode or a language that will be imported. A failure is reported by that import. */
export function prefetch(name: string): void {
  if (runtime) bring(`maze-dig-game-${name}.js`).catch(() => undefined);
}

async function bring(file: string): Promise<void> {
  // A file that was put in front of the script hands over its code at this moment.
  await customElements.whenDefined('maze-dig-game');
  if (runtime!.has(file)) return;
  const job = fetching.get(file) ?? fetchInTime(file).finally(() => fetching.delete(file));
  fetching.set(file, job);
  await job;
}

async function fetchInTime(file: string): Promise<void> {
  const done = new AbortController();
  const late = new Promise<never>((_, reject) =>
    after(TIMEOUT_MS, done.signal, () => {
      timeouts++;
      reject(new FileError(`${file} took too long to arrive`));
    }),
  );
  await Promise.race([fromOwnTagOrFolder(file, done.signal), late]).finally(() => done.abort());
}

/** A file may have a script tag of its own, anywhere in a page that is still loading, and under any address. */
async function fromOwnTagOrFolder(file: string, signal: AbortSignal): Promise<void> {
  const ownTags = new Promise<void>((resolve) => {
    const check = () => (runtime!.has(file) || document.readyState === 'complete') && resolve();
    for (const type of ['load', 'readystatechange'])
      document.addEventListener(type, check, { capture: true, signal });
    check();
  });
  if (document.querySelector(`script[src$="${file}"]`)) await ownTags;
  const error = runtime!.has(file) ? undefined : await fromFolder(file);
  if (!error) return;
  await ownTags;
  if (!runtime!.has(file)) throw error;
}

/** A classic script loads without CORS, and from `file://`. Resolves to what went wrong, if anything. */
function fromFolder(file: string): Promise<FileError | undefined> {
  const folder = scriptFolder();
  if (!folder) return Promise.resolve(new FileError(`the folder of ${file} is not known`));
  return new Promise((resolve) => {
    const url = folder + file;
    const script = Object.assign(document.createElement('script'), { nonce });
    script.onload = script.onerror = (event) => {
      const isOther = (event as Event).type === 'load';
      const problem = isOther ? 'of another version' : 'missing';
      script.remove();
      resolve(runtime!.has(file) ? undefined : new FileError(`${url} is ${problem}`, isOther));
    };
    // A browser would queue a second request behind a stalled one to the same address.
    script.src = trustedUrl(`${url}?${runtime!.build}${timeouts ? `.${timeouts}` : ''}`);
    document.head.append(script);
  });
}
