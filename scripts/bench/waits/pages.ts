// What a player or an author waits for in a browser.
import { readdirSync, readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { MODES } from '../../../src/games/registry.ts';
import type { Lab, Tab, Visit } from '../lab.ts';
import { DETOUR_BOARD, LARGE_BOARD, packOf, replayOf, RICH_BOARD, SEED, WALLED_BOARD } from './inputs.ts';
import type { Wait } from './wait.ts';

const SKIN = 'dist/skins/coffee';
const WALK_MS = 2000;
const FIRST_VISIT = { script: 'maze-dig-game-loader.js', slow: true };

const tag = (attributes: string, level = '') =>
  `<maze-dig-game ${attributes}>${level && `<script type="text/plain">${level}</script>`}</maze-dig-game>`;
const seeded = (attributes = '') => tag(`seed="${SEED}" ${attributes}`);
const editorOf = (text: string): Visit => ({ address: `editor.html#text=${encodeURIComponent(text)}` });

const press = (page: Page, command: string) =>
  page.locator(`[data-command="${command}"]:visible`).last().click();

/** The page's clock in the first frame where the game or the editor holds `selector`, with `words` in it. */
async function shownMs(page: Page, selector: string, words = ''): Promise<number> {
  const shown = await page.waitForFunction(
    ([wanted, pattern]) => {
      const part = document
        .querySelector('maze-dig-game, maze-dig-editor')!
        .shadowRoot?.querySelector(wanted);
      return part && new RegExp(pattern).test(part.textContent) && performance.now();
    },
    [selector, words] as const,
  );
  return (await shown.jsonValue()) as number;
}

const drawn = ({ drawnMs }: Tab) => drawnMs;

const playable = ({ page }: Tab) =>
  page.evaluate(async () => {
    const game = document.querySelector('maze-dig-game')!;
    await game.ready;
    if (game.state.status === 'error') throw new Error('The game did not start.');
    return performance.now();
  });

/** From the press of the mouse that `act` makes, to the moment that it returns. */
async function afterPress(page: Page, act: () => Promise<number>): Promise<number> {
  const press = await page.evaluateHandle(() => {
    const last = { ms: NaN };
    addEventListener('pointerdown', ({ timeStamp }) => (last.ms = timeStamp), true);
    return last;
  });
  return (await act()) - (await press.jsonValue()).ms;
}

async function openMap({ page }: Tab): Promise<number> {
  await press(page, 'menu');
  return afterPress(page, async () => {
    await press(page, 'levels');
    return shownMs(page, '.path > canvas, .levels');
  });
}

const hint = ({ page }: Tab) =>
  page.evaluate(async () => {
    const game = document.querySelector('maze-dig-game')!;
    await game.ready;
    const startMs = performance.now();
    await game.hint();
    return performance.now() - startMs;
  });

/** Clicks the middle of the board, and waits until the page has answered. */
function tap(page: Page): Promise<number> {
  return afterPress(page, async () => {
    await page.locator('.board').click();
    return shownMs(page, '.board');
  });
}

const opened = ({ page }: Tab) => shownMs(page, '.notice', 'Opened');

async function dab(tab: Tab): Promise<number> {
  await analysed(tab);
  await tab.page.keyboard.press('0');
  await tab.page.waitForTimeout(500);
  return tap(tab.page);
}

const tapFar = (finds: boolean) => async (tab: Tab) => {
  await playable(tab);
  await tab.page.locator('.board').focus();
  await tab.page.waitForTimeout(500);
  const tapMs = await tap(tab.page);
  const walks = await tab.page.evaluate(() => document.querySelector('maze-dig-game')!.state.moves !== 0);
  if (walks !== finds) throw new Error('The tap missed its square.');
  return tapMs;
};

/** The mean time from one frame to the next, while the player walks to and fro. */
async function frameMs({ page }: Tab): Promise<number> {
  await page.waitForTimeout(1000);
  return page.evaluate(async (walkMs) => {
    const game = document.querySelector('maze-dig-game')!;
    const startMs = performance.now();
    let [frames, moves] = [0, 0];
    for (; performance.now() < startMs + walkMs; frames++) {
      if (performance.now() > startMs + moves * 150) game.play(moves++ % 16 < 8 ? 'R' : 'L');
      await new Promise(requestAnimationFrame);
    }
    return (performance.now() - startMs) / frames;
  }, WALK_MS);
}

const analysed = async ({ page, drawnMs }: Tab) =>
  (await shownMs(page, '.analysis', 'True par|too many possible games')) - drawnMs;

/** In `gpuLab` the page's own layers and canvases are on an emulated GPU, as they are on a real one for most players. */
export function pageWaits(lab: Lab, gpuLab: Lab): Wait[] {
  for (const { server } of [lab, gpuLab])
    for (const name of readdirSync(SKIN)) server.put(name, readFileSync(`${SKIN}/${name}`));
  const on = (game: string, use: (tab: Tab) => number | Promise<number>, visit?: Visit) => () =>
    lab.measure(game, use, visit);
  const link = (levels: number) => ({ ...FIRST_VISIT, address: `#maze-dig-replay=${replayOf(levels)}` });
  const watchable = ({ page }: Tab) => shownMs(page, '.scrub');
  const hall = `@${'.'.repeat(10)}X\n${':O*:#:<:/:!:\n::::::::::::\n'.repeat(4)}`;
  const [lit, skinned] = [tag('effects="on"', hall), tag('effects="on" skin="skin.json"', hall)];
  const modes = MODES.filter((mode) => mode !== 'dig');
  return [
    ...modes.map((mode): Wait => [
      `* ${mode}, playable`,
      2000,
      on(seeded(`mode="${mode}"`), playable, FIRST_VISIT),
    ]),
    [
      '* dig, with its texts in Japanese',
      2000,
      on(seeded('lang="ja"'), ({ page }) => shownMs(page, '.frame', '[ぁ-ン]'), FIRST_VISIT),
    ],
    ['* dig in a skin, first picture', 2500, on(seeded('skin="skin.json"'), drawn, FIRST_VISIT)],
    ['* a replay link, a level', 2000, on(tag(''), watchable, link(1))],
    ['* a replay link, 200 levels', 2500, on(tag(''), watchable, link(200))],
    ['* the editor, first picture', 1600, on('', drawn, { address: 'editor.html', slow: true })],
    ['the map, at level 1', 200, on(seeded(), openMap)],
    ['the list of 500 levels', 300, on(tag('', packOf(500)), openMap)],
    ['a hint, hard maze', 100, on(seeded('difficulty="hard"'), hint)],
    ['a hint, 128 × 128', 1000, on(tag('', LARGE_BOARD), hint)],
    ['a hint, 128 × 128 with 160 diamonds', 3000, on(tag('', RICH_BOARD), hint)],
    ['a far tap, 128 × 128', 200, on(tag('', DETOUR_BOARD), tapFar(true))],
    ['a far tap with no way, 128 × 128', 400, on(tag('', WALLED_BOARD), tapFar(false))],
    ['a frame, lit', 20, on(lit, frameMs)],
    ['a frame, lit and in a skin', 20, on(skinned, frameMs)],
    ['a frame on an emulated GPU, lit', 50, () => gpuLab.measure(lit, frameMs)],
    ['a frame on an emulated GPU, lit and in a skin', 50, () => gpuLab.measure(skinned, frameMs)],
    ['the editor, opening 128 × 128', 600, on('', opened, editorOf(LARGE_BOARD))],
    ['the editor, a dab on 128 × 128', 100, on('', dab, editorOf(LARGE_BOARD))],
    ['the editor, analysis of a maze', 1000, on('', analysed, editorOf(packOf(20).split('---\n').at(-1)!))],
    ['the editor, analysis of 128 × 128', 1000, on('', analysed, editorOf(LARGE_BOARD))],
  ];
}
