import { Profile } from '../../../src/shell/storage/profile.ts';
import { Store } from '../../../src/shell/storage/store.ts';

/** A browser's storage. `room` is how many keys fit, and `refusals` counts the warnings that something did not. */
export function newBrowser(stored = {}) {
  const storageOf = (items, isFull) => ({
    get length() {
      return items.size;
    },
    key: (index) => [...items.keys()][index],
    getItem: (key) => items.get(key) ?? null,
    setItem(key, text) {
      if (isFull(key)) throw new Error('Full');
      items.set(key, text);
    },
    removeItem: (key) => items.delete(key),
  });
  const items = new Map(Object.entries(stored));
  const browser = {
    items,
    room: Infinity,
    refusals: 0,
    /** The profile of a new tab. */
    openTab(isAllowed = () => true) {
      const lasting = storageOf(items, (key) => !items.has(key) && items.size >= browser.room);
      const tab = storageOf(new Map(), () => false);
      const store = new Store((lifetime) => (!isAllowed() ? undefined : lifetime === 'tab' ? tab : lasting));
      return new Profile(store, { grew: () => undefined, refused: () => browser.refusals++ });
    },
  };
  return browser;
}
