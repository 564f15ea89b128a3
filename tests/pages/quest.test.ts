import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, it } from 'vitest';
import { Bot, STYLES } from '../../scripts/bench/quest-bot/bot.ts';
import { eachTick, extendInputs, formatInputs, parseInputs } from '../../src/core/inputs.ts';
import { hudOf } from '../../src/games/quest/hud.ts';
import { questRules } from '../../src/games/quest/rules/rules.ts';
import { decodeRecording } from '../../src/replay/code.ts';
import { faultsOf } from './support/audit.ts';
import { fingerOn } from './support/finger.ts';
import { connectGamepad, push } from './support/gamepad.ts';
import {
  button,
  focus,
  PHONE,
  play,
  ready,
  recordedIn,
  stateOf,
  tag,
  textOf,
  visit,
} from './support/site.ts';

const { verify } = await import(pathToFileURL('dist/lib/verify.js').href);
const recorded = JSON.parse(readFileSync('tests/fixtures/quest-game.json', 'utf8'));

const gameWith = (seed) => `<main><h1>Host</h1>${tag(`mode="quest" seed="${seed}"`)}</main>`;
const GAME = gameWith(42);

const until = (page, test) => page.waitForFunction(`(${test})(games()[0].state)`);
const codeOf = (page) => page.evaluate(() => games()[0].replayCode());
const message = (page) => expect.poll(() => textOf(page, '.strip p'));
const isInShop = ({ room, world }) => room && world.buildings[room.building].enemy === null;

async function begin(options?) {
  const page = await visit(GAME, options);
  await page.getByRole('button', { name: 'Begin' }).click();
  await until(page, ({ phase }) => phase === 'running');
  return page;
}

async function holdKey(page, key, test) {
  await page.keyboard.down(key);
  await until(page, test);
  await page.keyboard.up(key);
}

async function choose(page, command) {
  await button(page, 'menu').click();
  await page.locator(`.page [data-command="${command}"]`).click();
  await ready(page);
}

/** Pauses, lets the bot go on from wherever the run has got to until `isThere`, and resumes. */
async function skipTo(page, isThere) {
  await button(page, 'hold').click();
  const { text, moves } = (await decodeRecording(await codeOf(page))).levels.at(-1);
  let step = { state: questRules.start(text), events: [] };
  for (const input of eachTick(parseInputs(moves))) step = questRules.step(step.state, input);
  const bot = new Bot(STYLES.sensible);
  const holds = [];
  while (!isThere(step.state)) {
    expect(step.state.status).toBe('playing');
    const input = bot.input(step.state, step.events);
    extendInputs(holds, input);
    step = questRules.step(step.state, input);
  }
  await play(page, formatInputs(holds));
  await button(page, 'resume').click();
  await page.getByText('Get ready').waitFor({ state: 'detached' });
}

/** How much of the health bar is lit, of 80. */
const litOf = (page) =>
  page
    .getByRole('meter', { name: 'Health' })
    .locator('path')
    .evaluateAll((paths) => paths.reduce((sum, path) => sum + path.getBBox().width, 0));

