import { expect, it } from 'vitest';
import { MODES } from '../../src/games/registry.ts';
import { verify } from '../../dist/lib/verify.js';
import { monkey } from './support/monkey.ts';
import { ready, recordedIn, stateOf, tag, visit } from './support/site.ts';

const inputs = Number(process.env.STRESS_INPUTS ?? 400);
const seed = Number(process.env.STRESS_SEED ?? 1);
const SMALL = { viewport: { width: 420, height: 560 } };

const errorsOf = (page) => page.evaluate(() => events.filter(({ name }) => name === 'error'));

async function expectNothingLeft(page) {
  await page.evaluate(() => games()[0].remove());
  const left = () => page.evaluate(() => [liveContexts(), probe.timers.size, probe.workers.size]);
  await expect.poll(left).toEqual([0, 0, 0]);
}

it.each(MODES)(
  '%s survives random input, with a run that verifies and a save that resumes',
  async (mode) => {
    const page = await visit(tag(`mode="${mode}" seed="${seed}"`), SMALL);
    await page.evaluate(monkey, { seed, inputs });
    const { state, code } = await page.evaluate(async () => {
      const [game] = games();
      game.paused = false;
      await game.ready;
      // A real-time game is saved from its first tick, and until its last.
      if (game.state.phase && game.state.status !== 'playing') game.restart();
      await game.ready;
      if (game.state.phase) game.play('.1');
      game.paused = true;
      return { state: game.state, code: game.replayCode() };
    });
    expect({ ...(await verify(code, { expect: 'any' })), phase: state.phase }).toMatchObject(
      recordedIn(state),
    );
    expect(await errorsOf(page)).toEqual([]);

    await page.reload();
    await ready(page);
    expect(await stateOf(page)).toEqual(state);
    await expectNothingLeft(page);
  },
  600_000,
);

it('survives changes of mode and attributes in the middle of anything', async () => {
  const page = await visit(tag(), SMALL);
  await page.evaluate(monkey, { seed, inputs: 2 * inputs, modes: MODES });
  await page.evaluate(() => (games()[0].paused = false));
  await ready(page);
  expect(['playing', 'won', 'dead']).toContain((await stateOf(page)).status);
  expect(await errorsOf(page)).toEqual([]);
  await expectNothingLeft(page);
}, 600_000);
