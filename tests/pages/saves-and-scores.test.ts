import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { generate } from '../../src/games/dig/api.ts';
import * as site from './support/site.ts';
import {
  button,
  expectPlayable,
  FIELD,
  movesOf,
  play,
  ready,
  reload,
  scoreRows,
  stateOf,
  tag,
  visit,
} from './support/site.ts';
import { stored } from './support/storage.ts';

describe('a game resumes', () => {
  it('exactly, with its random seed, its score and its undo history', async () => {
    const page = await visit(tag());
    const { seed } = await stateOf(page);
    await play(page, generate({ seed }).solution);
    await ready(page);
    await play(page, generate({ seed, level: 2 }).solution.slice(0, 6));
    const [atSix, atFive] = await page.evaluate(() => {
      const [game] = games();
      game.restart();
      game.undo();
      return [game.state, game.undo() ?? game.state];
    });
    await reload(page);
    expect(await stateOf(page)).toEqual(atFive);
    expect(atFive).toMatchObject({ level: 2, moves: 5, assisted: true });
    expect(await page.evaluate(() => games()[0].redo() ?? games()[0].state)).toEqual(atSix);
    expect(await page.evaluate(() => games()[0].redo() ?? games()[0].state.moves)).toBe(0);
  });

  it('in the next maze, if the page went during the celebration', async () => {
    const page = await visit(tag('', '@*X\n---\n@::X'));
    await play(page, 'RR');
    await reload(page);
    expect(await stateOf(page)).toMatchObject({ level: 2, score: 1, status: 'playing' });
  });

  it('dead, when death is final', async () => {
    const page = await visit(tag('assist="off"', '@!X'));
    await play(page, 'R');
    await reload(page);
    expect(await site.textOf(page, '.card .title')).toBe('You stepped on a bomb.');
  });

  it('on the same level of a pack that its author has since changed', async () => {
    const page = await visit(tag(`src="${site.site.put('pack.txt', '@*X\n---\n@..X')}"`));
    await play(page, 'RR');
    await ready(page);
    await play(page, 'R');
    site.site.put('pack.txt', '@*X\n---\n@::X\n---\n@X');
    await reload(page);
    expect(await stateOf(page)).toMatchObject({ level: 2, score: 1, rows: ['@::X'] });
  });

  it('from the kept sample of storage format 1, whatever the generator makes today', async () => {
    const sample = JSON.parse(readFileSync('tests/fixtures/storage-1.json', 'utf8'));
    const before = `Object.assign(localStorage, ${JSON.stringify(sample.localStorage)})`;
    const page = await visit(sample.markup, { before });
    expect(await stateOf(page)).toMatchObject(sample.state);
    expect(await page.evaluate(() => games()[0].redo() ?? games()[0].state.moves)).toBe(
      sample.state.moves + 1,
    );
    expect(await button(page, 'sound').getAttribute('title')).toBe('Sound on');
    expect(await scoreRows(page)).toEqual(sample.scores);
  });

  it('when it is moved again before its level file has come back', async () => {
    const page = await visit(tag(`storage="off" src="${site.site.put('moved.txt', FIELD)}"`));
    await play(page, 'RD');
    await page.evaluate(() => {
      for (let move = 0; move < 2; move++) {
        document.body.prepend(games()[0]);
        games()[0].focus();
      }
    });
    await ready(page);
    expect(await movesOf(page)).toBe(2);
  });

  it('never, with storage="off", which keeps nothing', async () => {
    const page = await visit(tag('storage="off"', '@*!X'));
    await button(page, 'sound').click();
    await play(page, 'RR');
    expect(await scoreRows(page)).toEqual(['1. Digger 1 1']);
    await reload(page);
    expect([
      await movesOf(page),
      await page.evaluate(() => localStorage.length + sessionStorage.length),
    ]).toEqual([0, 0]);
  });
});

describe('high scores', () => {
  it('carry names, outlast the page, and keep an unassisted score beside the assisted one', async () => {
    const page = await visit(tag('', '@*!X\n.**.'));
    await play(page, 'RR');
    await button(page, 'scores').click();
    await page.locator('input').pressSequentially('Wade z');
    await page.keyboard.press('Escape');
    await button(page, 'undo').click();
    await play(page, 'DRRU');
    await reload(page);
    expect(await scoreRows(page)).toEqual(['1. Wade z 1 3', '2. Wade z 1 1']);
    expect(await page.locator('tr:has([aria-label=assisted])').allInnerTexts()).toEqual([
      expect.stringMatching(/^1\./),
    ]);
  });
});

describe('storage never stops play', () => {
  it.each([
    ['throws', () => Object.defineProperty(window, 'localStorage', { get: () => null.denied })],
    ['is full', () => (Storage.prototype.setItem = () => null.full)],
  ])('when it %s', async (_, before) => {
    await expectPlayable(await visit(tag('', FIELD), { before }));
  });

  it.each([
    ['rubbish', () => '{"format":1,"run'],
    ['the wrong shape', () => '{"format":1,"savedAt":5,"run":[],"score":"many"}'],
    [
      'a damaged level',
      (text) => text.replace('@', '?').replace('"score"', '"points"').replace('muted', 'quiet'),
    ],
    ['a newer format', (text) => text.replace('"format":1', '"format":2')],
  ])('when it holds %s, which is left as it is', async (_, spoil) => {
    const page = await visit(tag('', '@*!X\n....'));
    await button(page, 'sound').click();
    await play(page, 'RR');
    const spoiled = Object.fromEntries(
      Object.entries(await stored(page)).map(([key, text]) => [key, spoil(text)]),
    );
    expect(Object.keys(spoiled)).toHaveLength(3);
    await page.evaluate((spoiled) => void Object.assign(localStorage, spoiled), spoiled);

    await reload(page);
    await button(page, 'sound').click();
    await play(page, 'DRUR');
    expect(await stateOf(page)).toMatchObject({ moves: 4, status: 'dead' });
    expect(await stored(page)).toMatchObject(spoiled);
    await reload(page);
    expect(await movesOf(page)).toBe(4);
  });
});

describe("nobody erases another's game", () => {
  it('two widgets with the same settings', async () => {
    const page = await visit(tag('', FIELD).repeat(2));
    await play(page, 'R', 0);
    await play(page, 'DDD', 1);
    await reload(page);
    expect([await movesOf(page, 0), await movesOf(page, 1)]).toEqual([1, 3]);
  });

  it('two tabs, which both go on from one save', async () => {
    const first = await visit(tag('', '@.**!X\n....!.'));
    await play(first, 'RR');
    const second = await site.newTab({ beside: first });
    await second.goto(first.url());
    await ready(second);
    await play(first, 'RR');
    await expect.poll(() => stored(second)).toEqual(await stored(first));
    await play(second, 'DRR');
    await second.evaluate(() => games()[0].newGame());
    await play(second, 'RRDRR');
    for (const page of [first, second]) await reload(page);
    expect([await movesOf(first), await movesOf(second)]).toEqual([4, 5]);
    expect(await scoreRows(first)).toEqual(['1. Digger 1 2', '2. Digger 1 1']);
  });
});
