import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, it } from 'vitest';
import { lake } from '../unit/support/lakes.ts';
import { mazeDig } from './support/cli.ts';
import { fingerOn } from './support/finger.ts';
import { connectGamepad, push } from './support/gamepad.ts';
import { button, documentOf, elsewhere, focus, newTab, PHONE, publish, ready, site } from './support/site.ts';
import { stateOf, tag, textOf, visit, walk } from './support/site.ts';

const { generate, replay } = await import(pathToFileURL('dist/lib/slide.js').href);

/** The second miner stops the first, who comes through the portal. */
const TEAM = lake('@.o#..@ ...#... ...#o.. ...#..# ...#.X.');
const CHUNK = 'maze-dig-game-slide.js';

/** Presses digits, arrows for walks, and Shift with arrows for slides. */
async function type(page, actions) {
  for (const action of actions) {
    const slides = /[UDLR]/.test(action);
    if (slides) await page.keyboard.down('Shift');
    await (/\d/.test(action) ? page.keyboard.press(action) : walk(page, action.toUpperCase()));
    if (slides) await page.keyboard.up('Shift');
  }
}

it('wins a generated level by keys, through undo, a hint and a reload, in a run that verifies', async () => {
  const { text, solution } = generate({ seed: 'keys', difficulty: 'normal' });
  const page = await visit(tag('mode="slide" seed="keys" difficulty="normal"'));
  await focus(page);
  const [opening, second] = solution.match(/\d?\D/g);
  await type(page, opening + second);
  await page.keyboard.press('z');
  await page.reload();
  await ready(page);
  expect(await stateOf(page)).toMatchObject({ text, assisted: true, ...replay(text, opening) });

  await focus(page);
  const rest = solution.slice(opening.length);
  const { moves } = await page.evaluate(() => games()[0].hint());
  expect(moves).toBe(/^.*?[UDLR]/.exec(rest)[0]);
  await page.evaluate(() => {
    const [game] = games();
    game.addEventListener(
      'maze-dig-level-complete',
      ({ detail }) => (window.won = [detail, game.replayCode()]),
    );
  });
  await type(page, rest);
  const [state, code] = await page.evaluate(() => window.won);
  const { par, score } = state;
  expect(state).toMatchObject({ status: 'won', moves: par, score: 100 - par });
  expect(mazeDig(['verify', code, '--json']).json).toMatchObject({
    mode: 'slide',
    genuine: true,
    par,
    score,
  });
});

it('is fetched only when used, from another origin, and wins a TOML level with plain arrows', async () => {
  const page = await newTab();
  const fetched = [];
  page.on('request', (request) => request.url().includes(CHUNK) && fetched.push(request.url().split('?')[0]));
  const script = `<script src="${elsewhere.origin}/maze-dig-game.js"></script>`;
  await page.goto(publish(script + tag('seed="1"')));
  await ready(page);
  expect(fetched).toEqual([]);

  // The first try finds the file missing.
  await page.route(`**/${CHUNK}*`, (route) => route.fulfill({ status: 404 }), { times: 1 });
  await page.evaluate(
    (html) => {
      document.addEventListener('maze-dig-error', ({ detail }) => (window.problem = detail.code));
      games()[0].outerHTML = html;
    },
    tag('mode="slide"', TEAM),
  );
  await page.getByText('This mode could not be fetched').first().waitFor();
  expect(await page.evaluate(() => window.problem)).toBe('mode-unavailable');
  await button(page, 'reload').click();
  await expect.poll(async () => (await stateOf(page)).status).toBe('playing');
  await ready(page);
  expect(fetched).toEqual(Array(2).fill(`${elsewhere.origin}/${CHUNK}`));

  await focus(page);
  await walk(page, 'RR');
  expect(await textOf(page, '[role=status]')).toContain('That slide would lose');
  await page.keyboard.press('e');
  await walk(page, 'D');
  expect(await textOf(page, '[role=status]')).toContain('Slid down to row 3, column 7. Stopped by rock.');
  await page.keyboard.press('1');
  await walk(page, 'RDD');
  expect(await stateOf(page)).toMatchObject({
    status: 'won',
    moves: 4,
    agents: [
      [5, 4],
      [6, 2],
    ],
  });
});

