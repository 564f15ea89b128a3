import { expect, it } from 'vitest';
import { replay } from '../../dist/lib/classic.js';
import { verify } from '../../dist/lib/verify.js';
import shelf from '../fixtures/classic-shelf-1.json';
import solutions from '../fixtures/classic-solutions.json';
import { faultsOf } from './support/audit.ts';
import { mazeDig } from './support/cli.ts';
import {
  button,
  focus,
  newTab,
  PHONE,
  play,
  ready,
  reload,
  scoreRows,
  site,
  stateOf,
  tag,
  textOf,
  visit,
  walk,
} from './support/site.ts';

const screen = (row: string, title: string, limit = '') => `${row}${'\n'.repeat(16)}${title}\n${limit}\n`;
const expectState = (page, state) => expect.poll(() => stateOf(page), { timeout: 5000 }).toMatchObject(state);

async function entries(page) {
  // The list comes with a file of its own, which may still be on its way.
  await page.waitForSelector('.levels button');
  const texts = await page.locator('.levels button').allTextContents();
  return texts.map((entry) => entry.replace(/\s+/g, ' ').trim());
}

async function drop(page, name: string, text: string) {
  const dataTransfer = await page.evaluateHandle(
    ([name, text]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], name));
      return transfer;
    },
    [name, text],
  );
  await page.dispatchEvent('.board', 'drop', { dataTransfer });
  await expectState(page, { moves: 0, text: expect.stringContaining(text.trim().split('\n').at(-1)) });
}

it('wins a screen of ours by keys, with undo, a reload and a replay code on the way', async () => {
  const page = await visit(tag('mode="classic"'), { reducedMotion: 'reduce' });
  const { moves, score } = solutions[2];
  await button(page, 'menu').click();
  expect(await page.locator('[data-command=hint], [data-command=show-me]').count()).toBe(0);
  await button(page, 'levels').click();
  await page.getByRole('button', { name: 'Teleports' }).click();
  await expectState(page, { level: 3, moveLimit: 30 });

  await walk(page, moves.slice(0, 10));
  await page.keyboard.press('Space');
  await expectState(page, { moves: 11, moveLimit: 280 });
  expect(await textOf(page, '[title="Moves left"] .value')).toBe('269');
  await page.reload();
  await ready(page);
  await focus(page);
  await page.keyboard.press('z');
  await expectState(page, { level: 3, moves: 10 });

  await page.evaluate(() =>
    addEventListener(
      'maze-dig-level-complete',
      ({ detail }) => (window.won = [detail, games()[0].replayCode()]),
    ),
  );
  await walk(page, moves.slice(10));
  const [state, code] = await page.evaluate(() => window.won);
  expect(state).toMatchObject({ status: 'won', score, ...replay(state.text, moves) });
  expect(await verify(code, { expect: 'any' })).toMatchObject({
    mode: 'classic',
    status: 'won',
    score,
    rows: state.rows,
  });

  await page.evaluate((code) => games()[0].setAttribute('replay', code), code);
  await page.locator('.scrub').fill(String(moves.length));
  await expectState(page, { status: 'won', score });

  // Files that the first release stored still open.
  await page.evaluate((stored) => {
    for (const [key, value] of Object.entries(stored)) localStorage.setItem(key, JSON.stringify(value));
  }, shelf);
  await page.reload();
  await expectState(page, { level: 2, text: expect.stringMatching(/^@\*\*X/) });
});

it('plays a src, and files that are opened or dropped, on a phone', async () => {
  const src = site.put('screen.7', screen('@B *X', 'Served', '9').replaceAll('\n', '\r\n'));
  const before = () => addEventListener('maze-dig-error', ({ detail }) => (window.problem = detail));
  const body = `<main><h1>Game</h1>${tag(`mode="classic" src="${src}" move-limit="2"`)}</main>`;
  const page = await visit(body, { ...PHONE, deviceScaleFactor: 2, reducedMotion: 'reduce', before });
  const expectAccessible = async () => expect(await faultsOf(page)).toEqual([]);
  expect(await page.evaluate(() => window.problem)).toMatchObject({
    code: 'odd-level',
    message: expect.stringContaining(`"B"`),
  });
  await button(page, 'action').tap();
  await play(page, 'R');
  await expectState(page, { status: 'playing', moves: 2, moveLimit: 2 });
  await play(page, 'W');
  await expectState(page, { cause: 'moves' });

  await page.keyboard.press('?');
  expect(await page.locator('.content').evaluate((help) => help.scrollHeight - help.clientHeight)).toBe(0);
  await expectAccessible();
  await page.keyboard.press('Escape');

  // The game-over card has taken the place of the tools.
  await button(page, 'menu').tap();
  await button(page, 'levels').tap();
  const chooser = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Open files' }).tap();
  const files = {
    'screen.10': screen('@ :X', '<b>Ten'),
    'notes.txt': 'Shopping',
    'screen.2': screen('@X', '#'),
  };
  await (
    await chooser
  ).setFiles(
    Object.entries(files).map(([name, text]) => ({
      name,
      mimeType: 'text/plain',
      buffer: Buffer.from(text),
    })),
  );
  expect(await textOf(page, '[role=alert]')).toMatch(/^notes.txt was not opened: .*no player/);
  expect(await entries(page)).toEqual(['1 screen.2', '2 screen.10 <b>Ten', '1 Served']);
  await expectAccessible();
  await page.getByRole('button', { name: 'screen.10' }).tap();
  await expectState(page, { level: 2, status: 'playing' });
  await play(page, 'R');
  await page.reload();
  await expectState(page, { level: 2, moves: 1, text: expect.stringContaining('<b>Ten') });

  await drop(page, 'screen.3', screen('@*X', 'Dropped'));
  await expectState(page, { level: 2 });
  await walk(page, 'RR');
  await expectState(page, { level: 3, score: 260 });

  // Picking a level that was won starts it again, rather than where its run has got to.
  await button(page, 'menu').tap();
  await button(page, 'levels').tap();
  await page.getByRole('button', { name: 'Dropped' }).tap();
  await expectState(page, { level: 2, score: 0 });
  await button(page, 'levels').tap();
  await page.getByRole('button', { name: 'Forget' }).tap();
  await page.getByRole('button', { name: 'Keep them' }).click();
  expect(await entries(page)).toHaveLength(4);
  await page.getByRole('button', { name: 'Forget' }).click();
  expect(await textOf(page, '.page .title')).toBe('Forget these files?');
  await expectAccessible();
  await page.getByRole('button', { name: 'Forget' }).press('Enter');
  await expect.poll(() => entries(page)).toEqual(['1 Served']);
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain('Dropped');
});