it('begins, picks up the sword, clears a building and its boss, and walks back out', async () => {
  const page = await begin();
  await message(page).toMatch(/Walk to the sword/);
  await holdKey(page, 'd', ({ weapon }) => weapon === 'sword');
  await message(page).toMatch(/I, J, K and L attack/);

  await skipTo(page, ({ room }) => room);
  await message(page).toMatch(/^Difficulty 1: rats/);
  for (const name of ['Health', 'Mana'])
    expect(await page.getByRole('meter', { name }).locator('rect').count()).toBe(10);

  const isNearlyBeaten = ({ boss, health }) => boss && health <= 10;
  await skipTo(page, ({ enemies }) => enemies.some(isNearlyBeaten));
  await message(page).toMatch(/boss/);
  // It comes to the player, who hits out all round. Each key outlasts the cooldown, or some ways would miss their turn.
  for (let turn = 0; (await stateOf(page)).enemies > 0; turn++) {
    const { ticks, status } = await stateOf(page);
    expect(status).toBe('playing');
    await holdKey(
      page,
      'ijkl'[turn % 4],
      `({ ticks, status }) => ticks > ${ticks + 26} || status === 'dead'`,
    );
  }
  await message(page).toMatch(/^Cleared/);

  await skipTo(
    page,
    ({ room, player }) => player.x === room.door.x * 16 && player.y === (room.door.y - 1) * 16,
  );
  await holdKey(page, 'ArrowDown', ({ place }) => place === 'land');
  await page.keyboard.press('p');
  const { phase, ...state } = await stateOf(page);
  expect({ phase, ...state }).toMatchObject({ phase: 'paused', cleared: 1, encountersLeft: 6 });
  expect(await page.evaluate(() => probe.sounds)).toBeGreaterThan(5);
  expect(await verify(await codeOf(page), { expect: 'any' })).toMatchObject({
    ...recordedIn(state),
    genuine: true,
  });
}, 60_000);

it('reaches "You win!" in a recorded game, which can be watched, and continues with C', async () => {
  const page = await visit(gameWith(recorded.seed));
  await focus(page);
  await play(page, recorded.moves);
  await page.getByText('You win!').first().waitFor();
  const { score } = await stateOf(page);
  expect(await faultsOf(page)).toEqual([]);
  const code = await codeOf(page);
  expect(await verify(code, { expect: 'any' })).toMatchObject({
    genuine: true,
    status: 'won',
    encountersLeft: 0,
    score,
  });

  // C is no answer to a question.
  await choose(page, 'quit');
  await page.keyboard.press('c');
  expect(await textOf(page, '.card')).toContain('Give up this run?');
  await page.keyboard.press('Escape');
  await page.keyboard.press('c');
  await until(page, ({ level, phase }) => level === 2 && phase === 'running');
  expect(await stateOf(page)).toMatchObject({ status: 'playing', encountersLeft: 7, weapon: null, score });

  await page.evaluate((code) => games()[0].setAttribute('replay', code), code);
  await ready(page);
  const scrub = page.locator('.scrub');
  await scrub.fill(await scrub.getAttribute('max'));
  await until(page, ({ status }) => status === 'won');
  expect(await stateOf(page)).toMatchObject({ level: 1, score });
});

it('resumes a fight after a reload, and says "You lose" on death', async () => {
  const page = await begin();
  await skipTo(page, ({ enemies }) => enemies.some(({ phase }) => phase === 'winding'));
  await page.keyboard.press('p');
  const state = await stateOf(page);
  await page.reload();
  await ready(page);
  expect(await stateOf(page)).toEqual(state);
  expect(state).toMatchObject({ place: 'rat', phase: 'paused' });

  // The first bite is less than a segment, and shows.
  await page.evaluate(() => {
    const [game] = games();
    while (game.state.health === game.state.maxHealth) game.play('.5');
  });
  const { health, maxHealth } = await stateOf(page);
  expect(await litOf(page)).toBe(Math.ceil((80 * health) / maxHealth));

  await play(page, '.9000');
  await expect.poll(() => textOf(page, '.card'), { timeout: 5000 }).toMatch(/You lose.*The rats got you/);
  expect(await page.getByRole('meter', { name: 'Health' }).getAttribute('aria-valuenow')).toBe('0');
  expect(await litOf(page)).toBe(0);
  await page.getByText('Try again').click();
  await until(page, ({ place, phase }) => place === 'land' && phase === 'running');
});

