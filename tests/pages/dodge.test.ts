import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, it } from 'vitest';
import { fingerOn } from './support/finger.ts';
import { connectGamepad } from './support/gamepad.ts';
import { button, newTab, PHONE, play, publish, ready, SCRIPT } from './support/site.ts';
import { stateOf, tag, textOf, visit } from './support/site.ts';

const { verify } = await import(pathToFileURL('dist/lib/verify.js').href);

/** Holding right crosses this seed's first level, however late it starts, and is soon hit on the second. */
const GAME = tag('mode="dodge" seed="212"');
const COUNT_IN = '.72';

const until = (page, test) => page.waitForFunction(`(${test})(games()[0].state)`);
const named = (page, name) => page.getByRole('button', { name, exact: true }).first();
const ranking = (page) =>
  page
    .locator('.ranking li')
    .evaluateAll((rows) => rows.map((row) => [...row.children].map((cell) => cell.textContent).join(' ')));

async function reload(page) {
  await page.reload();
  await ready(page);
}

it('takes a name, and after a level and three lost lives has the score in the table, through a reload', async () => {
  const page = await visit(GAME);
  await page.getByLabel('Your name').click();
  await page.keyboard.type('Ada');
  await named(page, 'Start game').click();
  await page.keyboard.down('ArrowRight');
  await until(page, ({ level }) => level === 2);
  await page.keyboard.up('ArrowRight');
  await page.keyboard.down('ArrowRight');
  await until(page, ({ lives }) => lives === 2);
  // The rest of the second life, and the third count-in, need no watching.
  await page.evaluate(() => {
    const [game] = games();
    const waits = ({ lives, moment }) => lives > 1 || (lives === 1 && moment !== 'run');
    while (waits(game.state)) game.play('R10');
  });
  await until(page, ({ phase }) => phase === 'over');
  await page.keyboard.up('ArrowRight');

  const { score, cause, ticks } = await stateOf(page);
  expect(score).toBeGreaterThan(0);
  expect(await textOf(page, '.card')).toMatch(new RegExp(`Score: ${score}.*Game over.*${cause}`));
  expect(await page.evaluate(() => events.map(({ name }) => name))).toEqual(
    expect.arrayContaining(['ready', 'start', 'move', 'score', 'level-complete', 'game-over', 'stop']),
  );
  expect(await page.evaluate(() => probe.sounds)).toBeGreaterThan(5);
  const code = await page.evaluate(() => games()[0].replayCode());
  expect(await verify(code, { expect: 'any' })).toMatchObject({
    genuine: true,
    status: 'dead',
    level: 2,
    score,
    cause,
    ticks,
  });

  await reload(page);
  expect(await ranking(page)).toEqual([`Ada ${score}`]);
  await named(page, 'Start game').click();
  await until(page, ({ phase }) => phase === 'running');
  expect(await page.locator('.ranking li').isVisible()).toBe(true);
});

it('asks before quitting or starting over, unless a script does, and enters no score for either', async () => {
  const page = await visit(GAME);
  const answer = (name) => page.locator('.card').getByRole('button', { name }).click();
  const afresh = async () => {
    await until(page, ({ status, score }) => status === 'playing' && score === 0);
    await ready(page);
  };
  await play(page, 'R400');
  await named(page, 'Quit').click();
  await page.evaluate(() => games()[0].newGame());
  await afresh();
  expect(await page.getByText('Give up this run?').count()).toBe(0);

  for (const way of ['New game', 'Quit']) {
    await play(page, 'R400');
    const { score } = await stateOf(page);
    await named(page, way).click();
    await answer('Keep playing');
    expect(await stateOf(page)).toMatchObject({ score, phase: 'running' });
    await named(page, way).click();
    expect(await textOf(page, '.card')).toContain(`Your score of ${score} goes back to 0.`);
    expect((await stateOf(page)).phase).toBe('paused');
    await answer(way);
    await afresh();
  }
  await reload(page);
  expect(await ranking(page)).toEqual([]);
  expect(await stateOf(page)).toMatchObject({ phase: 'title', level: 1, ticks: 0 });
});

it('asks for a name first, where typing moves nobody, and has instructions', async () => {
  const page = await visit(GAME);
  const first = await stateOf(page);
  await page.getByLabel('Your name').click();
  await page.keyboard.type('wasd pmf?');
  await page.keyboard.press('ArrowLeft');
  expect(await page.getByLabel('Your name').inputValue()).toBe('wasd pmf?');
  expect(await stateOf(page)).toEqual(first);

  await named(page, 'Instructions').click();
  await page.getByText('3 lives and 30 points.').waitFor();
  await page.keyboard.press('Escape');
  await named(page, 'Start game').click();
  await play(page, `${COUNT_IN} .5`);
  expect((await stateOf(page)).player).toEqual(first.player);
  await page.keyboard.down('w');
  await page.keyboard.down('a');
  await until(page, `({ player }) => player.x < ${first.player.x} && player.y < ${first.player.y}`);
});

