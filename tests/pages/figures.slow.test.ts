// <maze-dig-board>, from the built scripts.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { faultsOf } from './support/audit.ts';
import { exampleIn } from './support/docs.ts';
import { fingerOn } from './support/finger.ts';
import { FIELD, frames, newTab, PHONE, publish, SCRIPT, site, tag, walk } from './support/site.ts';

const BOARD = '<script src="maze-dig-board.js"></script>';
const ROOF = ['.O.', '.*.', '.@.', 'X..'].join('\n');
const LINE = `{Short.}U{${'A long comment that needs several lines. '.repeat(4)}}LD{<b>Not bold</b>}D`;
const TALL = '<div style="height: 2000px"></div>';

const figure = (attributes = '', level = ROOF) =>
  `<maze-dig-board ${attributes}>${level && `<script type="text/plain">${level}</script>`}</maze-dig-board>`;

const settle = (page) => page.evaluate(() => Promise.all(boards().map((board) => board.ready)));

async function open(body, { headers = undefined, script = BOARD, ...options } = {}) {
  const page = await newTab({ reducedMotion: 'reduce', ...options });
  await page.addInitScript(() => (window.boards = () => [...document.querySelectorAll('maze-dig-board')]));
  await page.goto(publish(script + body, headers));
  await settle(page);
  return page;
}

const stateOf = (page, index = 0) => page.evaluate((index) => boards()[index].state, index);
const movesOf = async (page, index = 0) => (await stateOf(page, index)).moves;
const press = (page, name) => page.getByRole('button', { name }).first().click();
const captions = (page) => page.locator('.caption p:visible').allInnerTexts();
const spoken = (page) => page.getByRole('status').first().textContent();
const problems = (page) => page.evaluate(() => events.map(({ name, detail }) => ({ name, ...detail })));

