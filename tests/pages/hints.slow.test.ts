import { describe, expect, it } from 'vitest';
import { generate } from '../../src/games/dig/api.ts';
import { HINTS } from '../../src/games/dig/generator/hints.ts';
import { parseLevel } from '../../src/games/dig/rules/parse.ts';
import { strings as spanish } from '../../src/languages/es/strings.ts';
import { faultsOf } from './support/audit.ts';
import {
  button,
  focus,
  movesOf,
  PHONE,
  play,
  reload,
  stateOf,
  steadyPicture,
  tag,
  textOf,
  visit,
  walk,
} from './support/site.ts';

/** Digging the soil drops the boulder into the only way to the diamond. */
const TRAP = '##O##\n@.:.X\n#..##\n##*##';
const IDEA = 'Fetch the <b>diamond</b> first.';
const HINTED = `hint: ${IDEA}\n${TRAP}`;
const PIECE = 'This boulder matters. Where will it stop?';
const STILL = { ...PHONE, reducedMotion: 'reduce' };

const inPage = (game: string) => `<main><h1>Dig</h1>${game}</main>`;
const says = (page, words) => expect.poll(() => textOf(page, '[part=message]')).toBe(words);
const heard = (page) => textOf(page, '[role=status]');
const count = (page, selector) => page.locator(selector).count();

describe('Hint', () => {
  it('puts a trail that doubles back into words', async () => {
    const page = await visit(inPage(tag('', '##O#\n@.:#\n##.#\n##!X\n##.#')), STILL);
    await page.evaluate(() => games()[0].hint());
    await expect.poll(() => textOf(page, '[part=message]')).toMatch(/^Hint: .*right.*left.*\.$/);
  });

  it('gives the idea, then the piece, then the moves, to the eye and the ear', async () => {
    const page = await visit(inPage(tag('', HINTED)), STILL);
    expect(await count(page, '.idea')).toBe(0);
    await button(page, 'hint').tap();
    expect([await textOf(page, '.idea'), await heard(page)]).toEqual([IDEA, IDEA]);
    expect((await stateOf(page)).assisted).toBe(true);
    const plain = await steadyPicture(page);

    await button(page, 'hint').tap();
    await says(page, PIECE);
    expect(await heard(page)).toBe(`${PIECE} Row 1, column 3.`);
    expect(await steadyPicture(page)).not.toBe(plain);
    expect(await faultsOf(page)).toEqual([]);

    await button(page, 'hint').tap();
    await says(page, 'Follow the trail.');
    expect([await textOf(page, '.idea'), await heard(page)]).toEqual([
      IDEA,
      expect.stringMatching(/^Hint: right/),
    ]);
  });

  it('names a piece once, and keeps it marked until it moves', async () => {
    const page = await visit(tag('', TRAP));
    await focus(page);
    await page.keyboard.press('h');
    await says(page, PIECE);
    await play(page, 'RDRDU');
    await page.keyboard.press('l');
    expect(await heard(page)).toContain(PIECE);
    await page.keyboard.press('h');
    await says(page, 'Follow the trail.');
    await play(page, 'UR');
    await page.keyboard.press('l');
    expect(await heard(page)).toMatch(/^Exit: right 1/);
  });

  it('goes straight to the moves where there is no idea and nothing to set off', async () => {
    const page = await visit(tag('', '@.*X'));
    await button(page, 'hint').click();
    await says(page, 'Follow the trail.');
  });

  it("translates a generated maze's idea, and keeps it in a save", async () => {
    const { text, solution } = generate({ seed: 'hints', level: 10 });
    const { hint } = parseLevel(text);
    const [idea] = Object.entries(HINTS).find(([, words]) => words === hint);
    const page = await visit(tag('seed="hints" level="10"'));
    await play(page, solution[0]);
    await reload(page);
    await button(page, 'hint').click();
    expect(await textOf(page, '.idea')).toBe(hint);
    await reload(page);
    await page.evaluate(() => (document.documentElement.lang = 'es'));
    await expect.poll(() => textOf(page, '.idea')).toBe(spanish[`dig.lesson.${idea}`]);
  });

  it('does not repeat the lesson that is on show', async () => {
    const page = await visit(tag('seed="hints" level="9"'));
    await play(page, generate({ seed: 'hints', level: 9 }).solution[0]);
    await button(page, 'hint').click();
    await expect.poll(() => textOf(page, '[part=message]')).toMatch(/^This \w+ matters/);
    expect(await count(page, '.idea')).toBe(0);
  });

  it('as a method gives the moves at once', async () => {
    const page = await visit(tag('', HINTED));
    const { verdict, moves } = await page.evaluate(() => games()[0].hint());
    await play(page, moves);
    expect([verdict, (await stateOf(page)).score]).toEqual(['solvable', 1]);
  });
});

