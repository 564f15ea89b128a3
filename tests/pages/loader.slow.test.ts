import { describe, expect, it } from 'vitest';
import { generate, solve } from '../../src/games/dig/api.ts';
import { win } from './support/levels.ts';
import * as site from './support/site.ts';
import { button, firstBoard, LOADER, newTab, publish, stateOf, tag, textOf, walk } from './support/site.ts';

const CALM = { reducedMotion: 'reduce', timezoneId: 'UTC' };
const SATURDAY = new Date('2027-03-06T12:00Z');
const { solution } = generate({ seed: 'early' });

/** Holds back every file but the loader. `release` lets them through, and waits until the shell has the game. */
async function hold(page) {
  const asked = [];
  let open;
  const gate = new Promise((resolve) => (open = resolve));
  await page.route(/maze-dig-game-(?!loader)/, async (route) => {
    asked.push(/game-(\w+)/.exec(route.request().url())[1]);
    await gate;
    await route.continue();
  });
  const release = async () => {
    open();
    await page.waitForFunction(() => games().every((game) => game.replayCode()));
  };
  return { asked, release };
}

async function openEarly(body, options = {}) {
  const page = await newTab({ ...CALM, ...options });
  await page.clock.setFixedTime(SATURDAY);
  const files = await hold(page);
  await page.goto(publish(LOADER + body), { waitUntil: 'domcontentloaded' });
  return { page, ...files };
}

const pictureOf = (page) => page.evaluate(() => pictureOf(games()[0]));
const eventsOf = (page) => page.evaluate(() => events.map(({ name }) => name));
const hasBoard = (page) => page.waitForFunction(() => coloursIn(games()[0]) > 20);

describe('with the loader alone', () => {
  it.each([
    'seed="42"',
    'seed="42" difficulty="hard" level="7"',
    'seed="42" level="30" move-limit="12"',
    'seed="daily" first-day="2027-03-01"',
    'seed="daily" date="2027-02-01" difficulty="hard" move-limit="none"',
    '',
  ])('the first board of <%s> is drawn, and is the one that the shell goes on with', async (attributes) => {
    const { page, release } = await openEarly(tag(attributes));
    await firstBoard(page);
    await hasBoard(page);
    const early = await stateOf(page);
    await release();
    expect(await stateOf(page)).toEqual(early);
    expect(await eventsOf(page)).toEqual(['ready']);
    expect(await page.locator('.board canvas').count()).toBe(1);
  });

  it('keys move the player at once, and all of them count', async () => {
    const { page, release } = await openEarly(tag('seed="early"') + '<p style="height: 200vh">');
    await firstBoard(page);
    await site.focus(page);
    const before = await pictureOf(page);
    await walk(page, solution.slice(0, 4));
    await page.keyboard.press('z');
    await expect.poll(() => pictureOf(page)).not.toBe(before);
    const early = await stateOf(page);
    expect([early.moves, early.assisted, await page.evaluate(() => scrollY)]).toEqual([3, true, 0]);
    await release();
    expect(await stateOf(page)).toEqual(early);
    await walk(page, solution.slice(3));
    expect((await eventsOf(page)).filter((name) => name === 'level-complete')).toHaveLength(1);
  });

  it("a page's calls give what they give with the one file, and `ready` waits for them", async () => {
    const script = async (moves) => {
      const [game] = games();
      game.play(moves.slice(0, 3));
      game.restart();
      game.play(moves.slice(0, 2));
      game.sound = 'off';
      await game.ready;
      return [game.state, await game.hint(), game.replayCode(), events.map(({ name }) => name)];
    };
    const { page, release } = await openEarly(tag('seed="early"'));
    await firstBoard(page);
    const result = page.evaluate(script, solution);
    await release();
    expect(await result).toEqual(await (await site.visit(tag('seed="early"'))).evaluate(script, solution));
  });

  it('a level that is opened before the first board is the first that is ready', async () => {
    const page = await newTab();
    await page.goto(publish(`${LOADER}${tag('seed="42"')}<script>games()[0].openLevel(5)</script>`));
    await firstBoard(page);
    expect(await page.evaluate(() => events.map(({ detail }) => detail.level))).toEqual([5]);
  });

  it('a new seed ends the first board, and its keys with it', async () => {
    const { page, release } = await openEarly(tag('seed="early"'));
    await firstBoard(page);
    await site.play(page, solution.slice(0, 2));
    await page.evaluate(() => void (games()[0].seed = 'later'));
    await firstBoard(page);
    await release();
    expect(await stateOf(page)).toMatchObject({ text: generate({ seed: 'later' }).text, moves: 0 });
  });

  it.each([
    ['a desktop', {}],
    ['a phone', site.PHONE],
    ['a phone on its side', { ...site.PHONE, viewport: { width: 760, height: 360 } }],
  ])('nothing shifts on %s when the rest comes', async (_, device) => {
    const { page, release } = await openEarly(`${tag('seed="daily"')}<p>After</p>`, device);
    await firstBoard(page);
    const boxes = () =>
      Promise.all(
        ['maze-dig-game', '.board canvas', 'body > p'].map((each) => page.locator(each).boundingBox()),
      );
    const before = await boxes();
    await release();
    expect(await boxes()).toEqual(before);
  });

  it('a lazy widget fetches nothing until it is near', async () => {
    const { page, asked, release } = await openEarly(`<p style="height: 400vh"></p>${tag('loading="lazy"')}`);
    await site.frames(page, 10);
    expect([asked, (await stateOf(page)).status]).toEqual([[], 'loading']);
    await page.locator('maze-dig-game').scrollIntoViewIfNeeded();
    await release();
    expect((await stateOf(page)).status).toBe('playing');
  });

  it('another mode and a language are fetched beside the shell, and dig is not drawn first', async () => {
    const { page, asked, release } = await openEarly(tag('mode="slide" lang="es"'));
    await expect.poll(() => asked.toSorted()).toEqual(['es', 'shell', 'slide']);
    expect(await page.locator('canvas').count()).toBe(0);
    await release();
    expect([(await stateOf(page)).mode, await textOf(page, '.counter .name')]).toEqual(['slide', 'Nivel']);
  });
});