it("the docs' recipe steps and plays, from one small file, and stores nothing", async () => {
  const page = await open(`<main><h1>Guide</h1>${exampleIn('figures', 'Step through')}</main>`, {
    script: '',
  });
  expect(await captions(page)).toEqual(['The diamond holds a boulder.', 'Which diamond first?']);
  await press(page, 'Step on');
  await walk(page, 'R');
  expect(await stateOf(page)).toMatchObject({ status: 'dead', cause: 'boulder', moves: 2 });
  await page.locator('.board').last().click();
  await walk(page, 'RDDRRLUURR');
  expect(await captions(page)).toEqual(['Backing away is not.', 'Maze cleared!']);

  expect(await faultsOf(page)).toEqual([]);
  const traces = await page.evaluate(() => ({
    stored: localStorage.length + sessionStorage.length + document.cookie.length,
    scripts: performance.getEntriesByType('resource').flatMap(({ name }) => /[\w-]+\.js/.exec(name) ?? []),
    contexts: probe.gl.length + probe.audio.length,
    events,
  }));
  expect(traces).toEqual({ stored: 0, scripts: ['maze-dig-board.js'], contexts: 0, events: [] });
  const code = readFileSync('dist/maze-dig-board.js');
  expect(gzipSync(code).length).toBeLessThanOrEqual(40_000);
  expect(String(code)).not.toMatch(/\bimport\(/);
});

describe('a line', () => {
  it('opens at start, steps by buttons and keys, and moves nothing else', async () => {
    const page = await open(`${figure(`moves="${LINE}" start="3"`)}<p id="after">Text</p>`);
    const layout = () => Promise.all(['#after', '.tools'].map((part) => page.locator(part).boundingBox()));
    const before = await layout();
    expect(await captions(page)).toEqual(['<b>Not bold</b>']);
    const steps = [
      [() => press(page, 'Step back'), 2],
      [() => page.keyboard.press('ArrowLeft'), 1],
      [() => page.keyboard.press('End'), 4],
      [() => page.keyboard.press('ArrowRight'), 4],
      [() => page.keyboard.press('Home'), 0],
      [() => page.keyboard.press('Space'), 1],
      [() => press(page, 'To the end'), 4],
      [() => press(page, 'To the start'), 0],
      [() => page.evaluate(() => (boards()[0].start = 2)), 2],
    ];
    for (const [act, moves] of steps) {
      await act();
      expect(await movesOf(page), String(act)).toBe(moves);
      expect(await page.locator('.count').textContent()).toBe(`${moves}/4`);
      expect(await layout()).toEqual(before);
    }
  });

  it('is read to a screen reader, and says which buttons can do nothing', async () => {
    const page = await open(figure('moves="U{Safe.}D"', `title: The roof\n${ROOF}`));
    await page.keyboard.press('Tab');
    expect(
      await page.getByRole('application', { name: 'The roof' }).evaluate((b) => b.matches(':focus')),
    ).toBe(true);
    expect(await page.getByRole('button', { disabled: true }).count()).toBe(2);
    await walk(page, 'R');
    expect(await spoken(page)).toBe('Last diamond! The exit is open. Danger: down. Safe.');
    expect((await page.getByRole('listitem').allTextContents())[1]).toBe('empty, you, empty');
    await page.keyboard.press('l');
    expect(await spoken(page)).toContain('Row 2, column 2.');
    await walk(page, 'R');
    expect(await spoken(page)).toContain('A boulder fell on you.');
    await walk(page, 'L');
    expect(await spoken(page)).toBe('Move 1 of 2. Safe.');
  });

  it('prints its board, and every move and comment', async () => {
    const page = await open(figure('moves="{First.}UL{Second.}DD"'));
    await page.emulateMedia({ media: 'print' });
    expect((await captions(page)).map((text) => text.trim())).toEqual(['First.', '↑ ← Second.', '↓ ↓']);
    expect(await page.locator('button:visible').count()).toBe(0);
    expect(await page.locator('canvas').boundingBox()).toEqual(await page.locator('.board').boundingBox());
  });
});

it('a board is played with undo and reset, and says how it ended', async () => {
  const page = await open(figure() + figure('', '##O##\n@:*:X\n#:.##\n#:.*#'));
  const { width, height } = await page.locator('maze-dig-board').first().boundingBox();
  expect(Math.max(width, height)).toBeLessThan(260);
  await page.locator('.board').first().click();
  await walk(page, 'UD');
  expect((await captions(page))[0]).toBe('A boulder fell on you.');
  await page.keyboard.press('z');
  expect(await stateOf(page)).toMatchObject({ status: 'playing', moves: 1 });
  await walk(page, 'U');
  expect(await spoken(page)).toContain('Blocked by boulder.');
  await press(page, 'Restart');
  expect((await stateOf(page)).rows).toEqual(ROOF.split('\n'));
  await press(page, 'Undo');
  expect(await movesOf(page)).toBe(1);

  await page.locator('.board').last().click();
  await walk(page, 'RRR');
  expect(await captions(page)).toEqual(['Click or tap to play.', 'You seem to be stuck. Try again?']);
  expect(await movesOf(page)).toBe(1);
});

it('takes only the keys that it uses', async () => {
  const page = await open(figure() + figure('moves="UL"') + TALL);
  await page.evaluate(() => {
    window.heard = [];
    addEventListener('keydown', ({ key }) => heard.push(key));
  });
  const heardOf = async (index) => {
    await page.evaluate((index) => boards()[index].focus(), index);
    for (const key of ['ArrowRight', 'z', 'h', 'Escape', 'ArrowUp']) await page.keyboard.press(key);
    return page.evaluate(() => heard.splice(0));
  };
  expect(await heardOf(0)).toEqual(['h', 'Escape']);
  expect(await heardOf(1)).toEqual(['h', 'Escape', 'ArrowUp']);
});

it('a swipe scrolls the page, except on a playable board that was tapped', async () => {
  const page = await open(`<p>Text</p>${figure('', FIELD)}${figure('moves="UL"')}${TALL}`, PHONE);
  const finger = await fingerOn(page);
  const [played, line] = await page.locator('.board').all();
  const swipeUp = async (board, { scrolls }) => {
    await finger.swipe(board, 0, -60);
    await frames(page, 2);
    await expect.poll(() => page.evaluate(() => scrollY > 0)).toBe(scrolls);
    await page.evaluate(() => scrollTo(0, 0));
    await frames(page, 2);
  };
  await swipeUp(played, { scrolls: true });
  await played.tap();
  await finger.swipe(played, 0, 60);
  expect((await stateOf(page)).rows[1]).toBe('@........');
  await swipeUp(played, { scrolls: false });
  expect(await movesOf(page)).toBe(2);
  await played.tap({ position: { x: 8 + 32 * 3.5, y: 8 + 16 } });
  await expect.poll(async () => (await stateOf(page)).rows[0]).toBe('...@.....');

  await page.getByText('Text').tap();
  await swipeUp(played, { scrolls: true });
  await page.getByRole('button', { name: 'Step on' }).tap();
  await expect.poll(() => movesOf(page, 1)).toBe(1);
  await swipeUp(line, { scrolls: true });
  expect(await movesOf(page, 1)).toBe(1);
});

it('what makes no sense gets a message and an event', async () => {
  site.put('page.html', '<!doctype html><p>Not found');
  const cases = [
    [figure('', '@%X'), 'bad-level', 'line 1, column 2'],
    [figure('', ''), 'bad-level', 'give it as src'],
    [figure('moves="UU"'), 'bad-attribute', 'move 2, U, is blocked'],
    [figure('moves="U{Oops"'), 'bad-attribute', '"{" at position 2 has no partner'],
    [
      figure('moves="UL" start="3"'),
      'bad-attribute',
      'start="3" makes no sense: give a whole number from 0 to 2',
    ],
    [figure('moves="UL" start="two"'), 'bad-attribute', 'start="two"'],
    [figure('start="1"'), 'bad-attribute', 'it needs moves'],
    [figure('level="2"'), 'bad-attribute', 'level="2"'],
    [figure('src="missing.txt"', ''), 'src-status', 'HTTP 404'],
    [figure('src="page.html"', ''), 'bad-level', 'this is a web page'],
  ];
  const page = await open(cases.map(([html]) => html).join(''));
  const shown = await page.locator('.problem:visible').allTextContents();
  const sent = await problems(page);
  expect(sent).toHaveLength(cases.length);
  cases.forEach(([, code, words], index) => {
    expect(shown[index]).toContain(words);
    expect(sent).toContainEqual({ name: 'error', code, message: shown[index] });
  });
  expect([(await stateOf(page, 2)).status, (await stateOf(page, 4)).status]).toEqual(['error', 'playing']);

  await page.evaluate(() => (boards()[2].moves = 'UL'));
  await settle(page);
  expect(await page.locator('.problem:visible').count()).toBe(cases.length - 1);
  expect(await page.evaluate(() => coloursIn(boards()[2]))).toBeGreaterThan(20);
});

it('reads a src in any encoding, and only the last that it was given', async () => {
  const pack = `@X\r\n---\r\ntitle: Café\r\n${ROOF.replaceAll('\n', '\r\n')}`;
  const files = [
    Buffer.from(`\ufeff${pack}`),
    Buffer.from(`\ufeff${pack}`, 'utf16le'),
    Buffer.from(pack, 'latin1'),
  ];
  const page = await open(
    files
      .map((bytes, index) => figure(`src="${site.put(`pack-${index}.txt`, bytes)}" level="2"`, ''))
      .join(''),
  );
  expect(await page.getByRole('application', { name: 'Café' }).count()).toBe(3);

  await page.route('**/stalled.txt', () => undefined);
  await page.evaluate(() => (boards()[0].src = 'stalled.txt'));
  expect((await stateOf(page)).status).toBe('loading');
  await page.evaluate(() => Object.assign(boards()[0], { src: 'pack-1.txt', level: 1 }).ready);
  expect((await stateOf(page)).rows).toEqual(['@X']);
  expect(await problems(page)).toEqual([]);
});

it.each([
  ['its own script', BOARD, 'Dug right.'],
  ["the game's script", SCRIPT, 'derecha'],
])("follows the page's language, with %s", async (_, script, words) => {
  const page = await open(figure('', '@:X'), { script });
  await page.evaluate(() => (document.documentElement.lang = 'es-MX'));
  await page.getByRole('button', { name: 'Reiniciar' }).waitFor();
  await page.locator('.board').click();
  await walk(page, 'R');
  expect(await spoken(page)).toContain(words);
  expect(await page.locator('[role=status] span').getAttribute('lang')).toMatch(
    script === BOARD ? 'en' : 'es',
  );
});

it.each([
  ['the board first', BOARD + SCRIPT],
  ['the game first', SCRIPT + BOARD + BOARD],
])("both scripts work together, and the help's pictures are figures, with %s", async (_, script) => {
  const page = await open(figure('moves="UL"') + tag('effects="off"', FIELD), { script });
  await press(page, 'Step on');
  expect(await movesOf(page)).toBe(1);
  await page.evaluate(() => games()[0].ready.then(() => games()[0].focus()));
  await page.keyboard.press('?');
  const picture = page.locator('.demos maze-dig-board').first();
  await expect.poll(() => picture.evaluate((board) => coloursIn(board))).toBeGreaterThan(20);
  // With reduced motion it waits to be asked.
  expect(await picture.evaluate((board) => board.start)).toBe(0);
  await page.locator('.demos .miniature').first().click();
  await expect.poll(() => picture.evaluate((board) => board.start)).toBeGreaterThan(0);
  expect((await problems(page)).filter(({ name }) => name === 'error')).toEqual([]);
});

it('twenty rest without frames or timers, and leave nothing behind', async () => {
  const page = await open(figure(`moves="${LINE}"`).repeat(20), { reducedMotion: 'no-preference' });
  await press(page, 'Step on');
  const isResting = () =>
    page.evaluate(async () => {
      const before = probe.frames;
      for (let frame = 0; frame < 10; frame++) await new Promise(requestAnimationFrame);
      return probe.frames === before + 10 && probe.timers.size === 0;
    });
  await expect.poll(isResting).toBe(true);
  expect(await page.evaluate(() => boards().map((board) => board.state.moves))).toEqual([
    1,
    ...Array(19).fill(0),
  ]);
  expect(await page.evaluate(() => boards().every((board) => coloursIn(board) > 20))).toBe(true);

  const devtools = await page.context().newCDPSession(page);
  const listeners = async () => {
    let count = 0;
    for (const expression of ['window', 'document']) {
      const { result } = await devtools.send('Runtime.evaluate', { expression });
      count += (await devtools.send('DOMDebugger.getEventListeners', result)).listeners.length;
    }
    return count;
  };
  const empty = async () => {
    await page.evaluate(() => (window.kept ??= boards()).forEach((board) => board.remove()));
    return listeners();
  };
  const withAll = await listeners();
  const withNone = await empty();
  await page.evaluate(() => document.body.append(...kept));
  await settle(page);
  expect(await movesOf(page)).toBe(1);
  expect(await page.evaluate(() => coloursIn(boards()[0]))).toBeGreaterThan(20);
  expect(await empty()).toBe(withNone);
  expect(withNone).toBeLessThanOrEqual(withAll - 20);
});

describe('on an untidy page', () => {
  it('fits any container, after starting hidden', async () => {
    const wide = `@${'.'.repeat(38)}X`;
    const page = await open(
      `<table hidden style="width: 280px"><td>${figure('', wide)}</table><div style="float: left">${figure('moves="UL"')}</div>`,
    );
    await page.evaluate(() => (document.querySelector('table').hidden = false));
    await expect.poll(() => page.evaluate(() => coloursIn(boards()[0]))).toBeGreaterThan(20);
    expect(await page.evaluate(() => document.querySelector('table').offsetWidth)).toBe(280);
    expect(await page.evaluate(() => boards()[1].offsetWidth)).toBe(224);
  });

  it('works under a strict policy, made by a script that ran before its own', async () => {
    const make = `const board = Object.assign(document.createElement('maze-dig-board'), { src: 'roof.txt', moves: 'UL', start: 1 });
      document.body.append(board);`;
    site.put('roof.txt', ROOF);
    site.put('make.js', make, { 'content-type': 'text/javascript' });
    const page = await open('', {
      script: `<script src="make.js"></script>${BOARD}`,
      headers: {
        'content-security-policy': "default-src 'self'; require-trusted-types-for 'script'; trusted-types",
      },
    });
    expect(await movesOf(page)).toBe(1);
    expect(await page.locator('.board').boundingBox()).toMatchObject({ height: 144 });
  });

  it('keeps its place when the page writes its attributes again', async () => {
    const page = await open(figure('moves="UL" start="0"'));
    await press(page, 'Step on');
    await page.evaluate(() => {
      const [board] = boards();
      for (const { name, value } of [...board.attributes]) board.setAttribute(name, value);
      board.firstChild.replaceWith(board.firstChild.cloneNode(true));
    });
    expect(await movesOf(page)).toBe(1);
  });

  it('shows what an open tag swallowed, and a fallback only without a board', async () => {
    site.put('roof.txt', ROOF);
    const fallback = (src, words) =>
      `<maze-dig-board src="${src}"><p slot="fallback">${words}</p></maze-dig-board>`;
    const page = await open(
      `${fallback('roof.txt', 'Gone')}${fallback('missing.txt', 'Stays')}<maze-dig-board src="roof.txt" /><p>The rest</p>`,
    );
    const visible = ['Gone', 'Stays', 'The rest'].map((words) => page.getByText(words).isVisible());
    expect(await Promise.all(visible)).toEqual([false, true, true]);
  });
});
