import { decode } from 'fast-png';
import { describe, expect, it } from 'vitest';
import { encodeRecording } from '../../src/replay/code.ts';
import { runOf } from '../unit/support/recordings.ts';
import { faultsOf } from './support/audit.ts';
import { fingerOn } from './support/finger.ts';
import { connectGamepad, push } from './support/gamepad.ts';
import * as site from './support/site.ts';
import {
  button,
  FIELD,
  focus,
  movesOf,
  PHONE,
  stateOf,
  steadyPicture,
  tag,
  textOf,
  visit,
  walk,
} from './support/site.ts';

const CORRIDOR = '@' + '.'.repeat(99) + '*X';

/** For a page with a fake clock. */
async function expectStill(page) {
  await page.clock.runFor(100);
  const moves = await movesOf(page);
  await page.clock.runFor(500);
  expect(await movesOf(page)).toBe(moves);
}

describe('the keyboard', () => {
  it('goes by position for WASD, so that on AZERTY Z moves up and does not undo', async () => {
    const page = await visit(tag('', FIELD));
    const session = await page.context().newCDPSession(page);
    // Sent together, or on a busy machine the key would be held long enough to repeat.
    const type = (code, key) =>
      Promise.all(
        ['keyDown', 'keyUp'].map((type) => session.send('Input.dispatchKeyEvent', { type, code, key })),
      );
    await focus(page);
    for (const [code, key] of [
      ['KeyD', 'd'],
      ['KeyS', 's'],
      ['KeyA', 'q'],
      ['KeyW', 'z'],
      ['KeyQ', 'a'],
      ['KeyZ', 'w'],
    ]) {
      await type(code, key);
    }
    expect(await stateOf(page)).toMatchObject({ moves: 4, assisted: false, rows: FIELD.split('\n') });
    await type('KeyZ', 'я');
    expect(await movesOf(page)).toBe(3);
  });

  it("repeats a held key at the game's own pace, and stops on blur", async () => {
    const page = await visit(`${tag('', CORRIDOR)}<input>`, { fakeClock: true });
    await focus(page);
    await page.keyboard.down('ArrowRight');
    await expect.poll(() => movesOf(page)).toBeGreaterThan(3);
    const extraMoves = await page.evaluate(() => {
      const [game] = games();
      const before = game.state.moves;
      const repeat = { key: 'ArrowRight', code: 'ArrowRight', repeat: true, bubbles: true };
      game.shadowRoot.activeElement.dispatchEvent(new KeyboardEvent('keydown', repeat));
      return game.state.moves - before;
    });
    expect(extraMoves).toBe(0);
    await page.focus('input');
    await expectStill(page);
  });

  it('never carries a held key into a bomb', async () => {
    const page = await visit(tag('', '@..!X'), { fakeClock: true });
    await focus(page);
    await page.keyboard.down('d');
    await expect.poll(() => movesOf(page)).toBe(2);
    await expectStill(page);
  });
});

describe('a gamepad', () => {
  it('plays the focused widget alone, by pad and stick, and works its dialogs', async () => {
    const page = await visit(tag('', FIELD) + tag('', '@.#\n#.#\n#!X'), {
      before: connectGamepad,
      fakeClock: true,
      reducedMotion: 'reduce',
    });
    await push(page, 15);
    await focus(page, 1);
    await page.clock.runFor(300);
    await push(page, 15);
    await page.evaluate(() =>
      pulse(
        () => (pad.axes = [0.2, 0.9]),
        () => (pad.axes = [0, 0]),
      ),
    );
    await push(page, 13);
    expect([await movesOf(page, 0), (await stateOf(page, 1)).cause]).toEqual([0, 'bomb']);
    await page.waitForSelector('[role=alertdialog]');
    await push(page, 0);
    await push(page, 1);
    expect(await stateOf(page, 1)).toMatchObject({ status: 'playing', moves: 1 });
  });
});

