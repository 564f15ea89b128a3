// Pages as they really are: shrinking parents, rewritten tags, old libraries, printers and translators.
import { describe, expect, it } from 'vitest';
import { RESERVED_SPACE } from '../../src/embed/snippets.ts';
import { encodeRecording } from '../../src/replay/code.ts';
import { fingerOn } from './support/finger.ts';
import { choose } from './support/levels.ts';
import * as site from './support/site.ts';
import {
  button,
  FIELD,
  focus,
  movesOf,
  newTab,
  PHONE,
  play,
  publish,
  ready,
  SCRIPT,
} from './support/site.ts';
import { stateOf, tag, textOf, visit, walk } from './support/site.ts';

const GAME = tag('', FIELD);
const TALL = '<div style="height: 3000px"></div>';

describe('the widget has a width of its own', () => {
  const PARENTS = [
    '<div style="display: grid; place-items: center"><div>$</div></div>',
    '<div style="display: flex; flex-direction: column; align-items: center"><main><h1>Puzzle</h1>$</main></div>',
    '<div style="float: right">$</div>',
    '<span style="display: inline-block">$</span>',
    '<table><td>$</table>',
    '<div style="position: absolute">$</div>',
    '<div style="width: fit-content">$</div>',
  ];

  it.each([
    [1200, 700, 700],
    [320, 280, 320],
  ])('in a window of %i pixels, wherever its parent shrinks to fit', async (width, least, most) => {
    const body = `<style>maze-dig-game { display: block }</style>${PARENTS.map((parent) => parent.replace('$', GAME)).join('')}`;
    const page = await visit(body, { viewport: { width, height: 700 } });
    const widths = await page.evaluate(() => games().map((game) => game.offsetWidth));
    expect(widths.filter((each) => each < least || each > most)).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  });
});

describe("input that the game took reaches none of the page's handlers", () => {
  const before = () => {
    window.heard = [];
    const types =
      'pointerdown pointermove pointerup touchstart touchmove touchend mousedown mouseup click keydown keypress keyup';
    // Headless Chromium sometimes reports its own cursor, in the corner of a window that has just opened.
    const isCursor = ({ type, target }) => type === 'pointermove' && target === document.documentElement;
    for (const type of types.split(' '))
      document.addEventListener(type, (event) => isCursor(event) || heard.push(type));
  };
  const heard = (page) => page.evaluate(() => [...new Set(heard.splice(0))]);

  it('by touch, once it is tapped', async () => {
    const page = await visit(`${GAME}<p id="text">Text</p>`, { ...PHONE, before });
    const finger = await fingerOn(page);
    await finger.swipe(page.locator('.board'), 90, 0);
    expect(await heard(page)).toContain('touchmove');
    await page.locator('.board').tap();
    await heard(page);
    await finger.swipe(page.locator('.board'), 90, 0);
    await button(page, 'D').tap();
    expect([await movesOf(page), await heard(page)]).toEqual([2, []]);
    await page.locator('#text').tap();
    expect(await heard(page)).toEqual(expect.arrayContaining(['pointerdown', 'touchend', 'click']));
  });

  it('by keys and mouse', async () => {
    const page = await visit(GAME, { before });
    await focus(page);
    await walk(page, 'RD');
    await button(page, 'undo').focus();
    await page.keyboard.press('Space');
    await page.keyboard.press('Enter');
    expect([await movesOf(page), await heard(page)]).toEqual([0, []]);
    await button(page, 'redo').click();
    expect(await heard(page)).toEqual(['pointermove']);
    await page.keyboard.press('x');
    expect(await heard(page)).toEqual(['keydown', 'keypress', 'keyup']);
  });
});

it("the player's mute, pause and music outlast a rewritten tag, and a property still changes them", async () => {
  const page = await visit(tag('seed="42" sound="on"'));
  const switches = () => page.evaluate(() => ['sound', 'paused', 'music'].map((name) => games()[0][name]));
  await choose(page, 'music');
  await page.keyboard.press('Escape');
  await page.keyboard.press('m');
  await page.keyboard.press('p');
  await page.evaluate(() => {
    const [game] = games();
    for (const name of game.getAttributeNames()) if (name !== 'seed') game.removeAttribute(name);
    game.setAttribute('sound', 'on');
  });
  expect(await switches()).toEqual(['off', true, 'on']);
  await page.evaluate(() => void Object.assign(games()[0], { sound: true, paused: false, music: false }));
  expect(await switches()).toEqual(['on', false, 'off']);
  await page.evaluate(() => games()[0].setAttribute('paused', ''));
  expect(await switches()).toEqual(['on', true, 'off']);
});

