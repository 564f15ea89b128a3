import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { generate } from '../../src/games/dig/api.ts';
import { encodeRecording } from '../../src/replay/code.ts';
import { runOf } from '../unit/support/recordings.ts';
import * as site from './support/site.ts';
import { button, FIELD, movesOf, play, ready, reload, stateOf, tag, visit } from './support/site.ts';
import { fillStorage, stored } from './support/storage.ts';

const PACK = '@*X\n---\n@*.X\n---\n@.*.X\n---\n@..*..X';
const heard = (page, name) =>
  page.evaluate((name) => events.filter((event) => event.name === name).map(({ detail }) => detail), name);
const set = (page, attributes) =>
  page.evaluate((attributes) => Object.assign(games()[0], attributes).ready, attributes);
const comeBack = (page) => page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));

async function win(page, levels) {
  for (let level = 0; level < levels; level++) {
    await play(page, 'RRRRRR');
    await reload(page);
  }
}

async function tabBeside(page) {
  const tab = await site.newTab({ beside: page });
  await tab.goto(page.url());
  await ready(tab);
  return tab;
}

/** Makes a move in each of many small games. */
const dabble = (page, count) =>
  page.evaluate(async (count) => {
    const game = document.body.appendChild(document.createElement('maze-dig-game'));
    for (let index = 0; index < count; index++) {
      game.innerHTML = `<script type="text/plain">title: Dabble ${index}\n\n@..X</script>`;
      await Promise.resolve();
      await game.ready;
      game.play('R');
    }
    game.remove();
  }, count);

describe('a run is not evicted', () => {
  it('by any number of other games, while there is room', async () => {
    const page = await visit(tag('', PACK));
    await win(page, 2);
    await dabble(page, 61);
    await reload(page);
    expect(await stateOf(page)).toMatchObject({ level: 3, score: 2 });
  });

  it('for a game with no level won, even when storage is full', async () => {
    const page = await visit(tag('', PACK));
    await win(page, 1);
    await fillStorage(page);
    await dabble(page, 2);
    await reload(page);
    expect(await stateOf(page)).toMatchObject({ level: 2, score: 1 });
  });

  it.each(['dig', 'dodge'])('by trials of %s, which store nothing', async (mode) => {
    const page = await visit(tag(`mode="${mode}" storage="off"`, '@*X'));
    await play(page, mode === 'dig' ? 'R' : 'R5');
    await page.evaluate(() => Object.assign(games()[0], { replay: games()[0].replayCode(), storage: 'on' }));
    await button(page, 'try').click();
    await ready(page);
    const before = await stored(page);
    await play(page, mode === 'dig' ? 'RR' : 'R9000');
    expect(await stateOf(page)).not.toMatchObject({ score: 0, status: 'playing' });
    expect(await stored(page)).toEqual(before);
  });
});

describe('full storage', () => {
  it('is made room in, among games that were hardly played', async () => {
    const page = await visit(tag('', PACK));
    await dabble(page, 12);
    await fillStorage(page);
    await win(page, 2);
    await play(page, 'R');
    expect(await stateOf(page)).toMatchObject({ level: 3, score: 2 });
    expect(await heard(page, 'error')).toEqual([]);
    expect(await page.evaluate(() => JSON.stringify(localStorage).includes('Dabble'))).toBe(true);
  });

  it.each([
    ['dig', 'R'],
    ['classic', 'W'],
    ['dodge', 'R5'],
    ['quest', 'R5'],
  ])('is told once, to the player and the page, in %s', async (mode, move) => {
    const page = await visit(tag(`mode="${mode}"`, mode === 'dig' ? FIELD : undefined));
    await fillStorage(page);
    for (let count = 0; count < 3; count++) await play(page, move);
    expect((await heard(page, 'error')).map(({ code }) => code)).toEqual(['not-saved']);
    expect(await page.getByRole('alert').innerText()).toContain('cannot be saved');
  });

  it('is no concern with storage="off"', async () => {
    const page = await visit(tag('storage="off"', FIELD));
    await fillStorage(page);
    await play(page, 'R');
    expect(await heard(page, 'error')).toEqual([]);
  });
});