describe('touch', () => {
  it('has a pad, and an undo that repeats when held', async () => {
    const page = await visit(tag('', CORRIDOR), { ...PHONE, fakeClock: true });
    const finger = await fingerOn(page);
    await button(page, 'R').tap();
    await button(page, 'R').tap();
    expect(await movesOf(page)).toBe(2);
    await finger.hold(button(page, 'R'));
    await expect.poll(() => movesOf(page)).toBeGreaterThan(6);
    await finger.lift();
    await expectStill(page);
    await finger.hold(button(page, 'undo'));
    await expect.poll(() => movesOf(page)).toBe(0);
  });

  it('loses no tap that follows a flick', async () => {
    const page = await visit(tag('', FIELD), PHONE);
    const finger = await fingerOn(page);
    await page.locator('.board').tap();
    const { x, y } = await button(page, 'restart').boundingBox();
    await finger.swipe(page.locator('.board'), 190, 0, { restMs: 0 });
    expect(await movesOf(page)).toBe(1);
    await page.touchscreen.tap(x + 20, y + 20);
    await expect.poll(() => movesOf(page), { timeout: 3000 }).toBe(0);
  });

  it('walks to a tapped square by a way that sets nothing off', async () => {
    const rows = ['#...O...#', '@.......*', '.........', '#######.X'];
    const page = await visit(tag('', rows.join('\n')), PHONE);
    const board = page.locator('.board');
    const { width, height } = await board.boundingBox();
    await board.tap();
    await board.tap({ position: { x: width / 2, y: height / 2 - 57 } });
    await expect.poll(() => textOf(page, '[part=message]')).toMatch(/^Boulder: Falls/);
    await board.tap({ position: { x: width / 2 + 4 * 38, y: height / 2 - 19 } });
    await expect.poll(async () => (await stateOf(page)).score).toBe(1);
    expect(await stateOf(page)).toMatchObject({ moves: 10, rows: [rows[0], '........@', rows[2], rows[3]] });
  });

  it('asks its questions in the place of the pad, and not of a thumb still tapping there', async () => {
    const page = await visit(tag('', '@!X'), PHONE);
    await button(page, 'R').tap();
    const card = page.locator('[role=alertdialog]');
    const board = await page.locator('.board').boundingBox();
    expect((await card.boundingBox()).y).toBeGreaterThanOrEqual(board.y + board.height);
    const pointerEventsAtFirst = await card.evaluate((element) => {
      // Showing it anew starts its arrival again, however slow the machine.
      element.style.display = 'none';
      getComputedStyle(element).getPropertyValue('display');
      element.style.display = '';
      return getComputedStyle(element).pointerEvents;
    });
    expect(pointerEventsAtFirst).toBe('none');
    await card.locator('[data-command=undo]').tap();
    await button(page, 'R').waitFor();
    expect(await stateOf(page)).toMatchObject({ status: 'playing', moves: 0 });
  });

  it('on its side gives the board the whole height, and nothing covers it or needs scrolling', async () => {
    const page = await visit(`<main><h1>Game</h1>${tag('', '>:.\n.@X')}</main>`, {
      ...PHONE,
      viewport: { width: 667, height: 300 },
      deviceScaleFactor: 2,
      reducedMotion: 'reduce',
    });
    const boxOf = (selector) => page.locator(selector).first().boundingBox();
    const hiddenPart = (selector) =>
      page.locator(selector).evaluate(({ scrollHeight, clientHeight }) => scrollHeight - clientHeight);
    const board = await boxOf('.board');
    expect([board.y, await faultsOf(page)]).toEqual([(await boxOf('.frame')).y, []]);
    await page.evaluate(() => (games()[0].style.height = '250px'));
    const score = await boxOf('.counter:last-child');
    expect(score.y + score.height).toBeLessThanOrEqual((await boxOf('.tools')).y);
    await page.evaluate(() => (games()[0].style.height = ''));
    await site.play(page, 'UR');
    expect((await boxOf('[role=alertdialog]')).x).toBeGreaterThanOrEqual(board.x + board.width);
    expect(await hiddenPart('[role=alertdialog]')).toBe(0);
    await button(page, 'menu').tap();
    expect(await hiddenPart('.content')).toBe(0);
  });

  it('skips the celebration with a tap that makes no move in the next maze', async () => {
    const page = await visit(tag('', '@X\n---\n@...X'), { ...PHONE, fakeClock: true });
    await page.locator('.hud').tap({ position: { x: 4, y: 4 } });
    await site.stopClock(page);
    await site.play(page, 'R');
    await page.clock.runFor(550);
    await page.evaluate(() => {
      const board = games()[0].shadowRoot.querySelector('.board');
      const { x, y, width, height } = board.getBoundingClientRect();
      const at = { clientX: x + width / 2 + 9, clientY: y + height / 2, isPrimary: true };
      for (const type of ['pointerdown', 'pointerup']) board.dispatchEvent(new PointerEvent(type, at));
    });
    expect(await stateOf(page)).toMatchObject({ level: 2, moves: 0 });
  });

  it('follows the player on a large board, with a map one tap away', async () => {
    const rows = Array.from(
      { length: 128 },
      (_, y) => (y ? ':' : '@') + ':'.repeat(126) + (y === 127 ? 'X' : ':'),
    );
    const page = await visit(tag('effects="on"', rows.join('\n')), { ...PHONE, reducedMotion: 'reduce' });
    const picture = () => page.evaluate(() => pictureOf(games()[0]));
    const close = await steadyPicture(page);
    await button(page, 'map').tap();
    await expect.poll(picture).not.toBe(close);
    await page.locator('.board').tap();
    await expect.poll(picture).toBe(close);
    expect(await movesOf(page)).toBe(0);
  });
});

