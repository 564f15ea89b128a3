import { describe, expect, it } from 'vitest';
import {
  DESKTOP,
  drop,
  expectText,
  field,
  linkTo,
  openEditor,
  press,
  save,
  sees,
  SERVED,
} from './support/editor.ts';
import { PHONE } from './support/site.ts';

const textOf = (page) => field(page, 'Text').inputValue();
const paint = (page) => page.locator('.board').click();
const countOf = (page, selector) => page.locator(selector).count();
const mayLeave = (page) =>
  page.evaluate(() => dispatchEvent(new Event('beforeunload', { cancelable: true })));

async function typeIn(page, name, keys) {
  await field(page, name).selectText();
  await page.keyboard.type(keys);
}

async function middleOf(page, name) {
  const { x, y, width, height } = await page.getByRole('button', { name, exact: true }).first().boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Leaves `room` characters of the real storage free. */
const fillStorage = (page, room = 0) =>
  page.evaluate((room) => {
    let filler = '';
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem('filler', filler + 'x'.repeat(size));
        filler += 'x'.repeat(size);
      } catch {
        // A smaller piece may still fit.
      }
    }
    localStorage.setItem('filler', filler.slice(room));
  }, room);

describe.each([
  ['dig', 'title: Mine\n\n@:*%X\n'],
  ['slide', 'title = "Mine"\ndimension = [7, 3\n'],
  ['classic', 'title: Mine\n\n@:*.X\n'],
])('in %s', (mode, mistaken) => {
  const address = `${SERVED}?mode=${mode}`;

  it('keeps text with a mistake through every edit, and uses the old level for nothing', async () => {
    const page = await openEditor(address);
    const blank = await textOf(page);
    await press(page, 'Add a level');
    await field(page, 'Text').fill(mistaken);
    await paint(page);
    expect(await textOf(page)).toBe(mistaken);
    await page.keyboard.press('Delete');
    for (const input of await page.locator('.fields input').all()) await input.press('5');
    await page.getByRole('combobox').selectOption('0');
    for (const name of ['Add a level', 'Move level earlier', 'Remove this level', 'Play'])
      await press(page, name);
    expect(await textOf(page)).toBe(mistaken);
    expect(await page.getByRole('combobox').inputValue()).toBe('1');
    expect(
      await countOf(page, 'maze-dig-game, .advice button:not([aria-disabled=true], [aria-pressed])'),
    ).toBe(0);
    expect(await page.locator('.verdict').textContent()).toContain('The text has a mistake');

    expect((await save(page)).replace(/^par.*\n+/, '')).toBe(`${blank}---\n${mistaken}`);
    expect(await page.locator('.notice').textContent()).toContain('holds the text as typed');
    await press(page, 'Share');
    await sees(page, 'There is nothing to share');
    expect(await countOf(page, 'dialog textarea')).toBe(0);
  });

  it('brings text with a mistake back after whatever replaces it, over a reload too', async () => {
    const page = await openEditor(address);
    const blank = await textOf(page);
    await field(page, 'Text').fill(mistaken);
    await press(page, 'Undo');
    await expectText(page, blank);
    await press(page, 'Redo');
    await expectText(page, mistaken);
    for (const replace of [
      () => press(page, 'Discard'),
      () => press(page, 'New').then(() => press(page, 'Blank level')),
      () => drop(page, blank, 'level'),
      () => page.goto(linkTo(blank, address)),
    ]) {
      await replace();
      await expectText(page, blank);
      await page.reload();
      await press(page, 'Undo');
      await expectText(page, mistaken);
    }
  });

  it('keeps text with a mistake when the game is switched, or the tab is closed unasked', async () => {
    const page = await openEditor(address);
    await field(page, 'Text').fill(mistaken);
    await press(page, mode === 'dig' ? 'Slide' : 'Dig');
    await page.waitForURL((url) => url.href !== address);
    await page.goto(address);
    await expectText(page, mistaken);
    const other = await openEditor(address, { beside: page });
    await field(page, 'Text').fill(`${mistaken}%`);
    await page.close({ runBeforeUnload: false });
    await expectText(other, `${mistaken}%`);
  });

  it('saves and stores the value of the field being typed in', async () => {
    const page = await openEditor(address);
    await typeIn(page, 'Move limit', '731');
    expect(await save(page)).toContain('731');
    await typeIn(page, 'Move limit', '842');
    await page.reload();
    expect(await field(page, 'Move limit').inputValue()).toBe('842');
  });

  it("shares links without the page's query", async () => {
    const page = await openEditor(`${address}&token=secret#token=secret`);
    await press(page, 'Share');
    const offers = await page.locator('dialog textarea').evaluateAll((all) => all.map(({ value }) => value));
    expect(offers).toHaveLength(4);
    expect(offers.join()).not.toContain('secret');
  });
});

it('resizes and judges with every key, cuts nothing on the way, and can undo a cut after a reload', async () => {
  const page = await openEditor(SERVED);
  await field(page, 'Text').fill('@:*X');
  await typeIn(page, 'Width', '10');
  expect(await save(page)).toBe('par: 3\n\n@:*X::::::\n');
  await typeIn(page, 'Height', '999');
  expect((await save(page)).replace('par: 3', '').trim().split('\n')).toHaveLength(128);
  expect(await field(page, 'Height').inputValue()).toBe('128');
  await press(page, 'Undo');
  await typeIn(page, 'Move limit', '2');
  await sees(page, 'Cannot be won in 2 moves');
  await typeIn(page, 'Width', '2');
  await page.reload();
  await expectText(page, 'moves: 2\n\n@:\n');
  await press(page, 'Undo');
  await expectText(page, 'moves: 2\n\n@:*X::::::\n');
});

