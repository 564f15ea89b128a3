import { expect, it } from 'vitest';
import { expectPlayable, FIELD, tag, visit } from './support/site.ts';

it('200 mounts and unmounts leave no listener, worker, timer or context behind', async () => {
  const page = await visit(tag('', FIELD));
  await expectPlayable(page);
  await page.evaluate(() => games()[0].remove());
  const session = await page.context().newCDPSession(page);
  const countListeners = async () => {
    await session.send('HeapProfiler.collectGarbage');
    return (await session.send('Memory.getDOMCounters')).jsEventListeners;
  };
  const listeners = await countListeners();
  await page.evaluate(async () => {
    window.gone = [];
    for (let count = 0; count < 200; count++) {
      const game = document.createElement('maze-dig-game');
      Object.assign(game, { seed: count, difficulty: count % 10 ? 'auto' : 'hard' });
      document.body.append(game);
      // Some go before they have started, some in mid-search, and some in mid-play.
      if (count % 10 === 0) await new Promise((resolve) => setTimeout(resolve, 5));
      if (count % 4 === 1) await game.ready;
      if (count % 2 === 1) game.focus();
      game.play('RDLU');
      game.remove();
      gone.push(new WeakRef(game));
    }
  });
  const leftOver = () =>
    page.evaluate(() => [
      probe.workers.size,
      probe.timers.size,
      liveContexts(),
      probe.audio.filter(({ state }) => state !== 'closed').length,
    ]);
  await expect.poll(leftOver).toEqual([0, 0, 0, 0]);
  await page.evaluate(() => (probe.gl.length = 0));
  await expect.poll(countListeners).toBeLessThanOrEqual(listeners + 25);
  expect(await page.evaluate(() => gone.filter((game) => game.deref()).length)).toBeLessThanOrEqual(1);
});