describe.each([
  ['before the shell has come', false],
  ['while the shell opens its game', true],
])('%s', (_, hasShell) => {
  /** The shell waits a second for a language. Here that second has no end. */
  const patient = () => {
    const real = setTimeout;
    window.setTimeout = (run, ms) => real(run, ms === 1000 ? 1e9 : ms);
  };

  async function openHalfway(attributes) {
    const page = await newTab({ ...CALM, before: patient });
    const { release } = await hold(page);
    let open;
    const gate = new Promise((resolve) => (open = resolve));
    if (hasShell) await page.route(/game-shell/, (route) => gate.then(() => route.continue()));
    const body = `${LOADER}${tag(`${attributes} lang="es"`)}<div></div>`;
    await page.goto(publish(body), { waitUntil: 'domcontentloaded' });
    await firstBoard(page);
    const { text } = await stateOf(page);
    await page.evaluate((moves) => games()[0].play(moves), solve(text).moves.slice(0, 2));
    if (hasShell) {
      open();
      await page.waitForSelector('.board[aria-label]', { state: 'attached' });
    }
    return { page, release };
  }

  it.each([
    ['a pause', () => void (games()[0].paused = true), true],
    ['consent to storage', () => void (games()[0].storage = 'on'), false],
    ['a move in the page', () => document.querySelector('div').append(games()[0]), false],
  ])('%s keeps a random maze and its moves', async (_, change, paused) => {
    const { page, release } = await openHalfway('storage="off"');
    const { text } = await stateOf(page);
    await page.evaluate(change);
    await release();
    await site.ready(page);
    expect(await stateOf(page)).toMatchObject({ text, moves: 2 });
    expect(await page.evaluate(() => games()[0].paused)).toBe(paused);
    expect((await eventsOf(page)).filter((name) => name === 'ready')).toHaveLength(1);
  });

  it('`ready` waits for the maze of a new seed', async () => {
    const { page, release } = await openHalfway('seed="early"');
    await page.evaluate(() => {
      const [game] = games();
      game.seed = 'later';
      window.seen = game.ready.then(() => game.state.seed);
    });
    await release();
    expect(await page.evaluate(() => window.seen)).toBe('later');
  });
});

it("records that are asked for early are the player's of that moment", async () => {
  const source = await site.visit(tag('seed="early"'));
  await win(source);
  const records = await source.evaluate(() => games()[0].exportRecords());
  const { page, release } = await openEarly(tag('seed="42" player="a"'));
  await page.evaluate((records) => {
    const [game] = games();
    window.calls = Promise.all([game.importRecords(records), game.exportRecords()]);
    game.player = 'b';
  }, records);
  await release();
  const [, ofFirst] = await page.evaluate(() => window.calls);
  const ofSecond = await page.evaluate(() => games()[0].exportRecords());
  expect(JSON.stringify(ofFirst).length).toBeGreaterThan(JSON.stringify(ofSecond).length);
});

it('the first board leaves alone the typing in a field that an open tag has swallowed', async () => {
  const { page } = await openEarly('<maze-dig-game seed="42"/><input>');
  await firstBoard(page);
  await page.locator('input').pressSequentially('was');
  expect(await page.locator('input').inputValue()).toBe('was');
});

it.each([
  ['a restart', (game) => game.restart()],
  ['another mode', (game) => (game.mode = 'slide')],
])('without the shell, `ready` still resolves after %s', async (_, change) => {
  const page = await newTab();
  await page.route(/game-shell/, (route) => route.fulfill({ status: 404 }));
  await page.goto(publish(LOADER + tag('seed="42"')));
  await button(page, 'reload').waitFor();
  await page.locator('maze-dig-game').evaluate(change);
  await page.evaluate(() => void games()[0].ready.then(() => (window.isReady = true)));
  await expect.poll(() => page.evaluate(() => window.isReady)).toBe(true);
});