describe('tiles', () => {
  it.each([1, 1.25, 1.5, 3])('are sharp and even, with no seams, at a pixel ratio of %s', async (ratio) => {
    const level = ['@' + ':'.repeat(19), ...Array(11).fill('#:*O'.repeat(5)), '#'.repeat(19) + 'X'].join(
      '\n',
    );
    const options = { deviceScaleFactor: ratio, reducedMotion: 'reduce' };
    const page = await visit(tag('style="width: 700px; margin-left: 0.3px"', level), options);
    const shot = decode(await page.screenshot({ clip: { x: 60, y: 120, width: 560, height: 320 } }));
    const pixels = Uint32Array.from(
      { length: shot.width * shot.height },
      (_, at) =>
        0xff000000 +
        Buffer.from(shot.data.buffer, shot.data.byteOffset + at * shot.channels, 3).readUIntLE(0, 3),
    );
    const scale = Math.floor((700 * ratio) / 320);
    // Colour may change only on a grid of whole art pixels.
    const [columns, lines] = [new Set(), new Set()];
    pixels.forEach((pixel, at) => {
      if (at % shot.width > 0 && pixel !== pixels[at - 1]) columns.add((at % shot.width) % scale);
      if (at >= shot.width && pixel !== pixels[at - shot.width])
        lines.add(Math.floor(at / shot.width) % scale);
    });
    const smoothed = (700 * ratio) / 320 / scale > 1.25;
    if (!smoothed) expect([columns.size, lines.size]).toEqual([1, 1]);
    // The engine clears to black, which no sprite has: it would show in any seam.
    expect(pixels.includes(0xff000000)).toBe(false);
    expect(new Set(pixels).size).toBeGreaterThan(20);
  });
});

describe('sound', () => {
  const audio = (page) => page.evaluate(() => probe.audio.map(({ state }) => state));

  it('starts only after a gesture, and comes back after an interruption', async () => {
    const page = await visit(tag('', CORRIDOR), { fakeClock: true });
    await site.play(page, 'RR');
    expect(await audio(page)).toEqual([]);
    await page.locator('.hud').click({ position: { x: 4, y: 4 } });
    await walk(page, 'R');
    await expect.poll(() => page.evaluate(() => probe.sounds)).toBeGreaterThan(0);
    const sounds = await page.evaluate(() => probe.audio[0].suspend().then(() => probe.sounds));
    await page.clock.runFor(100);
    await walk(page, 'RR');
    await expect.poll(() => page.evaluate(() => probe.sounds)).toBeGreaterThan(sounds);
    expect(await audio(page)).toEqual(['running']);
  });

  it('is cut off by a pause', async () => {
    const page = await visit(tag('', '@*X'));
    await page.locator('.hud').click({ position: { x: 4, y: 4 } });
    await page.waitForFunction(() => probe.audio[0]?.state === 'running');
    const [started, stopped] = await page.evaluate(async () => {
      let stops = 0;
      AudioBufferSourceNode.prototype.stop = () => stops++;
      games()[0].play('R');
      games()[0].undo();
      await (games()[0].paused = true);
      return [probe.sounds, stops];
    });
    expect(stopped).toBeGreaterThanOrEqual(Math.max(1, started));
  });

  it('off creates no audio context at all', async () => {
    const page = await visit(tag('sound="off"', FIELD));
    await site.expectPlayable(page);
    expect(await audio(page)).toEqual([]);
  });
});