it.each(['<maze-dig-game seed="42" />', '<maze-dig-game seed="42">'])(
  '%s hides none of the page, and is named',
  async (slip) => {
    const page = await newTab();
    const warnings = [];
    page.on('console', (message) => warnings.push(message.text()));
    await page.goto(
      publish(
        `${SCRIPT}<article>${slip}<p id="rest" style="height: 900px">Rest</p></article><p id="after">After</p>`,
      ),
    );
    await ready(page);
    const [frame, rest, after] = await Promise.all(
      ['.frame', '#rest', '#after'].map((part) => page.locator(part).boundingBox()),
    );
    expect([rest.y >= frame.y + frame.height, after.y >= rest.y + rest.height]).toEqual([true, true]);
    expect(warnings.filter((words) => words.includes('</maze-dig-game>'))).toHaveLength(1);
  },
);

it('a fallback shows only until the game does, with no warning', async () => {
  const page = await newTab();
  const warnings = [];
  page.on('console', (message) => warnings.push(message.text()));
  await page.goto(publish('<maze-dig-game>\n<p slot="fallback" id="wait">Wait</p>\n</maze-dig-game>'));
  expect(await page.isVisible('#wait')).toBe(true);
  await page.addScriptTag({ url: 'maze-dig-game.js' });
  await ready(page);
  expect([await page.isVisible('#wait'), warnings.filter((words) => words.includes('maze-dig'))]).toEqual([
    false,
    [],
  ]);
});

describe('loading', () => {
  it('lazily makes no context, maze or request until it is near', async () => {
    const page = await newTab();
    const requests = [];
    page.on('request', (request) => requests.push(request.url()));
    await page.goto(
      publish(`${SCRIPT}${TALL}<div lang="es">${tag('loading="lazy" mode="slide" seed="1"')}</div>`),
    );
    await page.evaluate(() => void games()[0].ready.then(() => (window.started = true)));
    await site.frames(page, 10);
    expect(await page.evaluate(() => [window.started, probe.gl.length, games()[0].state.status])).toEqual([
      undefined,
      0,
      'loading',
    ]);
    expect(requests).toHaveLength(2);
    await page.evaluate(() => scrollTo(0, 2200));
    await ready(page);
    expect((await stateOf(page)).status).toBe('playing');
  });

  it.each([{}, PHONE, { ...PHONE, viewport: { width: 568, height: 320 } }])(
    'with the style rule shifts nothing (%#)',
    async (device) => {
      const page = await newTab(device);
      await page.goto(
        publish(`<style>maze-dig-game { ${RESERVED_SPACE} }</style>${tag()}<p id="after">After</p>`),
      );
      const before = await page.locator('#after').boundingBox();
      await page.addScriptTag({ url: 'maze-dig-game.js' });
      await ready(page);
      expect(await page.locator('#after').boundingBox()).toEqual(before);
    },
  );
});

it('prints whole, and in its own colours', async () => {
  const page = await visit(tag('seed="42"'), { viewport: { width: 1400, height: 900 } });
  await page.emulateMedia({ media: 'print' });
  // Paper is laid out anew with no frame between, so nothing can be drawn again for it.
  const printed = await page.evaluate(() => {
    document.body.style.width = '600px';
    const part = (name) => games()[0].shadowRoot.querySelector(name);
    const { objectFit } = getComputedStyle(part('.board canvas'));
    return [part('.board canvas').offsetWidth, objectFit, getComputedStyle(part('.frame')).printColorAdjust];
  });
  expect(printed).toEqual([600, 'contain', 'exact']);
});

it('tells earned stars from the others in forced colours, and covers no label', async () => {
  const page = await visit(tag('', 'par: 1\n@.X'), { forcedColors: 'active' });
  await play(page, 'RR');
  await page.waitForSelector('.card .stars');
  const styles = (parts, name) =>
    page.locator(parts).evaluateAll((all, name) => all.map((each) => getComputedStyle(each)[name]), name);
  expect(await styles('.card .stars > span', 'opacity')).toEqual(['1', '1', '0.25']);
  expect(new Set(await styles('.counter span', 'forcedColorAdjust'))).toEqual(new Set(['none']));
});

it('goes on counting under a page translator', async () => {
  const page = await visit(GAME);
  await page.evaluate(() => {
    const walker = document.createTreeWalker(games()[0].shadowRoot, NodeFilter.SHOW_TEXT);
    const nodes = [];
    while (walker.nextNode()) nodes.push(walker.currentNode);
    for (const node of nodes.filter(({ data, parentElement }) => data.trim() && parentElement.translate))
      node.replaceWith(Object.assign(document.createElement('font'), { textContent: node.data }));
  });
  await play(page, 'RR');
  expect(await page.locator('.counter .value').nth(2).textContent()).toBe('2');
});

