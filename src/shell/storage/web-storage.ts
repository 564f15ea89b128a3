import { readAttribute } from '../attributes.ts';

type Lifetime = 'lasting' | 'tab';

/** May throw, and gives undefined while storage is turned off. */
export type OpenStorage = (lifetime: Lifetime) => Storage | undefined;

/** The browser's storage, for as long as the element's `storage` attribute allows it. */
export const storageOf =
  (element: Element): OpenStorage =>
  (lifetime) => {
    if (!readAttribute(element, 'storage')) return undefined;
    return lifetime === 'tab' ? sessionStorage : localStorage;
  };

/** The one reader and writer of Web Storage. It never throws, though storage may be off, missing or full. */
export class WebStorage {
  /** What all of its keys begin with. */
  readonly prefix: string;
  readonly #open: OpenStorage;

  constructor(open: OpenStorage, scope = '') {
    this.#open = open;
    this.prefix = `maze-dig:${scope}`;
  }

  /** Whether the page allows storage. The browser may still refuse it. */
  get allowed(): boolean {
    try {
      return this.#open('lasting') !== undefined;
    } catch {
      return true;
    }
  }

  keys(prefix: string, lifetime?: Lifetime): string[] {
    const keys = this.#try(
      (storage) => Array.from({ length: storage.length }, (_, at) => storage.key(at)),
      lifetime,
    );
    return (keys ?? []).flatMap((key) =>
      key?.startsWith(this.prefix + prefix) ? [key.slice(this.prefix.length)] : [],
    );
  }

  /** The text under a key, whether or not it can be understood. */
  raw(key: string, lifetime?: Lifetime): string | undefined {
    return this.#try((storage) => storage.getItem(this.prefix + key), lifetime) ?? undefined;
  }

  /** Stores a text or, without one, removes the key. Returns whether it could. */
  put(key: string, text: string | undefined, lifetime?: Lifetime): boolean {
    return !!this.#try((storage) => {
      if (text === undefined) storage.removeItem(this.prefix + key);
      else storage.setItem(this.prefix + key, text);
      return true;
    }, lifetime);
  }

  #try<Result>(use: (storage: Storage) => Result, lifetime: Lifetime = 'lasting'): Result | undefined {
    try {
      const storage = this.#open(lifetime);
      return storage && use(storage);
    } catch {
      return undefined;
    }
  }
}