describe('two tabs', () => {
  async function staleAndFurther() {
    const further = await visit(tag('', PACK));
    await play(further, 'R');
    const stale = await tabBeside(further);
    await win(further, 2);
    return { further, stale };
  }

  it('leave the further run to resume, whatever was played last and whatever the clock says', async () => {
    const { stale } = await staleAndFurther();
    await stale.clock.setFixedTime('2099-01-01');
    await play(stale, 'L');
    expect(await stateOf(await tabBeside(stale))).toMatchObject({ level: 3 });
    await reload(stale);
    expect(await stateOf(stale)).toMatchObject({ level: 3 });
  });

  it('catch up when they are returned to', async () => {
    const { further, stale } = await staleAndFurther();
    await comeBack(stale);
    await ready(stale);
    expect(await stateOf(stale)).toEqual(await stateOf(further));
    expect((await heard(stale, 'score')).at(-1).score).toBe(2);
  });

  it('leave a new game to resume, though the old run is then moved in', async () => {
    const { further, stale } = await staleAndFurther();
    await stale.evaluate(() => games()[0].newGame() ?? games()[0].ready);
    await play(further, 'R');
    expect(await stateOf(await tabBeside(stale))).toMatchObject({ level: 1, moves: 0 });
    await win(further, 1);
    expect(await stateOf(await tabBeside(stale))).toMatchObject({ level: 4 });
  });

  it('do the same in real time', async () => {
    const further = await visit(tag('mode="quest" seed="1"'));
    await play(further, '.30');
    const [stale, returned] = [await tabBeside(further), await tabBeside(further)];
    await play(further, '.300');
    await play(stale, '.1');
    await comeBack(returned);
    await ready(returned);
    const later = await tabBeside(further);
    expect([(await stateOf(returned)).ticks, (await stateOf(later)).ticks]).toEqual([330, 330]);
  });
});

describe('a death with assist="off"', () => {
  it('stays final on a page that has undo', async () => {
    const page = await visit(tag('assist="off"', '@*!X'));
    await play(page, 'RR');
    await page.goto(site.publish(site.SCRIPT + tag('', '@*!X')));
    await ready(page);
    await page.evaluate(() => games()[0].undo());
    expect(await stateOf(page)).toMatchObject({ status: 'dead', score: 1 });
    expect(await page.locator('[data-command=undo]').count()).toBe(0);
  });
});

describe('a level file keeps its run and its scores', () => {
  async function wonTwoOf(name) {
    const page = await visit(tag(`src="${site.site.put(name, PACK)}"`));
    await win(page, 2);
    return page;
  }

  it('through a new query, a new name and added levels', async () => {
    const page = await wonTwoOf('k.txt');
    await set(page, { src: 'k.txt?v=2' });
    await play(page, 'R');
    site.site.put('k.txt', `@X\n---\n${PACK}`);
    await set(page, { src: 'k.txt?v=3' });
    expect(await stateOf(page)).toMatchObject({ level: 4, moves: 1, score: 2 });
    await set(page, { src: site.site.put('k.3fa2.txt', `@X\n---\n${PACK}`) });
    expect(await stateOf(page)).toMatchObject({ level: 4, moves: 1, score: 2 });
    expect(await site.scoreRows(page)).toEqual(['1. Digger 2 2']);
  });

  it('apart from another pack at the same path', async () => {
    const page = await wonTwoOf('levels.txt');
    site.site.put('levels.txt', '@*X\n---\n@:X\n---\n@::X');
    await set(page, { src: 'levels.txt?id=2' });
    expect(await stateOf(page)).toMatchObject({ level: 1, score: 0 });
  });

  it('when it is inline, and is indented otherwise or added to', async () => {
    const page = await visit(tag('', PACK));
    await win(page, 1);
    const changed = `${PACK}\n---\n@X`.replace(/^/gm, '  ');
    await page.evaluate((text) => void (games()[0].firstChild.textContent = text), changed);
    await ready(page);
    expect(await stateOf(page)).toMatchObject({ level: 2, score: 1 });
  });
});

describe('New game', () => {
  it('asks on the first level, once a move has been made', async () => {
    const page = await visit(tag('', FIELD));
    await play(page, 'RRD');
    await button(page, 'menu').click();
    await button(page, 'give-up').click();
    expect(await site.textOf(page, '.card')).toContain('Give up this run?');
    expect(await movesOf(page)).toBe(3);
  });
});