it.each(['on', 'off'])(
  'keeps runs and scores through one more file and a look at another screen, with storage %s',
  async (storage) => {
    const page = await visit(tag(`mode="classic" storage="${storage}"`), { reducedMotion: 'reduce' });
    const pick = async (name) => {
      await button(page, 'levels').click();
      await page.getByRole('button', { name }).click();
      await ready(page);
    };
    await drop(page, 'screen.3', screen('@ * X', 'Three'));
    await drop(page, 'screen.2', screen('@*X', 'Two'));
    await play(page, 'RR');
    await ready(page);
    await play(page, 'R');
    const run = { score: 260, moves: 1, text: expect.stringContaining('Three') };
    await expectState(page, { ...run, level: 2 });

    await drop(page, 'screen.1', screen('@ X', 'One'));
    await pick('Two');
    await play(page, 'R');
    if (storage === 'on') await reload(page);
    await expectState(page, { level: 2, score: 10 });
    await pick('Three Continue, score 260');
    await expectState(page, { ...run, level: 3 });
    expect(await scoreRows(page)).toEqual(['1. Digger 1 260']);
  },
);

it('keeps the files that two tabs open, and what it cannot read', async () => {
  const first = await visit(tag('mode="classic"'));
  const second = await newTab({ beside: first });
  await second.goto(first.url());
  await ready(second);
  await drop(first, 'screen.1', screen('@X', 'One'));
  await drop(second, 'screen.2', screen('@X', 'Two'));
  await first.reload();
  await button(first, 'levels').click();
  expect((await entries(first)).slice(0, 2)).toEqual(['1 screen.1 One', '2 screen.2 Two']);

  const key = await first.evaluate(() => Object.keys(localStorage).find((key) => key.includes('shelf')));
  await first.evaluate((key) => localStorage.setItem(key, '{"format":99}'), key);
  await drop(second, 'screen.3', screen('@X', 'Three'));
  expect(await second.evaluate((key) => localStorage.getItem(key), key)).toBe('{"format":99}');
});

it('keeps a file when another is opened under its name, and says so', async () => {
  const page = await visit(tag('mode="classic"'));
  await drop(page, 'screen.1', screen('@X', 'Old'));
  await drop(page, 'screen.1', screen('@*X', 'New'));
  expect(await textOf(page, '[role=alert]')).toBe(
    'You already have a different screen.1, so this one is screen.1 (2).',
  );
  expect((await entries(page)).slice(0, 2)).toEqual(['1 screen.1 Old', '2 screen.1 (2) New']);
});

it('names a file that was kept and is now refused, and does not drop it', async () => {
  const [[key, kept]] = Object.entries(shelf);
  const files = [...kept.files, { name: 'screen.9', text: 'title: Old\n\n@=X' }];
  const before = `localStorage['${key}'] ??= ${JSON.stringify(JSON.stringify({ ...kept, files }))}`;
  const page = await visit(tag('mode="classic"'), { before });
  await drop(page, 'screen.3', screen('@X', 'Three'));
  await button(page, 'levels').click();
  expect(await textOf(page, '[role=alert]')).toMatch(/^screen.9 was not opened: .*no header/);
  expect(await page.evaluate((key) => localStorage[key], key)).toContain('screen.9');
});

it('edits and plays a screen in the editor, which offers no solver or generator', async () => {
  const page = await newTab({ viewport: { width: 1280, height: 720 } });
  await page.goto(
    `${site.origin}/editor.html?mode=classic#${new URLSearchParams({ text: screen('@X', 'Mine') })}`,
  );
  await page.getByText('Ready to play').waitFor();
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(720);
  expect(await page.getByRole('button', { name: 'Zoom in' }).getAttribute('title')).toBe('Zoom in');
  await page.keyboard.press('+');
  await page.locator('.board').first().click();
  await expect
    .poll(() => page.getByLabel('Text', { exact: true }).inputValue())
    .toMatch(/^@X[^]*\+[^]*\nMine\n$/);
  await page.getByRole('button', { name: 'New', exact: true }).click();
  expect(await page.getByRole('button', { name: /generate|watch|trail/i }).count()).toBe(0);
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Play', exact: true }).click();
  await expect
    .poll(() => page.locator('maze-dig-game').evaluate((game) => game.state))
    .toMatchObject({ mode: 'classic', status: 'playing' });
});

it('checks screens on the command line, and will neither solve nor generate', () => {
  const checked = mazeDig(['check', '--mode', 'classic'], screen('@~X', 'Mine'));
  expect(checked).toMatchObject({ status: 0, stdout: expect.stringMatching(/"~"[^]*\(Mine\): can be read/) });
  expect(mazeDig(['solve', '--mode', 'classic'], '@X')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('no solver'),
  });
  expect(mazeDig(['generate', '--mode', 'classic']).stderr).toContain('no generator');
});