describe('a returning player', () => {
  async function played(attributes) {
    const { page, release } = await openEarly(tag(attributes));
    await release();
    await page.unrouteAll({ behavior: 'wait' });
    return page;
  }

  async function comeBack(page) {
    const files = await hold(page);
    await page.reload({ waitUntil: 'domcontentloaded' });
    await expect.poll(() => files.asked).toContain('shell');
    return files;
  }

  it('gets the saved position from the loader alone', async () => {
    const page = await played('seed="early"');
    await win(page);
    await site.play(page, generate({ seed: 'early', level: 2 }).solution.slice(0, 3));
    const left = await stateOf(page);
    const { release } = await comeBack(page);
    await firstBoard(page);
    expect(await stateOf(page)).toEqual(left);
    await release();
    expect([await stateOf(page), await eventsOf(page)]).toEqual([left, ['ready']]);
  });

  it('is shown no board that another tab has since left behind', async () => {
    const page = await played('seed="early"');
    await site.play(page, solution.slice(0, 2));
    await page.goto(publish('Elsewhere'));
    const other = await site.visit(tag('seed="early"'), { beside: page });
    await site.play(other, solution.slice(2, 5));
    await page.goto(publish(LOADER + tag('seed="early"')));
    await firstBoard(page);
    expect(await page.evaluate(() => events.map(({ detail }) => detail.moves))).toEqual([5]);
  });

  it("sees the next day's board at once, and hears of it only with the streak", async () => {
    const page = await played('seed="daily"');
    await win(page, generate({ seed: '2027-03-06', difficulty: 'hard' }).solution);
    await page.clock.setFixedTime(new Date('2027-03-07T12:00Z'));
    const { release } = await comeBack(page);
    await hasBoard(page);
    expect(await eventsOf(page)).toEqual([]);
    await release();
    await firstBoard(page);
    expect(await page.evaluate(() => events.map(({ detail }) => detail.daily))).toEqual([
      { date: '2027-03-07', number: 66, streak: 1 },
    ]);
  });

  it.each(['{', '{"a":1}', 'null'])('plays on if the note holds %s', async (rubbish) => {
    const page = await played('seed="early"');
    await page.evaluate((text) => localStorage.setItem('maze-dig:first-board', text), rubbish);
    await site.reload(page);
    expect((await stateOf(page)).status).toBe('playing');
  });
});

describe('a file that stalls', () => {
  async function stall(name, body) {
    const page = await newTab({ ...CALM, fakeClock: true });
    const asked = new Promise((resolve) => page.route(`**/maze-dig-game-${name}.js*`, resolve, { times: 1 }));
    await page.goto(publish(LOADER + body), { waitUntil: 'domcontentloaded' });
    await asked;
    return page;
  }
  const errorsOf = (page) =>
    page.evaluate(() => events.filter(({ name }) => name === 'error').map(({ detail }) => detail));

  it.each([
    ['shell', 'seed="early"', 'file-unavailable'],
    ['shell', 'mode="slide"', 'file-unavailable'],
    ['slide', 'mode="slide"', 'mode-unavailable'],
  ])('%s times out under %s, and Try again starts the game', async (name, attributes, code) => {
    const page = await stall(name, tag(attributes));
    if (name !== 'shell') await page.waitForSelector('.hud');
    await page.clock.fastForward(21_000);
    await firstBoard(page);
    await button(page, 'reload').waitFor();
    expect(await errorsOf(page)).toEqual([{ code, message: expect.stringContaining('took too long') }]);
    await button(page, 'reload').click();
    await page.waitForSelector('.counter');
    expect((await stateOf(page)).status).toBe('playing');
  });

  it.each([
    ['es', 'lang="es"'],
    ['pages', 'seed="daily" player="a"'],
    ['kaboom', ''],
  ])('play does not wait for %s', async (name, attributes) => {
    const page = await stall(name, tag(attributes));
    await page.waitForSelector('.counter');
    await site.expectPlayable(page);
  });
});

it('the buttons of a missing file are not shown, and the page is told', async () => {
  const page = await newTab();
  await page.route(/maze-dig-game-(pages|music)/, (route) => route.fulfill({ status: 404 }));
  await page.goto(publish(LOADER + tag('seed="42"')));
  await button(page, 'menu').click();
  const commands = () => page.locator('button').evaluateAll((all) => all.map((one) => one.dataset.command));
  await expect.poll(commands).not.toContain('music');
  await expect.poll(commands).not.toContain('help');
  expect((await commands()).filter((name) => /levels|scores|share/.test(name))).toEqual([]);
  const errors = await page.evaluate(() =>
    events.filter(({ name }) => name === 'error').map(({ detail }) => detail),
  );
  expect(errors.map(({ code, message }) => [code, /pages|music/.exec(message)[0]]).sort()).toEqual([
    ['file-unavailable', 'music'],
    ['file-unavailable', 'pages'],
  ]);

  await page.unrouteAll();
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await expect.poll(commands).toContain('help');
});

it('a page of figures gets their element', async () => {
  const page = await newTab();
  await page.goto(
    publish(`${LOADER}<maze-dig-board><script type="text/plain">@*X</script></maze-dig-board>`),
  );
  await expect.poll(() => page.locator('maze-dig-board canvas').count()).toBe(1);
});