it('is played by gamepad, and keeps a hint while the miners are gone through', async () => {
  const page = await visit(tag('mode="slide"', TEAM), { before: connectGamepad });
  await focus(page);
  const { moves } = await page.evaluate(() => games()[0].hint());
  await push(page, 6);
  await push(page, 6);
  if (moves.startsWith('2')) {
    await expect.poll(() => textOf(page, '.message')).toBe('Choose the miner in the green frame.');
    await push(page, 6);
  }
  await expect.poll(() => textOf(page, '.message')).toBe('Follow the trail.');
  await push(page, 7, { U: 12, D: 13, L: 14, R: 15 }[moves.at(-1)]);
  expect(await stateOf(page)).toMatchObject({ moves: 1, agents: replay(TEAM, moves).agents });
});

it("takes a direction with the gamepad's trigger as a slide, even where he could walk", async () => {
  const page = await visit(tag('mode="slide"', lake('@P.X')), { before: connectGamepad });
  await focus(page);
  await push(page, 7, 15);
  expect((await stateOf(page)).agents).toEqual([[0, 0]]);
  await push(page, 15);
  expect((await stateOf(page)).agents).toEqual([[1, 0]]);
});

it('is played by touch, from a file on the disk', async () => {
  const file = 'out/slide-on-disk.html';
  mkdirSync('out', { recursive: true });
  writeFileSync(
    file,
    documentOf(
      `<script src="../dist/maze-dig-game.js"></script>${tag('mode="slide"', lake('@I....# ....... @...... ....... .....X.'))}`,
    ),
  );
  const page = await newTab(PHONE);
  await page.goto(pathToFileURL(file).href);
  await ready(page);
  const board = page.locator('.board');
  await board.tap();
  const { x, y, width, height } = await board.boundingBox();
  // The lake fills the width, but for the falls at its sides.
  const side = width / 8.7;
  const tap = (column, row) =>
    page.touchscreen.tap(x + width / 2 + (column - 3) * side, y + height / 2 + (row - 2) * side);

  await tap(0, 2);
  await tap(3, 2);
  expect(await stateOf(page)).toMatchObject({ selected: 2, moves: 0 });
  await button(page, 'switch').tap();
  await button(page, 'action').tap();
  expect(await button(page, 'action').getAttribute('aria-pressed')).toBe('true');
  await button(page, 'R').tap();
  expect((await stateOf(page)).blocks.slice(0, 2)).toEqual([[0, 0], null]);
  expect(await button(page, 'action').getAttribute('aria-pressed')).toBe('false');
  await (await fingerOn(page)).swipe(board, 60, 0);
  await tap(5, 3);
  await tap(5, 4);
  expect(await stateOf(page)).toMatchObject({ status: 'won', moves: 4 });
});

it('is drawn in the editor, and checked by the command line', async () => {
  const page = await newTab({ viewport: { width: 1280, height: 720 } });
  await page.goto(`${site.origin}/editor.html?mode=dodge`);
  await page.getByText('There is no editor for "dodge". This one is for dig.').waitFor();
  await page.getByRole('button', { name: 'Slide', exact: true }).click();
  await page.getByText('Best way found: 2 moves').first().waitFor();
  await page.locator('.board').click();
  await page.getByText('Not with any number of moves.').first().waitFor();
  await page.getByRole('button', { name: 'Ice', exact: true }).click();
  expect(await page.locator('.chosen').textContent()).toBe('Ice');
  await page.locator('.board').click();
  await page.getByText('Best way found: 3 moves').first().waitFor();
  const drawn = await page.getByLabel('Text', { exact: true }).inputValue();
  expect(drawn).toContain('at = [4, 3]\nkind = "big-breakable"');

  const slide = (command, input) => mazeDig([...command.split(' '), '--mode', 'slide'], input);
  expect(slide('solve', drawn).stdout).toBe('RRr\n');
  const pack = slide('generate --seed 7 --count 2').stdout;
  expect(pack.match(/^par = \d+$/gm)).toHaveLength(2);
  const checked = slide('check', `${pack}\n---\n${readFileSync('dist/levels/slide-tutorial.toml', 'utf8')}`);
  expect(checked.stdout.match(/can be won in/g)).toHaveLength(14);
  expect(slide('check', '@:*X')).toMatchObject({ status: 1, stdout: expect.stringContaining('--mode dig') });
});
