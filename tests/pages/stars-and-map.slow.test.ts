import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { generate } from '../../src/games/dig/api.ts';
import { verify } from '../../src/replay/verify.ts';
import { faultsOf } from './support/audit.ts';
import { fingerOn } from './support/finger.ts';
import { choose, detour, openLevel, openMap, pick, win } from './support/levels.ts';
import { button, focus, newTab, PHONE, play, publish, ready, reload, SCRIPT } from './support/site.ts';
import { stateOf, steadyPicture, tag, textOf, visit, walk } from './support/site.ts';

const SEEDED = tag('seed="42"');
const firstStars = async (page, count = 3) => (await stateOf(page)).progress.slice(0, count);
const codeOf = (page) => page.evaluate(() => games()[0].replayCode());

describe('stars', () => {
  it('outlast New game with a fresh seed, a worse result and a reload', async () => {
    const page = await visit(tag());
    const first = await win(page);
    expect(first).toMatchObject({ status: 'won', stars: 3 });
    await page.evaluate(() => games()[0].newGame());
    await ready(page);
    expect((await stateOf(page)).seed).not.toBe(first.seed);
    await win(page);
    await reload(page);
    expect(await stateOf(page)).toMatchObject({ level: 2, stars: 0 });
    expect(await firstStars(page)).toEqual([3, 0, 0]);
  });

  it('come from a level file: by its par, or one for any win', async () => {
    const page = await visit(tag('', 'par: 3\n@..X\n---\npar: 3\n@..X.\n---\n@..X..'));
    for (const moves of ['RRR', 'RLRRR', 'RRR']) await win(page, moves);
    expect((await stateOf(page)).progress).toEqual([3, 1, 1]);
  });

  it('are given for the levels that a save of storage format 1 has won', async () => {
    const sample = JSON.parse(readFileSync('tests/fixtures/storage-1.json', 'utf8'));
    const before = `Object.assign(localStorage, ${JSON.stringify(sample.localStorage)})`;
    const { level, score, progress } = await stateOf(await visit(sample.markup, { before }));
    expect([level, score]).toEqual([sample.state.level, sample.state.score]);
    expect(progress.filter(Boolean)).toHaveLength(level - 1);
  });
});

describe('the map', () => {
  it('opens what is reached and the first of each world, and a look costs nothing', async () => {
    const page = await visit(SEEDED, PHONE);
    await win(page);
    await play(page, generate({ seed: 42, level: 2 }).solution.slice(0, 3));
    const before = await stateOf(page);
    await openMap(page);
    expect(await page.locator('.path button b').allInnerTexts()).toEqual(['1', '2', '9', '17', '25', '33']);
    expect(await textOf(page, '.totals p')).toBe('Levels won: 1. Stars: 3.');
    expect(await faultsOf(page)).toEqual([]);
    await pick(page, 17);
    expect(await textOf(page, '.card .title')).toBe('Sunken Temple');
    await reload(page);
    expect(await stateOf(page)).toEqual(before);
  });

  it('makes going back a visit, which leads to the map while the run waits', async () => {
    const page = await visit(SEEDED);
    await win(page, detour(generate({ seed: 42 })));
    await win(page);
    const waiting = await stateOf(page);
    expect(waiting.progress[0]).toBeLessThan(3);
    await openMap(page);
    await pick(page, 1);
    expect(await stateOf(page)).toMatchObject({ level: 1, score: 0 });
    await win(page);
    await page.waitForSelector('.worlds');
    expect(await stateOf(page)).toMatchObject({ level: 3, score: waiting.score });
    expect(await firstStars(page)).toEqual([3, 3, 0]);
    expect(await verify(await codeOf(page), { expect: { seed: 42 } })).toMatchObject({
      score: waiting.score,
    });
  });

  it('makes jumping ahead a run of its own, and keeps the earlier one', async () => {
    const page = await visit(SEEDED);
    const { score } = await win(page);
    await openLevel(page, 9);
    const jumped = await win(page);
    expect(await verify(await codeOf(page), { expect: { seed: 42, firstLevel: 9 } })).toMatchObject({
      score: jumped.score,
    });
    await reload(page);
    expect(await stateOf(page)).toMatchObject({ level: 10, score: jumped.score });
    await openMap(page);
    await pick(page, 2);
    expect(await stateOf(page)).toMatchObject({ level: 2, score });
  });

  it('shares the name, the levels won and their stars', async () => {
    const page = await visit(SEEDED);
    await win(page);
    await win(page);
    await openMap(page);
    await page.click('.totals button');
    await page.fill('.summary input', '<b>Ada');
    expect(await page.inputValue('.summary textarea')).toBe(
      '<b>Ada · Maze Dig\nLevels won: 2. Stars: 6.\n★★★ 1–2',
    );
  });
});