describe('names', () => {
  const DEADLY = '@*!X';
  const closePage = (page) => page.keyboard.press('Escape');

  async function typeName(page, name) {
    await site.scoreRows(page);
    await page.locator('input').last().fill('');
    await page.locator('input').last().pressSequentially(name);
    await closePage(page);
  }

  it('go on the score just made, though a new game has begun', async () => {
    const page = await visit(tag('', DEADLY));
    await play(page, 'RR');
    await page.evaluate(() => games()[0].newGame() ?? games()[0].ready);
    await typeName(page, 'Ada');
    expect(await site.scoreRows(page)).toEqual(['1. Ada 1 1']);
  });

  it("leave the last player's entry alone, unless the next one claims it", async () => {
    const page = await visit(tag('mode="dodge" seed="1" level="9"'));
    await page.locator('input').fill('Ada');
    await play(page, 'R20000');
    await page.waitForSelector('.at-over');
    await typeName(page, 'Bob');
    expect(await site.scoreRows(page)).toEqual([expect.stringContaining('Ada')]);
    await page.getByRole('button', { name: 'Put this name' }).click();
    expect(await page.locator('td.player').allInnerTexts()).toEqual(['1. Bob']);
  });

  it("on dodge's first screen leave the last player's nameless score alone", async () => {
    const page = await visit(tag('mode="dodge" seed="1" level="9"'));
    await play(page, 'R20000');
    await reload(page);
    await page.locator('input').fill('Bob');
    await play(page, '.1');
    expect(await page.locator('.ranking bdi').allInnerTexts()).toEqual(['Digger']);
  });

  it('are shared by two widgets', async () => {
    const page = await visit(tag('', FIELD) + tag('', DEADLY));
    await typeName(page, 'Ada');
    await play(page, 'RR', 1);
    await page.locator('.card [data-command=scores]').click();
    expect(await page.locator('td.player').allInnerTexts()).toEqual(['1. Ada']);
  });
});

describe("the player's mute", () => {
  const sounds = (page) => page.evaluate(() => games().map((game) => game.sound));

  it('reaches every widget and tab, and lifting it leaves a silent widget silent', async () => {
    const page = await visit(tag('', FIELD) + tag('', FIELD) + tag('sound="off"', FIELD));
    const other = await tabBeside(page);
    await button(page, 'sound').click();
    expect(await sounds(page)).toEqual(['off', 'off', 'off']);
    await expect.poll(() => sounds(other)).toEqual(['off', 'off', 'off']);
    await button(page, 'sound').click();
    expect(await sounds(page)).toEqual(['on', 'on', 'off']);
  });

  it.each([['property', () => void (games()[0].sound = 'on')]])(
    "is reported after a reload, and lifted by the page's own switch on the %s",
    async (_, turnOn) => {
      const page = await visit(tag('sound="on"', FIELD));
      await button(page, 'sound').click();
      await reload(page);
      expect(await sounds(page)).toEqual(['off']);
      await page.evaluate(turnOn);
      expect([await sounds(page), await button(page, 'sound').getAttribute('title')]).toEqual([
        ['on'],
        'Mute',
      ]);
      await reload(page);
      expect(await sounds(page)).toEqual(['on']);
    },
  );
});

describe('scores', () => {
  it('are announced when another game or a failure changes them', async () => {
    const page = await visit(tag('seed="42"'));
    await play(page, generate({ seed: '42' }).solution);
    const { score } = await stateOf(page);
    await page.evaluate(() => void (events.length = 0));
    for (const change of [{ seed: '43' }, { seed: '42' }, { src: 'missing.txt' }]) await set(page, change);
    expect((await heard(page, 'score')).map((detail) => detail.score)).toEqual([0, score, 0]);
  });

  it('are not announced for a replay', async () => {
    const page = await visit(tag('', '@*.X'));
    await play(page, 'R');
    await set(page, { replay: encodeRecording(runOf([{ text: '@X', moves: 'R' }])) });
    await set(page, { replay: null });
    expect(await heard(page, 'score')).toHaveLength(1);
  });

  it('have a table for each starting level, and those stored without one show where they could belong', async () => {
    const sample = JSON.parse(readFileSync('tests/fixtures/dodge-storage-1.json', 'utf8'));
    const before = `Object.assign(localStorage, ${JSON.stringify(sample.localStorage)})`;
    const page = await visit(tag('mode="dodge" seed="1" level="20"'), { before });
    const ranking = () => page.locator('.ranking li').allInnerTexts();
    expect(await ranking()).toEqual([]);
    await play(page, 'R20000');
    await expect.poll(ranking).toHaveLength(1);
    await set(page, { level: 1 });
    expect(await ranking()).toEqual([expect.stringMatching(/Ada\s*294/)]);
  });
});
