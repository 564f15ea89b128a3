import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, it } from 'vitest';
import { faultsOf } from './support/audit.ts';
import { mazeDig } from './support/cli.ts';
import {
  DESKTOP,
  drop,
  expectText,
  field,
  linkTo,
  openEditor,
  press,
  sees,
  SERVED,
} from './support/editor.ts';
import { fingerOn } from './support/finger.ts';
import { focus, PHONE, publish, ready, stateOf, walk } from './support/site.ts';

const ON_DISK = pathToFileURL('dist/editor.html').href;

/** Drags the mouse from square to square of a board that is shown whole, with no events between. */
async function drag(page, [columns, rows], ...squares) {
  const box = await page.locator('.board').boundingBox();
  const middle = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  // Small boards are drawn at the greatest zoom.
  const side = 64;
  for (const [index, [x, y]] of squares.entries()) {
    await page.mouse.move(middle.x + (x + 0.5 - columns / 2) * side, middle.y + (y + 0.5 - rows / 2) * side);
    if (index === 0) await page.mouse.down();
  }
  await page.mouse.up();
}

it('draws a level whose snippet can be won in a blank page, in a run that the command line verifies', async () => {
  const page = await openEditor(SERVED, { ...DESKTOP, permissions: ['clipboard-read', 'clipboard-write'] });
  const size = [6, 3];
  await field(page, 'Width').fill('6');
  await field(page, 'Height').fill('3');
  await field(page, 'Title').fill('</script><b>Höhle 迷');
  await sees(page, 'It needs an exit.');
  await drag(page, size, [0, 1], [5, 1]);
  await press(page, 'Diamond');
  await drag(page, size, [3, 0]);
  await press(page, 'Exit');
  await drag(page, size, [5, 2]);
  await sees(page, 'Not with any number of moves.');
  await press(page, 'Empty');
  await drag(page, size, [5, 1]);
  await field(page, 'Move limit').fill('6');
  await page.keyboard.press('Enter');
  await sees(page, 'Cannot be won in 6 moves');
  await press(page, 'Set limit 9');
  await sees(page, 'Can be won');
  const level = 'title: </script><b>Höhle 迷\nmoves: 9\npar: 7\n\n@::*::\n#####.\n:::::X\n';
  await expectText(page, level.replace('par: 7\n', ''));
  expect(await field(page, 'Par (auto)').inputValue()).toBe('7');

  await press(page, 'Share');
  await press(page, 'Copy tag');
  await sees(page, 'Copied.');
  const snippet = await page.evaluate(() => navigator.clipboard.readText());
  const iframe = await field(page, 'Iframe').inputValue();

  await page.goto(publish(iframe));
  await ready(page.frames()[1]);
  expect((await stateOf(page.frames()[1])).text).toBe(level);

  await page.goto(publish(snippet, { 'content-type': 'text/html; charset=shift_jis' }));
  await ready(page);
  await focus(page);
  await walk(page, 'RRRRRDD');
  expect(await stateOf(page)).toMatchObject({ status: 'won', score: 1, moves: 7, text: level });

  const code = await page.evaluate(() => games()[0].replayCode());
  expect(mazeDig(['verify', '--json', '--file', '-', code], level)).toMatchObject({
    status: 0,
    json: { status: 'won', score: 1, levels: [level] },
  });
});

it('warns before a level that cannot be won is shared, and Escape leaves Play even from a card', async () => {
  const page = await openEditor(linkTo('@!X'));
  await sees(page, 'Cannot be won');
  await press(page, 'Share');
  expect(await page.locator('dialog [role=alert]').textContent()).toBe('This level cannot be won.');
  await page.keyboard.press('Escape');
  await press(page, 'Play');
  await page.locator('maze-dig-game').evaluate((game) => game.ready.then(() => game.play('R')));
  await page.waitForSelector('.card button');
  await page.keyboard.press('Escape');
  await expect.poll(() => page.locator('maze-dig-game').count()).toBe(0);
});

it('takes shortcuts from a Cyrillic keyboard, and opens files by an input that is in the document', async () => {
  const page = await openEditor(linkTo('@:X'));
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press(page, 'Open')]);
  expect(await chooser.element().evaluate((input) => input.isConnected)).toBe(true);
  await chooser.setFiles({ name: 'a.txt', mimeType: 'text/plain', buffer: Buffer.from('@::X') });
  await expectText(page, '@::X\n');
  await page.evaluate(() =>
    dispatchEvent(new KeyboardEvent('keydown', { key: 'я', code: 'KeyZ', ctrlKey: true })),
  );
  await expectText(page, '@:X\n');
});

it('is worked by keys and text from a file on disk, and plays there and back', async () => {
  const page = await openEditor(linkTo('@::\n:::\n::X', ON_DISK));
  await page.locator('.board').focus();
  // As Windows reports AltGr.
  await page.keyboard.press('Control+Alt+*');
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.down(' ');
  await walk(page, 'RR');
  await page.keyboard.up(' ');
  await page.keyboard.press('Delete');
  await expectText(page, '@::\n**.\n::X\n');
  await page.keyboard.press('Control+z');
  await expectText(page, '@::\n***\n::X\n');

  const game = page.locator('maze-dig-game');
  const state = () => game.evaluate((element) => element.ready.then(() => element.state));
  await page.keyboard.press('e');
  await state();
  await walk(page, 'D');
  expect(await state()).toMatchObject({ moves: 1, score: 1 });
  await page.keyboard.press('Escape');
  expect(await game.count()).toBe(0);

  await field(page, 'Text').fill('@*X');
  await field(page, 'Text').fill('@*X\n:%');
  await sees(page, 'line 2, column 2: "%" is no tile');
  expect(await field(page, 'Height').inputValue()).toBe('1');
  await press(page, 'Discard');
  await sees(page, 'Best way found: 2 moves.');
  await press(page, 'Watch');
  await expect.poll(async () => (await state()).status, { timeout: 10_000 }).toBe('won');
});

