import { expect, it } from 'vitest';
import { generate } from '../../src/games/dig/api.ts';
import { verify } from '../../src/replay/verify.ts';
import { detour, pick, win } from './support/levels.ts';
import { button, ready, reload, stateOf, tag, textOf, visit } from './support/site.ts';

it('all 40 mazes lead to the ending, and a star that is fetched later outlasts a reload', async () => {
  const page = await visit(tag('seed="42"'), { fakeClock: true });
  const arrivals = [];
  await win(page, detour(generate({ seed: 42 })));
  for (let level = 2; level <= 40; level++) {
    expect(await stateOf(page)).toMatchObject({ level, status: 'playing' });
    if (level % 8 === 1) arrivals.push(await textOf(page, '.card .title'));
    await page.evaluate((moves) => games()[0].play(moves), generate({ seed: 42, level }).solution);
    await page.clock.fastForward(1600);
    await ready(page);
  }
  expect(arrivals).toEqual(['Timber Mine', 'Sunken Temple', 'Ember Forge', 'Crystal Heart']);
  await page.waitForSelector('.ending canvas');
  expect(await textOf(page, '.page .title')).toBe('The heart of the mountain');
  expect(await textOf(page, '.totals p')).toBe('Levels won: 40. Stars: 119.');
  const { score } = await stateOf(page);

  await button(page, 'levels').click();
  await pick(page, 1);
  await win(page);
  await reload(page);
  expect(await stateOf(page)).toMatchObject({ level: 41, score, progress: Array(40).fill(3) });
  expect(await textOf(page, '.card .title')).toBe('The Endless Deep');
  const code = await page.evaluate(() => games()[0].replayCode());
  expect(await verify(code, { expect: { seed: 42 } })).toMatchObject({ score, genuine: true });
}, 240_000);
