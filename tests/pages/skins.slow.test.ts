import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { encodeWav, SAMPLE_RATE } from '../../scripts/wav.ts';
import { solve } from '../../src/games/dig/api.ts';
import { exampleIn } from './support/docs.ts';
import { zip } from './support/portals.ts';
import {
  button,
  elsewhere,
  expectPlayable,
  focus,
  movesOf,
  newTab,
  play,
  publish,
  ready,
  site,
  stateOf,
  tag,
  textOf,
  visit,
  walk,
  withoutWebgl,
} from './support/site.ts';
import { bands, BOARD, coloursOn, errorsOf, putPicture, putSkin, shows } from './support/skins.ts';

const [MAGENTA, GREEN, BLUE, ORANGE] = ['#ff00ff', '#00ff00', '#0000ff', '#ff8000'];
const OUR_DIAMOND = '#5fe0f5';
const CALM = { reducedMotion: 'reduce' };
const LEVEL = ['##O#####', '@*:*:!.X', '##:....#', '##:#####'].join('\n');

const skinned = (skin: object, more = '', level: string | undefined = LEVEL) =>
  tag(`skin="${putSkin(skin)}" effects="off" ${more}`, level);
const win = async (page) => play(page, solve((await stateOf(page)).text).moves);

it("the docs' recipe renames, redraws and recolours a daily, under a strict policy", async () => {
  site.put('coffee.json', exampleIn('skins', 'Bean Hunt'));
  for (const file of ['cup.png', 'bean.png', 'clink.wav'])
    site.put(file, readFileSync(`dist/skins/coffee/${file}`));
  const page = await newTab(CALM);
  await page.clock.setFixedTime('2027-01-04T12:00Z');
  await page.goto(
    publish(exampleIn('skins', 'skin="coffee.json"'), { 'content-security-policy': "default-src 'self'" }),
  );
  await ready(page);
  expect(await textOf(page, '.counter .name')).toBe('Beans left');
  expect(await page.locator('.frame').evaluate((frame) => getComputedStyle(frame).backgroundColor)).toBe(
    'rgb(42, 20, 12)',
  );
  await shows(page, BOARD, ['#fff6e6']);
  await win(page);
  await page.getByText('Freshly brewed!').first().waitFor();
  expect(await page.evaluate(() => games()[0].shareText())).toMatch(/^Bean Hunt #\d+ ⭐.*\n.*\n⛏️✨☕\n/);
  expect(await errorsOf(page)).toEqual([]);
});

describe('pictures', () => {
  const sprites = { diamond: putPicture([MAGENTA], 700, 900), player: putPicture([GREEN], 9, 9) };

  it('of any size show on the board, in the counter, the help and a death, and the rest stays ours', async () => {
    const page = await visit(skinned({ sprites }), CALM);
    const ourBomb = '#d6353f';
    await shows(page, BOARD, [MAGENTA, GREEN, ourBomb]);
    await shows(page, '.counter canvas', [MAGENTA, OUR_DIAMOND], [MAGENTA]);
    await button(page, 'help').click();
    await shows(page, '.legend canvas', [MAGENTA, GREEN]);
    await shows(page, '.demos canvas', [GREEN]);
    await button(page, 'close').click();
    await play(page, 'RRD');
    await shows(page, '.card canvas', [GREEN, '#9ca1b5']);
  });

  it.each([
    ['lit', 'on', undefined],
    ['without WebGL', 'off', withoutWebgl],
  ])('stay in a later world, %s', async (_, effects, before) => {
    const page = await visit(tag(`skin="${putSkin({ sprites })}" seed="1" level="28" effects="${effects}"`), {
      ...CALM,
      before,
    });
    // The map's great diamond is on the worlds' sheet, so that has come once it shows.
    await button(page, 'levels').click();
    await shows(page, '.worlds canvas', [GREEN, MAGENTA]);
    await button(page, 'close').click();
    await shows(page, BOARD, [MAGENTA, GREEN]);
  });

  it('move by themselves if still, and loop if they are strips', async () => {
    const page = await visit(skinned({ sprites: { ...sprites, bomb: putPicture([BLUE, ORANGE]) } }));
    // Each look wakes the game, whose idle animation rests after a while.
    const look = async (find) => (await focus(page), await page.keyboard.press('l'), find());
    for (const colour of [BLUE, ORANGE])
      await expect
        .poll(() => look(() => coloursOn(page, BOARD, [BLUE, ORANGE])), { timeout: 20_000 })
        .toEqual([colour]);
    const areas = new Set();
    const area = () =>
      page.evaluate(() => pixelsOf(games()[0]).filter((pixel) => pixel === 0xff00ff00).length);
    await expect.poll(async () => areas.add(await look(area)).size, { timeout: 20_000 }).toBeGreaterThan(1);
  });

  it('need nothing to be read back from a canvas', async () => {
    const before = () => {
      window.reads = 0;
      for (const [owner, name] of [
        [CanvasRenderingContext2D, 'getImageData'],
        [HTMLCanvasElement, 'toDataURL'],
        [HTMLCanvasElement, 'toBlob'],
      ])
        owner.prototype[name] = () => window.reads++;
    };
    const page = await visit(skinned({ sprites, colours: { rock: BLUE } }), { ...CALM, before });
    await expect.poll(() => page.evaluate(() => pixelsOf(games()[0]).includes(0xff00ff00))).toBe(true);
    expect(await page.evaluate(() => window.reads)).toBe(0);
  });
});

it("colours reach the board in a tinted world, and the page's own rule outranks the frame's", async () => {
  const colours = { rock: '#2060a0', soil: 'hotpink', background: 'navy', accent: 'lime' };
  const rule = '<style>maze-dig-game { --maze-dig-accent: red }</style>';
  const page = await visit(
    rule + tag(`skin="${putSkin({ colours })}" effects="off" seed="1" level="28"`),
    CALM,
  );
  await shows(page, BOARD, ['#2060a0', '#ff69b4']);
  const frame = await page.locator('.frame').evaluate((frame) => {
    const style = getComputedStyle(frame);
    return [style.backgroundColor, style.getPropertyValue('--accent')];
  });
  expect(frame).toEqual(['rgb(0, 0, 128)', 'red']);
});

it('a sound file plays in place of ours', async () => {
  const before = () => {
    const { start } = AudioBufferSourceNode.prototype;
    window.played = [];
    AudioBufferSourceNode.prototype.start = function () {
      window.played.push(this.buffer.duration);
      start.call(this);
    };
  };
  const step = site.put('step.wav', encodeWav(new Float32Array(SAMPLE_RATE * 2)));
  const page = await visit(skinned({ sounds: { step } }, '', '@..*X'), { before });
  await focus(page);
  const stepAndListen = async () => (await walk(page, 'RL'), page.evaluate(() => window.played));
  await expect.poll(stepAndListen, { timeout: 20_000 }).toContain(2);
});

it("a page shows only its own language's words, as plain text", async () => {
  const name = '<img src=x onerror=alert(1)>';
  const strings = {
    en: { diamond: ['<b>$&', '<b>$&s'], undo: 'Oops' },
    de: { diamond: ['Bohne', 'Bohnen'] },
  };
  const page = await visit(skinned({ name, strings }));
  expect(await textOf(page, '.counter:has(canvas) .name')).toBe('<b>$&s left');
  expect(await page.locator('.board').first().getAttribute('aria-label')).toBe(name);
  for (const [lang, counter, undo] of [
    ['es', 'Diamantes', 'Deshacer'],
    ['de-AT', 'Bohnen', expect.not.stringContaining('Oops')],
  ]) {
    await page.evaluate((lang) => (games()[0].lang = lang), lang);
    await expect.poll(() => textOf(page, '.counter:has(canvas) .name')).toBe(counter);
    expect(await textOf(page, '[data-command=undo]')).toEqual(undo);
  }
});

it('a change of skin keeps the position, even with nothing saved', async () => {
  const page = await visit(skinned({ sprites: { player: putPicture([GREEN]) } }, 'storage="off"'), CALM);
  await play(page, 'R');
  for (const [skin, colours] of [
    [putSkin({ sprites: { player: putPicture([BLUE]) } }), [BLUE]],
    [null, []],
  ]) {
    await page.evaluate((skin) => ((games()[0].skin = skin), games()[0].ready), skin);
    await shows(page, BOARD, [GREEN, BLUE], colours);
    expect(await movesOf(page)).toBe(1);
  }
});

it("the loader shows a skin, and a failure to fetch the skin's code leaves our game in view", async () => {
  const body = `<script src="maze-dig-game-loader.js"></script>${skinned({ sprites: { player: putPicture([GREEN]) } })}`;
  const page = await newTab(CALM);
  await page.goto(publish(body));
  await shows(page, BOARD, [GREEN]);
  await page.route('**/maze-dig-game-skin.js*', (route) => route.abort());
  await page.reload();
  await expectPlayable(page);
  expect(await errorsOf(page)).toEqual([expect.stringMatching(/^bad-skin: .*maze-dig-game-skin.js/)]);
  await page.waitForSelector('.frame.dressed');
});

describe('what is wrong', () => {
  it('is named part by part, and the rest of the skin is used', async () => {
    const vast = bands([GREEN]);
    vast.writeUInt32BE(30_000, 16);
    const page = await visit(
      skinned({
        colors: {},
        name: 'x'.repeat(61),
        sprites: {
          player: putPicture([GREEN]),
          dimond: 'bean.png',
          diamond: 'absent.png',
          boulder: site.put('vast.png', vast),
          arrow: site.put('heavy.png', Buffer.alloc(4 * 2 ** 20 + 1)),
          log: site.put('page.png', '<!doctype html><title>Not found</title>'),
          bomb: site.put('cut.png', bands([GREEN]).subarray(0, 40)),
          exit: elsewhere.put('foreign.png', bands([GREEN])),
          rock: 'data:image/png;base64,%%',
          soil: { src: putPicture([GREEN]), frames: 0 },
        },
        sounds: { win: 'page.png', dig: site.put('long.wav', encodeWav(new Float32Array(SAMPLE_RATE * 11))) },
        colours: { rock: 'red;}*{display:none' },
        strings: { undo: 'Oops', en: { diamond: 'bean', udno: 'Oops' } },
      }),
      CALM,
    );
    const expected = [
      'colors is unknown. Use name, emoji, sprites, sounds, colours, strings',
      'name .* 1 to 60 characters',
      'sprites.dimond .* is unknown',
      'sprites.diamond \\("absent.png"\\) could not be fetched: HTTP 404',
      'sprites.boulder .* is 30000 × 40 pixels',
      'sprites.arrow .* is larger than 4 MB',
      'sprites.log .* is no PNG',
      'sprites.bomb .* is a damaged PNG',
      'sprites.exit .*CORS',
      'sprites.rock is damaged base64',
      'sprites.soil .* 1 to 16 frames',
      'sounds.win .* is no sound',
      'sounds.dig .* longer than 10 seconds',
      'colours.rock .* must be a solid colour',
      'strings.undo .* is no language',
      'strings.en.diamond .* one and many',
      'strings.en.udno is no text',
    ].map((words) => expect.stringMatching(`^bad-skin: The skin's ${words}`));
    await expect.poll(() => errorsOf(page), { timeout: 20_000 }).toEqual(expect.arrayContaining(expected));
    expect(await errorsOf(page)).toHaveLength(expected.length);
    await shows(page, BOARD, [GREEN, OUR_DIAMOND]);
  });

  it.each([
    ['absent.json', 'could not be fetched: HTTP 404'],
    [site.put('comma.json', '{ "name": "A", }'), 'is no JSON'],
    [site.put('list.json', '[]'), 'must be an object'],
    [site.put('ansi.json', Buffer.from('{ "name": "Café" }', 'latin1')), 'must be saved as UTF-8'],
  ])('with the whole file leaves our own game in view (%#)', async (skin, words) => {
    const page = await visit(tag(`skin="${skin}"`, LEVEL));
    expect(await errorsOf(page)).toEqual([expect.stringMatching(`The skin's file .*json"\\) ${words}`)]);
    await expectPlayable(page);
    expect(await page.locator('.frame').evaluate((frame) => getComputedStyle(frame).opacity)).toBe('1');
  });

  it('includes a picture that never comes, and our look does not show during the wait', async () => {
    const before = () => {
      window.seen = new Set();
      const watch = () => {
        const frame = games()[0]?.shadowRoot?.querySelector('.frame');
        const style = frame && getComputedStyle(frame);
        if (style) window.seen.add(style.opacity === '0' ? 'nothing' : style.backgroundColor);
        requestAnimationFrame(watch);
      };
      watch();
    };
    const sprites = { diamond: site.put('never.png', () => undefined) };
    const page = await visit(skinned({ sprites, colours: { background: 'navy' } }), { before });
    expect(await errorsOf(page)).toEqual([expect.stringMatching(/sprites.diamond .* took too long/)]);
    await expect.poll(() => page.evaluate(() => [...window.seen])).toEqual(['nothing', 'rgb(0, 0, 128)']);
    await expectPlayable(page);
  });
});

it("embed.html takes its own site's skin, and refuses a stranger's", async () => {
  const stranger = JSON.stringify({ name: 'Stranger' });
  const page = await newTab();
  for (const [skin, name, errors] of [
    [putSkin({ name: 'Ours' }), 'Ours', 0],
    [elsewhere.put('stranger.json', stranger, { 'access-control-allow-origin': '*' }), 'Maze Dig', 1],
    [`data:,${stranger}`, 'Maze Dig', 1],
    [`${putSkin({ name: 'Led away' })}?to=elsewhere`, 'Maze Dig', 1],
  ]) {
    await page.goto(`${site.origin}/embed.html?${new URLSearchParams({ skin })}`);
    await page.waitForSelector('.counter');
    expect(await page.evaluate(() => games()[0].strings['dig.name'])).toBe(name);
    expect(await errorsOf(page)).toHaveLength(errors);
  }
});

it.each(['coffee', 'polar', 'template'])('the %s skin plays from a zip, without an error', async (name) => {
  const files = zip('--skin', `dist/skins/${name}/skin.json`);
  for (const [path, bytes] of Object.entries(files))
    if (path.startsWith('skin/')) site.put(path.slice('skin/'.length), Buffer.from(bytes));
  const page = await newTab();
  await page.goto(site.put(`${name}.html`, Buffer.from(files['index.html'])));
  await ready(page);
  expect(await page.evaluate(() => games()[0].strings['dig.name'])).toBe(
    JSON.parse(readFileSync(`dist/skins/${name}/skin.json`, 'utf8')).name,
  );
  expect(await errorsOf(page)).toEqual([]);
});