describe('a pack', () => {
  const PACK = 'title: One\n@X\n---\ntitle: Two\n@.X';

  it('lists its titles, and says that every level is finished only when it is so', async () => {
    const page = await visit(tag('', PACK));
    await openLevel(page, 2);
    await play(page, 'RR');
    expect(await textOf(page, '.card:has(button) .title')).toBe('Maze cleared!');
    await page.click('.card [data-command=levels]');
    await page.waitForSelector('.levels');
    expect(await page.locator('.levels .name').allInnerTexts()).toEqual(['One', 'Two']);
    expect(await page.locator('.levels button:has(.tick) b').allInnerTexts()).toEqual(['2']);
    await openLevel(page, 1);
    await win(page, 'R');
    await openLevel(page, 2);
    await play(page, 'RR');
    expect(await textOf(page, '.card:has(button) .title')).toBe('You finished every level!');
  });

  it.each([0, 3, 1.5, NaN])('has no level %s to open', async (level) => {
    const page = await visit(tag('', PACK));
    await expect(openLevel(page, level)).rejects.toThrow('RangeError');
    expect(await stateOf(page)).toMatchObject({ level: 1, status: 'playing' });
  });

  it('shows the longest tip whole and as text, on the narrowest phone', async () => {
    const tip = `<i>${'Mind the boulder. '.repeat(16)}Now!`;
    const page = await visit(tag('', `tip: ${tip}\n@.X`), {
      ...PHONE,
      viewport: { width: 320, height: 568 },
    });
    expect(await textOf(page, '.tip')).toBe(tip);
    const cut = await page.locator('.tip').evaluate((line) => line.scrollHeight - line.clientHeight);
    expect(cut).toBeLessThanOrEqual(0);
  });
});

describe('a win', () => {
  it('stays in view, clear of the board, until the first move, and can be tried again', async () => {
    const page = await visit(`<main><h1>Dig</h1>${SEEDED}</main>`, PHONE);
    expect(await textOf(page, '.bar')).toMatch(/^Par \d+/);
    const { score } = await win(page);
    expect(await textOf(page, '.bar > div')).toBe(`Level 1 Level 2: par ${(await stateOf(page)).par}`);
    const [bar, board] = await Promise.all(
      ['.bar', '.board'].map((part) => page.locator(part).boundingBox()),
    );
    expect(bar.y).toBeGreaterThanOrEqual(board.y + board.height);
    expect(await faultsOf(page)).toEqual([]);
    await button(page, 'retry').click();
    await ready(page);
    expect(await stateOf(page)).toMatchObject({ level: 1, moves: 0 });
    await win(page);
    expect(await stateOf(page)).toMatchObject({ level: 2, score });
    await play(page, generate({ seed: 42, level: 2 }).solution[0]);
    expect(await button(page, 'retry').count()).toBe(0);
  });

  it('under par is celebrated', async () => {
    const page = await visit(tag('', 'par: 5\n@.X\n---\n@X'));
    await play(page, 'RR');
    expect(await textOf(page, '.card')).toContain('Under par!');
  });
});