it('opens and saves a pack whole, and loses no work to a file, a link, a tab or a reload', async () => {
  const page = await openEditor(SERVED);
  await field(page, 'Text').fill('title: Mine\n\n::*\n');
  const pack = 'title: Één\n\n@X\n---\n@*X\n';
  const [picker] = await Promise.all([page.waitForEvent('filechooser'), press(page, 'Open')]);
  await picker.setFiles({
    name: 'a.txt',
    mimeType: 'text/plain',
    buffer: Buffer.from(`\ufeff${pack}`, 'utf16le'),
  });
  await sees(page, 'Opened a.txt.');
  await page.getByRole('combobox').selectOption('1');
  await field(page, 'Author').fill('Me');
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Save')]);
  expect(readFileSync(await download.path(), 'utf8')).toBe(
    pack
      .replace('@*', 'author: Me\n\n@*')
      .replace('\n\n@X', '\npar: 1\n\n@X')
      .replace('\n\n@*X', '\npar: 2\n\n@*X'),
  );

  await drop(page, 'dimension = 4', 'raft.toml');
  await sees(page, 'Cannot open raft.toml: it is for slide; choose that under Game');
  await expectText(page, 'author: Me\n\n@*X\n');
  await drop(page, '@X\n?', 'bad.txt');
  await sees(page, 'Cannot open bad.txt: line 2, column 1');
  await page.reload();
  await expectText(page, '@X\n?');
  await press(page, 'Undo');
  await expectText(page, 'author: Me\n\n@*X\n');

  const other = await openEditor(linkTo('@:::X'), { beside: page });
  await sees(page, 'changed in another tab');
  await page.close();
  await other.reload();
  await expectText(other, '@:::X\n');
  await press(other, 'Undo');
  await expectText(other, 'author: Me\n\n@*X\n');
  await press(other, 'Undo');
  await expectText(other, 'title: Mine\n\n::*\n');
});

it('paints the largest board with a finger, and pinches without a mark', async () => {
  const soil = `${':'.repeat(128)}\n`.repeat(128);
  const page = await openEditor(linkTo(soil), PHONE);
  const touch = await page.context().newCDPSession(page);
  const spread = (type, gap) =>
    touch.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: [-1, 1].map((side) => ({ x: 195 + side * gap, y: 250 })),
    });
  await spread('touchStart', 80);
  await spread('touchMove', 120);
  await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await expectText(page, soil);

  await (await fingerOn(page)).swipe(page.locator('.board'), 150, 0, { restMs: 0 });
  // The pinch made squares of 20 pixels into 30, so the swipe crosses five or six, not eight.
  expect((await field(page, 'Text').inputValue()).replaceAll(/[:\n]+/g, ' ')).toMatch(/^ #{5,7} $/);
  await page.getByRole('button', { name: 'Undo' }).tap();
  await expectText(page, soil);
});

it('starts from a generated level without its par and hint, which edits would make untrue', async () => {
  const page = await openEditor(linkTo('@X'), DESKTOP);
  await press(page, 'New');
  await press(page, 'Easy');
  await sees(page, 'Here is a new level.');
  expect(await field(page, 'Text').inputValue()).toMatch(/^title: .*\nmoves: \d+\n\n/);
});

it.each([
  ['desktop', DESKTOP],
  ['phone', PHONE],
])('gives axe nothing to find, and has 44-pixel targets, on a %s', async (_, options) => {
  const page = await openEditor(linkTo('@X\n---\n@*X'), options);
  const audit = async () => expect(await faultsOf(page)).toEqual([]);
  await field(page, 'Text').fill('@X%');
  await audit();
  if (options === PHONE) {
    await page.setViewportSize({ width: 844, height: 390 });
    await audit();
    const beside = await page
      .locator('.desk button, .board')
      .evaluateAll((all) => all.map((part) => part.getBoundingClientRect().bottom + scrollY));
    expect(Math.max(...beside)).toBeLessThanOrEqual(390);
    expect((await page.locator('.board').boundingBox()).height).toBeGreaterThan(280);
    await page.setViewportSize(PHONE.viewport);
  }
  for (const name of ['Share', 'Help', 'New']) {
    await press(page, name);
    await audit();
    await press(page, name === 'New' ? 'Easy' : 'Close');
  }
  await sees(page, 'Here is a new level.');
  await sees(page, 'Can be won');
  await press(page, 'Play');
  await audit();
});

it('says so when it cannot keep the draft, and leaves a newer one alone', async () => {
  const before = () => localStorage.setItem('maze-dig:draft:dig', '{"format":99}');
  const page = await openEditor(linkTo('@*X'), { before });
  await sees(page, 'a draft that this editor cannot read');
  expect(await page.evaluate(() => localStorage.getItem('maze-dig:draft:dig'))).toBe('{"format":99}');
});
