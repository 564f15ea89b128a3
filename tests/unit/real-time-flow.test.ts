import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { ENDING_MS, Flow } from '../../src/shell/tick/flow.ts';
import { TickRun } from '../../src/shell/tick/run.ts';
import { endsRun, isAtStake } from '../../src/shell/tick/stakes.ts';

const LEVEL_MS = 100;
const rules = { start: () => ({ status: 'playing', score: 0 }) };
const pass = (ms) => vi.advanceTimersByTimeAsync(ms);
const slowly = (value) => new Promise((resolve) => setTimeout(resolve, LEVEL_MS, value));
const runOn = (seed) => new TickRun(rules, { seed, firstLevel: 1 }, 'first');
const endAs = (run, status) => Object.assign(run, { state: { status, score: 9 }, ticks: 1 });
const standing = ({ phase, waiting, run }) => [phase, run?.level, waiting];

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** A flow whose levels take a while to make, once it has its first. */
async function opened(style, resumed?) {
  const host = { watchable: true, busy: vi.fn(), fail: vi.fn() };
  const career = {
    resumed,
    begin: (seed = 'fresh') => slowly(runOn(seed)),
    next: () => slowly('next'),
    ...Object.fromEntries(['follow', 'save', 'forget', 'enterScore'].map((name) => [name, vi.fn()])),
  };
  const listener = { draw: vi.fn(), arrived: vi.fn(), waited: vi.fn(), left: vi.fn(), turned: vi.fn() };
  const flow = new Flow(style, host, career, listener);
  flow.open();
  await pass(LEVEL_MS);
  return { flow, host, career, listener };
}

async function ended(style, status) {
  const parts = await opened(style);
  parts.flow.start();
  parts.flow.finish(endAs(parts.flow.run, status));
  return parts;
}

it.each([
  ['an ending', 1],
  ['a change of level', ENDING_MS + 1],
])('keeps a pause made during %s for the next level', async (_, ms) => {
  const { flow } = await ended('arcade', 'won');
  await pass(ms);
  flow.pause();
  await pass(ENDING_MS + LEVEL_MS);
  expect(standing(flow)).toEqual(['paused', 2, undefined]);
});

it.each([
  ['an ending', 1],
  ['a change of level', ENDING_MS + 1],
])('stays on the first screen after Quit during %s, and enters no score', async (_, ms) => {
  const { flow, career } = await ended('arcade', 'won');
  await pass(ms);
  flow.quit();
  await pass(ENDING_MS + LEVEL_MS);
  expect(standing(flow)).toEqual(['title', 1, undefined]);
  expect([career.forget.mock.calls.length, career.enterScore.mock.calls.length]).toEqual([1, 0]);
});

it('shows game over after a death, paused or not, unless a new game has begun', async () => {
  const [paused, renewed] = [await ended('arcade', 'dead'), await ended('arcade', 'dead')];
  paused.flow.pause();
  renewed.flow.begin('running');
  await pass(ENDING_MS);
  expect([paused.flow.phase, renewed.flow.phase]).toEqual(['over', 'running']);
  expect(renewed.career.enterScore).toHaveBeenCalledOnce();
});

it('goes on by one round however often it is told to continue', async () => {
  const { flow } = await ended('adventure', 'won');
  for (let press = 0; press < 3; press++) flow.continue();
  await pass(ENDING_MS);
  flow.continue();
  expect(standing(flow)).toEqual(['running', 2, undefined]);
});

it('shows only the last of several new games', async () => {
  const { flow, listener } = await opened('arcade');
  for (const seed of ['one', 'two']) flow.begin('running', seed);
  await pass(LEVEL_MS);
  expect(listener.arrived.mock.calls.map(([run]) => run.identity.seed)).toEqual(['fresh', 'two']);
});

it('gives time to get ready after every pause, and does not run unseen', async () => {
  const { flow, host } = await opened('arcade');
  flow.start();
  for (let pause = 0; pause < 2; pause++) {
    flow.pause();
    flow.resume();
    await pass(600);
    expect(standing(flow)).toEqual(['running', 1, 'lead-in']);
  }
  host.watchable = false;
  await pass(100);
  expect(standing(flow)).toEqual(['paused', 1, undefined]);
});

it.each([
  ['arcade', 'playing', ['paused', 1, undefined]],
  ['arcade', 'won', ['paused', 2, undefined]],
  ['adventure', 'won', ['over', 1, undefined]],
])('comes back to an %s game that was left %s', async (style, status, expected) => {
  const { flow } = await opened(style, endAs(runOn('kept'), status));
  expect(standing(flow)).toEqual(expected);
});

it('leaves no timer when it is closed', async () => {
  const { flow } = await ended('arcade', 'won');
  flow.close();
  expect(vi.getTimerCount()).toBe(0);
});

it.each([
  ['playing', 9, ['give-up', 'quit', 'reset', 'costly-option:map']],
  ['won', 9, ['give-up', 'quit', 'reset', 'costly-option:map']],
  ['playing', 0, []],
  ['dead', 9, []],
])('when %s with a score of %i, asks before %j', (status, score, expected) => {
  const commands = [
    'give-up',
    'quit',
    'reset',
    'costly-option:map',
    'option:free',
    'new-game',
    'hold',
    'continue',
  ];
  expect(
    commands.filter(
      (command) => endsRun(command) && isAtStake(Object.assign(runOn('a'), { state: { status, score } })),
    ),
  ).toEqual(expected);
});