describe('full screen', () => {
  const fillsWindow = (page) =>
    page
      .locator('.frame')
      .evaluate((frame) => frame.offsetWidth === innerWidth && frame.offsetHeight === innerHeight);
  const likeAnIphone = () => Object.defineProperty(document, 'fullscreenEnabled', { value: undefined });

  it.each([
    ['the browser has it', undefined],
    ['the browser lacks it', likeAnIphone],
  ])('comes and goes, and plays, where %s', async (_, before) => {
    const page = await visit(tag('style="width: 500px"', FIELD), { before });
    await button(page, 'fullscreen').click();
    await expect.poll(() => fillsWindow(page)).toBe(true);
    await walk(page, 'R');
    await button(page, 'fullscreen').click();
    await expect.poll(() => fillsWindow(page)).toBe(false);
    expect(await movesOf(page)).toBe(1);
  });
});

describe('accessibility', () => {
  it.each([
    ['desktop', {}],
    ['small phone', { ...PHONE, viewport: { width: 296, height: 640 } }],
  ])('axe finds nothing, and targets are 44 pixels, on any screen of a %s', async (_, options) => {
    const page = await visit(`<main><h1>Game</h1>${tag('', `@*!.X${'.'.repeat(60)}`)}</main>`, {
      ...options,
      reducedMotion: 'reduce',
    });

    const check = async (screen) => {
      await page.waitForSelector(screen);
      expect(await faultsOf(page), screen).toEqual([]);
    };
    await check('.board');
    for (const [command, screen] of [
      ['menu', '.menu'],
      ['help', '.legend'],
      ['menu', '.menu'],
      ['share', 'input'],
    ]) {
      await button(page, command).click();
      await check(screen);
      if (command !== 'menu') await page.keyboard.press('Escape');
    }
    await button(page, 'hint').click();
    await check('text=No way to win');
    await site.play(page, 'RR');
    await check('.card [data-command=undo]');
    await button(page, 'scores').click();
    await check('table');
    await page.keyboard.press('Escape');
    await page.evaluate(() => (games()[0].paused = true));
    await check('text=Paused');
    await page.evaluate(() => (games()[0].src = 'missing.txt'));
    await check('text=cannot start');
    await page.evaluate(
      (replay) => Object.assign(games()[0], { replay, paused: false }),
      encodeRecording(runOf([{ text: '@*X', moves: 'R' }])),
    );
    await check('.scrub');
  });

  it('announces each move once, briefly, with the dangers beside it', async () => {
    const page = await visit(tag('', '..O.#\n@.:*X\n.....'));
    expect(await textOf(page, '[role=status]'), 'before it has the focus').toBe('');
    await focus(page);
    const heard = [];
    for (const move of 'RRUR') {
      await walk(page, move);
      heard.push(await textOf(page, '[role=status]'));
    }
    expect(heard).toEqual([
      'right.',
      'Dug right. Danger: down.',
      'Blocked by boulder. Nothing can be pushed.',
      'Last diamond! The exit is open. A boulder fell.',
    ]);
  });

  it.each([
    ['a level with no trap by its descriptions', 'level="2"', 'l'],
    ['any easy level by its hints', 'difficulty="easy"', 'h'],
  ])('says enough to finish %s, unseen', async (_, attributes, key) => {
    const page = await visit(tag(`seed="42" ${attributes}`));
    await focus(page);
    let heard = await textOf(page, '[role=status]');
    for (let turns = 0; turns < 60 && !heard.includes('Maze cleared'); turns++) {
      await page.keyboard.press(key);
      await expect.poll(() => textOf(page, '[role=status]')).not.toBe(heard);
      // The first hints give a reason, and no way.
      const [, way = ''] =
        /(?:diamond|Exit|off|Hint): ([^.]*)/.exec(await textOf(page, '[role=status]')) ?? [];
      for (const [, direction, count] of way.matchAll(/(\w)\w+ (\d+)/g))
        await walk(page, direction.toUpperCase().repeat(count));
      heard = await textOf(page, '[role=status]');
    }
    expect(heard).toContain('Maze cleared');
  });
});