it('saves typed comments, and says when an edit takes them away', async () => {
  const page = await openEditor(`${SERVED}?mode=slide`);
  const commented = `# Go right first.\n${await textOf(page)}`;
  await field(page, 'Text').fill(commented);
  expect(await save(page)).toBe(commented);
  await typeIn(page, 'Title', 'Mine');
  await sees(page, 'The text is written anew');
  await page.reload();
  await press(page, 'Undo');
  await expectText(page, commented);
});

it('refuses a title that would make the draft unreadable', async () => {
  const page = await openEditor(`${SERVED}?mode=classic`);
  await typeIn(page, 'Title', 'dimension=');
  await page.reload();
  expect(await field(page, 'Title').inputValue()).toBe('dimension');
});

it('keeps many replaced drafts, and one that Undo has left, through an edit and a reload', async () => {
  const page = await openEditor(SERVED);
  const drafts = Array.from({ length: 8 }, (_, at) => `@${'*'.repeat(at + 1)}X\n`);
  for (const text of drafts) {
    await drop(page, '@X', 'level');
    await expectText(page, '@X\n');
    await field(page, 'Text').fill(text);
  }
  await page.reload();
  await press(page, 'Undo');
  await typeIn(page, 'Title', 'A');
  await page.reload();
  const reached = [];
  while (await page.getByRole('button', { name: 'Undo' }).isEnabled()) {
    await press(page, 'Undo');
    reached.push(await textOf(page));
  }
  expect(reached).toEqual([...drafts.slice(0, 6).reverse(), drafts[7]]);
});

it('keeps the work of a tab whose change this one slept through', async () => {
  const sleeps = () => addEventListener('storage', (event) => event.stopImmediatePropagation());
  const page = await openEditor(SERVED, { ...DESKTOP, before: sleeps });
  const other = await openEditor(SERVED, { beside: page });
  await field(other, 'Text').fill('@**X');
  await other.close();
  await page.waitForFunction(() => localStorage.getItem('maze-dig:draft:dig'));
  await field(page, 'Text').fill('@::X');
  await page.reload();
  await expectText(page, '@::X\n');
  await press(page, 'Undo');
  await expectText(page, '@**X\n');
});

it('stops playing a level that another tab has replaced', async () => {
  const page = await openEditor(SERVED);
  await press(page, 'Play');
  await openEditor(linkTo('@*X'), { beside: page });
  await expectText(page, '@*X\n');
  expect(await countOf(page, 'maze-dig-game')).toBe(0);
});

it('says that storage is full, asks before leaving, and stores the draft once there is room', async () => {
  const page = await openEditor(SERVED, PHONE);
  await fillStorage(page);
  await field(page, 'Text').fill('@*%X');
  await sees(page, 'This browser will not keep the draft');
  expect(await mayLeave(page)).toBe(false);
  await press(page, 'Slide');
  await press(page, 'Stay');
  await page.evaluate(() => localStorage.removeItem('filler'));
  expect(await mayLeave(page)).toBe(true);
  await page.reload();
  await expectText(page, '@*%X');
});

it('says when there is room for the draft, but not for all that Undo brings back', async () => {
  const page = await openEditor(SERVED);
  await fillStorage(page, 400);
  for (const letter of 'abc') {
    await field(page, 'Text').fill(`title: ${letter.repeat(80)}\n\n@X`);
    await drop(page, '@X', 'level');
    await expectText(page, '@X\n');
  }
  await sees(page, 'Storage is nearly full');
});

it('lets no double tap answer the question that its first tap raised', async () => {
  const page = await openEditor(SERVED, PHONE);
  await fillStorage(page);
  await field(page, 'Text').fill('@*X');
  await press(page, 'Classic');
  const [x, y] = await middleOf(page, 'Leave');
  await press(page, 'Stay');
  // Scrolls the button to where the answer will be, with the room that a longer page would give.
  await page.evaluate(() => (document.body.style.paddingBottom = '100vh'));
  const [, from] = await middleOf(page, 'Classic');
  await page.evaluate((by) => scrollBy(0, by), from - y);
  const touch = await page.context().newCDPSession(page);
  const timestamp = Date.now() / 1000;
  for (const [at, type] of ['touchStart', 'touchEnd', 'touchStart', 'touchEnd'].entries()) {
    const touchPoints = type === 'touchStart' ? [{ x, y }] : [];
    await touch.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: timestamp + at * 0.06 });
  }
  await press(page, 'Stay');
  await expectText(page, '@*X');
});

it('lets no double click on an answer paint the board behind it', async () => {
  const page = await openEditor(SERVED);
  const blank = await textOf(page);
  await press(page, 'New');
  const [x, y] = await middleOf(page, 'Blank level');
  const mouse = await page.context().newCDPSession(page);
  const timestamp = Date.now() / 1000;
  for (const [at, type] of ['mousePressed', 'mouseReleased', 'mousePressed', 'mouseReleased'].entries()) {
    const click = { x, y, button: 'left', clickCount: at < 2 ? 1 : 2, timestamp: timestamp + at * 0.06 };
    await mouse.send('Input.dispatchMouseEvent', { type, ...click });
  }
  expect([await countOf(page, 'dialog[open]'), await textOf(page)]).toEqual([0, blank]);
});