describe('the game teaches itself', () => {
  const TRAP = '#O###\n#:*X#\n@...#\n#####';
  const picture = (page) => page.evaluate(() => pictureOf(games()[0]));

  it('shows where a boulder would run while it is pointed at, which is no assistance', async () => {
    const page = await visit(tag('effects="on"', '#####\n@#O#X\n..:..\n#...#\n#####'), {
      reducedMotion: 'reduce',
    });
    const { x, y, width, height } = await page.locator('.board').boundingBox();
    const point = () => page.mouse.move(x + width / 2, y + height * 0.33);
    await point();
    await page.mouse.move(1, 1);
    const plain = await steadyPicture(page);
    await point();
    await expect.poll(() => picture(page)).not.toBe(plain);
    await page.mouse.move(1, 1);
    await expect.poll(() => picture(page)).toBe(plain);
    expect((await stateOf(page)).assisted).toBe(false);
  });

  it('shows it under a resting finger too, which is then no tap', async () => {
    const page = await visit(tag('effects="on"', '#####\n#####\n@#O#X\n..:..\n#...#'), {
      ...PHONE,
      reducedMotion: 'reduce',
    });
    await focus(page);
    await play(page, 'DU');
    const [plain, finger] = [await steadyPicture(page), await fingerOn(page)];
    await finger.hold(page.locator('.board'));
    await expect.poll(() => picture(page)).not.toBe(plain);
    await page.waitForTimeout(400);
    await finger.lift();
    expect(await textOf(page, '[part=message]')).not.toContain('Blocked');
  });

  it('tells a player who walks on in a lost maze, and leads back', async () => {
    const page = await visit(tag('', `moves: 20\n@${'.'.repeat(17)}*X`));
    await play(page, 'RL'.repeat(6));
    expect(await textOf(page, '.bar.lost')).toContain('No way to win from here');
    expect((await stateOf(page)).assisted).toBe(false);
    const winnable = await visit(tag('', TRAP));
    await play(winnable, 'RL'.repeat(8));
    await winnable.waitForTimeout(900);
    expect(await winnable.locator('.bar.lost').count()).toBe(0);
  });

  it('has a moving picture of each rule in the help', async () => {
    const page = await visit(SEEDED, PHONE);
    await choose(page, 'help');
    const first = page.locator('.demos canvas').first();
    const before = await first.screenshot();
    expect(await page.locator('.demos li').count()).toBe(6);
    await expect.poll(async () => (await first.screenshot()).equals(before)).toBe(false);
  });
});

it('the menu offers the difficulty, unless the page has fixed it', async () => {
  const page = await visit(SEEDED);
  await choose(page, 'difficulty:hard');
  await reload(page);
  expect((await stateOf(page)).text).toBe(generate({ seed: 42, difficulty: 'hard' }).text);
  const fixed = await visit(tag('seed="42" difficulty="auto"'), { beside: page });
  await button(fixed, 'menu').click();
  expect(await button(fixed, 'difficulty:hard').count()).toBe(0);
  expect((await stateOf(fixed)).text).toBe(generate({ seed: 42 }).text);
});

it('music is off until the page or the player turns it on, and the mute silences it', async () => {
  const before = () => {
    const { start, stop } = AudioBufferSourceNode.prototype;
    window.loops = new Set();
    AudioBufferSourceNode.prototype.start = function (...args) {
      if (this.loop) loops.add(this);
      start.apply(this, args);
    };
    AudioBufferSourceNode.prototype.stop = function (...args) {
      loops.delete(this);
      stop.apply(this, args);
    };
  };
  const page = await visit(SEEDED, { before });
  const loops = () => page.evaluate(() => loops.size);
  await focus(page);
  await walk(page, 'D');
  await page.waitForTimeout(300);
  expect(await loops()).toBe(0);
  await choose(page, 'music');
  await expect.poll(loops, { timeout: 15_000 }).toBe(1);
  await page.evaluate(() => (games()[0].sound = 'off'));
  await expect.poll(loops).toBe(0);
});

it('the script alone plays any world, with undo, hints, saves and replays', async () => {
  const page = await newTab();
  await page.route(/maze-dig-game[.-]\w+\.js/, (route) => route.abort());
  await page.goto(publish(SCRIPT + tag('seed="42" level="16" music="on"')));
  await ready(page);
  await win(page);
  await focus(page);
  await walk(page, (await page.evaluate(() => games()[0].hint())).moves.slice(0, 1));
  await page.keyboard.press('z');
  expect(await page.evaluate(() => events.filter(({ name }) => name === 'error'))).toEqual([]);
  await reload(page);
  expect(await stateOf(page)).toMatchObject({ level: 17, moves: 0, assisted: true });
  await page.evaluate(() => (games()[0].replay = games()[0].replayCode()));
  await ready(page);
  expect(await stateOf(page)).toMatchObject({ level: 16, status: 'playing' });
});