it('opens on its name, Begin and Quit in white over a moving night, and Quit rests', async () => {
  const page = await visit(GAME);
  const colours = await page
    .locator('.card .title, .card button')
    .evaluateAll((all) => all.map((one) => [one.textContent.trim(), getComputedStyle(one).color]));
  expect(colours).toEqual(['Maze Quest', 'Begin', 'Quit'].map((words) => [words, 'rgb(255, 255, 255)']));
  const picture = () => page.evaluate(() => pictureOf(games()[0]));
  // A blank canvas also differs from a night that stands still.
  await expect.poll(() => page.evaluate(() => coloursIn(games()[0]))).toBeGreaterThan(1);
  await expect.poll(picture).not.toBe(await picture());
  expect(await faultsOf(page)).toEqual([]);
  await button(page, 'quit').click();
  expect(await stateOf(page)).toMatchObject({ phase: 'resting' });
});

it('has options to reset, quit, silence, change the map and stop between tiles', async () => {
  const page = await begin();
  await play(page, 'R60');
  expect(await stateOf(page)).toMatchObject({ map: 'new', weapon: 'sword' });
  await choose(page, 'reset');
  expect(await stateOf(page)).toMatchObject({ seed: '42', weapon: null });

  await play(page, 'R60');
  await choose(page, 'option:old-map');
  expect(await stateOf(page)).toMatchObject({ map: 'old', weapon: null, ticks: 0 });
  for (const [command, label] of [
    ['sound', 'Sound effects: off'],
    ['option:free-move', 'Stop between tiles: on'],
  ]) {
    await page.locator(`.page [data-command="${command}"]`).click();
    expect(await textOf(page, `.page [data-command="${command}"]`)).toBe(label);
  }
  await page.locator('.page [data-command=quit]').click();
  expect(await stateOf(page)).toMatchObject({ phase: 'resting' });
});

it('goes full screen at 16:9, without stretching', async () => {
  const page = await begin({ viewport: { width: 1000, height: 1000 } });
  await page.keyboard.press('f');
  await page.waitForFunction(() => document.fullscreenElement);
  const lit = () =>
    page.evaluate(() => {
      const canvas = games()[0].shadowRoot.querySelector('.board canvas');
      const pixels = pixelsOf(games()[0]);
      const [first, last] = [
        pixels.findIndex((pixel) => pixel !== pixels[0]),
        pixels.findLastIndex((pixel) => pixel !== pixels[0]),
      ];
      const box = canvas.getBoundingClientRect();
      const width = (((last % canvas.width) - (first % canvas.width) + 1) * box.width) / canvas.width;
      const height = (Math.ceil((last - first) / canvas.width) * box.height) / canvas.height;
      return { isLarge: width > 900, shape: (width / height).toFixed(1) };
    });
  await expect.poll(lit).toEqual({ isLarge: true, shape: (16 / 9).toFixed(1) });
});

it('moves with one thumb while the other attacks, and buys with a tap', async () => {
  const page = await begin(PHONE);
  await message(page).toMatch(/left stick/);
  expect(await faultsOf(page)).toEqual([]);
  const finger = await fingerOn(page);
  await finger.lean([page.locator('[data-stick=move]'), 40, 0], [page.locator('[data-stick=aim]'), 0, -40]);
  await until(page, ({ weapon }) => weapon === 'sword');
  await finger.lift();
  expect((await decodeRecording(await codeOf(page))).levels[0].moves).toMatch(/Ru\d/);

  await skipTo(page, (state) => isInShop(state) && hudOf(state).buttons.A.usable && !state.player.stride);
  await message(page).toMatch(/Tap the coin/);
  const { gold } = await stateOf(page);
  await page.getByRole('button', { name: 'Buy' }).tap();
  await expect.poll(async () => (await stateOf(page)).gold).toBeLessThan(gold);
});

it('plays by gamepad', async () => {
  const page = await visit(GAME, { before: connectGamepad });
  await focus(page);
  await push(page, 0);
  await until(page, ({ phase }) => phase === 'running');
  await page.evaluate(() => {
    pad.axes[0] = 1;
    for (const number of [3, 5]) pad.buttons[number].pressed = true;
  });
  await expect.poll(async () => (await decodeRecording(await codeOf(page))).levels[0].moves).toMatch(/RuB\d/);
});
