import { expect } from 'vitest';
import { tag } from './site.ts';

/** A dig level with no solution on record, whose search takes more than one step. */
export const ROOMY = `..@..\n${`${'O:.:'.repeat(4)}\n${':*:.'.repeat(4)}\n`.repeat(4)}X`;

export const searchedGame = (mode: string) =>
  mode === 'dig' ? tag('', ROOMY) : tag(`mode="${mode}" seed="42" level="9"`);

/** For `before`: notes how each worker ends, in `workerNews`. */
export function watchWorkers() {
  window.workerNews = [];
  window.Worker = class extends Worker {
    constructor(url) {
      super(url);
      for (const type of ['message', 'error']) this.addEventListener(type, () => workerNews.push(type));
    }
  };
  // Every search seems slow, so that it is given to a worker on any machine.
  const now = performance.now.bind(performance);
  let skippedMs = 0;
  performance.now = () => now() + (window.searching ? (skippedMs += 50) : skippedMs);
}

export async function expectHintFromWorker(page) {
  const { verdict } = await page.evaluate(() => {
    window.searching = true;
    return games()[0]
      .hint()
      .finally(() => (window.searching = false));
  });
  expect([verdict, await page.evaluate(() => [...new Set(workerNews)])]).toEqual(['solvable', ['message']]);
}