describe('a goal that is sealed off', () => {
  it('is named at once, with a way back that gives nothing away', async () => {
    const page = await visit(inPage(tag('', HINTED)), STILL);
    await focus(page);
    await walk(page, 'RRR');
    expect(await textOf(page, '[part=message]')).toBe('A diamond is sealed off for good.');
    expect(await heard(page)).toBe(
      'A diamond is sealed off for good. Row 4, column 3. No way to win from here.',
    );
    expect([(await stateOf(page)).assisted, await faultsOf(page)]).toEqual([false, []]);

    await button(page, 'go-back').tap();
    await expect.poll(() => movesOf(page)).toBe(1);
    expect(await count(page, '.bar.lost, .idea, .card')).toBe(0);
    expect(await textOf(page, '[part=message]')).not.toMatch(/sealed|trail|matters/);
  });

  it('has a mark on the board, which goes with assist="off"', async () => {
    const page = await visit(tag('', TRAP), STILL);
    const pictureWith = async (assist) => {
      await page.evaluate((assist) => (games()[0].assist = assist), assist);
      return steadyPicture(page);
    };
    await play(page, 'RRR');
    const marked = await pictureWith('on');
    expect(await pictureWith('off')).not.toBe(marked);
    expect(await count(page, '.bar.lost')).toBe(0);
    expect(await pictureWith('on')).toBe(marked);
  });

  it('can be the exit, and is still marked after a reload', async () => {
    const page = await visit(tag('', '##O##\n@.:.*\n#..##\n##X##'));
    await play(page, 'RRR');
    await reload(page);
    await says(page, 'The exit is sealed off for good.');
    expect(await count(page, '[data-command=go-back]')).toBe(1);
  });
});

describe('hide="hints"', () => {
  it('removes Hint, its key and Show me, and keeps undo and the way back', async () => {
    const page = await visit(tag('hide="hints"', HINTED));
    await focus(page);
    await page.keyboard.press('h');
    expect([(await stateOf(page)).assisted, await count(page, '.idea')]).toEqual([false, 0]);
    await walk(page, 'RRRL');
    await button(page, 'undo').click();
    expect(await movesOf(page)).toBe(3);
    await button(page, 'go-back').click();
    await expect.poll(() => movesOf(page)).toBe(1);
    await button(page, 'menu').click();
    expect(await count(page, '[data-command=hint], [data-command=show-me]')).toBe(0);
  });

  it("takes away the hints on show, and leaves the page's own hint()", async () => {
    const page = await visit(tag('', HINTED));
    for (let presses = 0; presses < 3; presses++) await button(page, 'hint').click();
    await says(page, 'Follow the trail.');
    await page.evaluate(() => (games()[0].hide = 'hints'));
    await expect.poll(() => count(page, '.idea')).toBe(0);
    expect(await textOf(page, '[part=message]')).not.toBe('Follow the trail.');
    expect((await page.evaluate(() => games()[0].hint())).verdict).toBe('solvable');
  });

  it("removes a past daily's solution", async () => {
    for (const [hide, buttons] of [
      ['', 1],
      ['hints', 0],
    ] as const) {
      const page = await visit(tag(`seed="daily" date="2020-01-06" hide="${hide}"`));
      await button(page, 'menu').click();
      await page.waitForSelector('.menu [data-command=days]');
      expect(await count(page, '[data-command=solution]')).toBe(buttons);
    }
  });
});