it('has one way to begin, then five buttons above the field, and its figures beside it, or under it when narrow', async () => {
  const page = await visit(GAME);
  const boxOf = (selector) => page.locator(selector).first().boundingBox();
  const board = await boxOf('.board');
  expect(await page.getByRole('button', { name: /start|new game/i }).count()).toBe(1);
  await named(page, 'Start game').click();
  for (const name of ['Start', 'Pause', 'Resume', 'Quit', 'New game']) {
    const { y, height } = await named(page, name).boundingBox();
    expect(y + height, name).toBeLessThanOrEqual(board.y);
  }
  expect(await textOf(page, '.counters')).toMatch(/Level ?1 ?Lives ?3 ?Score ?0/);
  expect((await boxOf('.counters')).x).toBeGreaterThanOrEqual(board.x + board.width);

  for (const [name, phase] of Object.entries({ Pause: 'paused', Resume: 'running' })) {
    await named(page, name).click();
    expect((await stateOf(page)).phase).toBe(phase);
  }

  await page.setViewportSize(PHONE.viewport);
  const narrow = await boxOf('.board');
  expect((await boxOf('.counters')).y).toBeGreaterThanOrEqual(narrow.y + narrow.height);

  await play(page, 'R400');
  await until(page, ({ level }) => level === 2);
  await ready(page);
  await play(page, 'R4000');
  await until(page, ({ phase }) => phase === 'over');
  await named(page, 'Start').click();
  await until(page, ({ phase, lives }) => phase === 'running' && lives === 3);
});

it('is played by the stick on screen and by gamepad, and fits a small phone and a tablet', async () => {
  const page = await visit(GAME, { ...PHONE, before: connectGamepad });
  const { player } = await stateOf(page);
  await named(page, 'Start game').tap();
  await play(page, COUNT_IN);
  await (await fingerOn(page)).swipe(page.locator('[data-stick=move]'), 0, -40);
  await until(page, `({ player }) => player.y < ${player.y}`);
  await page.evaluate(() => (pad.axes[1] = 1));
  await until(page, `({ player }) => player.y > ${player.y}`);
  expect((await stateOf(page)).player.x).toBe(player.x);

  const overflowing = (selector) =>
    page
      .locator(selector)
      .evaluateAll((all) =>
        all
          .filter((one) => one.scrollWidth > one.clientWidth || one.scrollHeight > one.clientHeight + 2)
          .map((one) => one.textContent),
      );
  await page.setViewportSize({ width: 360, height: 740 });
  expect(await overflowing('.tools .label')).toEqual([]);
  await button(page, 'menu').tap();
  expect(await overflowing('.content')).toEqual([]);
  await page.setViewportSize({ width: 820, height: 1180 });
  const board = await page.locator('.board').boundingBox();
  expect(Math.min(board.width / 304, board.height / 192)).toBeGreaterThanOrEqual(2.5);
});

it('makes obstacles bounce by an option, which is off at first', async () => {
  const page = await visit(GAME);
  expect((await stateOf(page)).text).toContain('bounce=0');
  await play(page, 'R400');
  await button(page, 'menu').click();
  await button(page, 'costly-option:bounce').dblclick();
  expect(await textOf(page, '.card')).toContain('Changing "Obstacles bounce" starts a new game.');
  expect((await stateOf(page)).text).toContain('bounce=0');
  await button(page, 'confirm').click();
  await until(page, ({ text }) => text?.includes('bounce=1'));
});

it('opens the kept sample of a save, and goes on from it in a run that verifies', async () => {
  const sample = JSON.parse(readFileSync('tests/fixtures/dodge-storage-1.json', 'utf8'));
  const before = `Object.assign(localStorage, ${JSON.stringify(sample.localStorage)})`;
  const page = await visit(sample.markup, { before });
  expect(await stateOf(page)).toMatchObject(sample.state);
  expect(await ranking(page)).toEqual(sample.scores);
  await play(page, 'D30');
  const { player, dangers, score } = await stateOf(page);
  const code = await page.evaluate(() => games()[0].replayCode());
  expect(await verify(code, { expect: 'any' })).toMatchObject({
    player,
    dangers,
    score,
    claim: { options: ['bounce'] },
  });
});

it('shows the kept sample of a replay, and is fetched only then', async () => {
  const samples = JSON.parse(readFileSync('tests/fixtures/replay-codes.json', 'utf8'));
  const { code, result } = samples.find((sample) => sample.result.mode === 'dodge');
  const page = await newTab();
  const fetched = [];
  page.on('request', (request) => request.url().includes('dodge') && fetched.push(request.url()));
  await page.goto(publish(SCRIPT + tag()));
  await ready(page);
  expect(fetched).toEqual([]);

  await page.evaluate((code) => games()[0].setAttribute('replay', code), code);
  await until(page, ({ mode, ticks }) => mode === 'dodge' && ticks >= 0);
  await ready(page);
  expect(fetched).not.toEqual([]);
  await page.locator('.scrub').fill(await page.locator('.scrub').getAttribute('max'));
  await expect.poll(() => stateOf(page)).toMatchObject(result);
  await expect.poll(() => page.evaluate(() => coloursIn(games()[0]))).toBeGreaterThan(20);
});
