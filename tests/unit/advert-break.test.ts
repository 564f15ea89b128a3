import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { takeBreak } from '../../src/embed/portals/break.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** A page that notes who holds it, and whose breaks the test starts and ends. */
function portalPage() {
  const holders = { paused: new Set(), muted: new Set() };
  const hold = (set) => (holder, held) => set[held ? 'add' : 'delete'](holder);
  const page = { pause: hold(holders.paused), mute: hold(holders.muted) };
  return {
    holds: () => Object.keys(holders).filter((name) => holders[name].size > 0),
    request() {
      let start, finish;
      const request = (started) => new Promise<void>((resolve) => ([start, finish] = [started, resolve]));
      const over = takeBreak(page, { mutesOnRequest: false, request });
      return { start, end: () => (finish(), over) };
    },
  };
}

it('gives up on an advert that does not start, and holds the game again if it then does', async () => {
  const { holds, request } = portalPage();
  const advert = request();
  vi.advanceTimersByTime(9_999);
  expect(holds()).toEqual(['paused']);
  vi.advanceTimersByTime(1);
  expect(holds()).toEqual([]);
  advert.start();
  expect(holds()).toEqual(['paused', 'muted']);
  await advert.end();
  advert.start();
  expect([holds(), vi.getTimerCount()]).toEqual([[], 0]);
});

it('gives up on an advert that does not end, whose late end does not cut the next one short', async () => {
  const { holds, request } = portalPage();
  const first = request();
  first.start();
  vi.advanceTimersByTime(89_999);
  expect(holds()).toEqual(['paused', 'muted']);
  vi.advanceTimersByTime(1);
  expect(holds()).toEqual([]);
  request().start();
  await first.end();
  expect(holds()).toEqual(['paused', 'muted']);
});