it.each([
  ['Array.from', 'const { from } = Array; Array.from = (list) => from(list)'],
  ['Array.from', 'Array.from = (list) => [].slice.call(list)'],
  ['JSON.stringify', 'Array.prototype.toJSON = function () { return `[${this.join()}]` }'],
])('names the cause where an old library has broken %s', async (name, library) => {
  const page = await newTab();
  await page.goto(publish(`<script>${library}</script>${SCRIPT}${tag('seed="42"')}`));
  await page.waitForSelector('.card');
  expect(await textOf(page, '.card')).toContain(`has broken ${name}`);
});

describe('the help names the keys that work', () => {
  const keysOf = async (page) => {
    await choose(page, 'help');
    await page.waitForSelector('.keys');
    return (await page.locator('.keys li').allInnerTexts()).join('; ');
  };
  const layout = (keys) =>
    `Object.defineProperty(navigator, 'keyboard', { value: { getLayoutMap: async () => new Map(Object.entries(${JSON.stringify(keys)})) } })`;

  it.each([
    ['QWERTY', '', { KeyW: 'w' }, ['Arrows or WASD', 'Z Undo', 'R Restart']],
    ['AZERTY', '', { KeyW: 'z', KeyA: 'q', KeyZ: 'w' }, ['Arrows or ZQSD', 'U Undo']],
    ['Colemak', '', { KeyS: 'r', KeyD: 's' }, ['Arrows or WARS', 'T Restart']],
    ['Dvorak', 'mode="slide"', { KeyW: ',', KeyS: 'o', KeyD: 'e' }, ['Arrows or ,AOE', 'Q Next miner']],
    [
      'Dvorak',
      'mode="quest"',
      { KeyI: 'c', KeyJ: 'h', KeyK: 't', KeyL: 'n', KeyB: 'x' },
      ['C H T N Attack', 'X Block'],
    ],
  ])('on %s %s', async (_, attributes, keys, lines) => {
    const help = await keysOf(await visit(tag(`seed="1" ${attributes}`), { before: layout(keys) }));
    for (const line of lines) expect(help).toContain(line);
  });

  it('where the browser does not tell the layout, from the first key', async () => {
    const page = await visit(GAME, { before: 'delete Navigator.prototype.keyboard' });
    await page.locator('.board').dispatchEvent('keydown', { code: 'KeyW', key: 'z', bubbles: true });
    expect(await keysOf(page)).toMatch(/Arrows or ZQSD.*U Undo/);
  });
});

describe('a link too long for a chat message', () => {
  // Moves that do not compress.
  let luck = 1;
  const moves = Array.from(
    { length: 6000 },
    () => ['RL', 'DU', 'RDLU', 'DRUL'][(luck = (luck * 48271) % 2147483647) % 4],
  ).join('');

  it.each([
    ['', /^http.+#maze-dig-replay=/],
    ['#/route', /^1-[\w-]+$/],
  ])('is said to be so, comes as a file, and is never a query (%s)', async (route, shown) => {
    const page = await newTab();
    await page.goto(publish(SCRIPT + GAME) + route);
    await ready(page);
    await play(page, moves);
    await choose(page, 'share');
    expect(await page.inputValue('.page input')).toMatch(shown);
    expect(await textOf(page, '.page')).toContain('too long for a chat message');
    const [file] = await Promise.all([
      page.waitForEvent('download'),
      page.getByText('Save as a file').click(),
    ]);
    const chunks = await (await file.createReadStream()).toArray();
    expect(chunks.join('')).toBe(await page.evaluate(() => games()[0].replayCode()));
  });
});

describe('a button that can do nothing looks disabled', () => {
  const enabled = (page) =>
    page
      .locator('.layout button[aria-disabled=false]:not(.card *):visible')
      .evaluateAll((all) => all.map(({ dataset }) => dataset.command ?? dataset.input));

  it('under a pause, in a game and in a replay', async () => {
    const page = await visit(GAME, PHONE);
    await play(page, 'R');
    await page.evaluate(() => (games()[0].paused = true));
    await page.waitForSelector('.card');
    expect(await enabled(page)).toEqual(['sound', 'help', 'menu']);
    const levels = [{ text: '@.X', moves: 'RR' }];
    const recording = {
      mode: 'dig',
      seed: null,
      difficulty: 'auto',
      moveLimit: null,
      firstLevel: 1,
      generator: 0,
      assisted: false,
      levels,
    };
    await page.evaluate((code) => (games()[0].replay = code), encodeRecording(recording));
    await ready(page);
    expect([await enabled(page), await page.isDisabled('.scrub')]).toEqual([['sound', 'menu'], true]);
  });

  it('among the items of a quest that is not running', async () => {
    const page = await visit(tag('mode="quest" seed="42"'), PHONE);
    await play(page, 'R10');
    await page.waitForSelector('.at-paused');
    expect(await enabled(page)).toEqual(['resume', 'menu']);
  });
});
