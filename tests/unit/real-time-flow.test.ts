import { setMaxListeners } from 'node:events';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { INPUT } from '../../src/core/inputs.ts';
import { Profile } from '../../src/shell/storage/profile.ts';
import { Store } from '../../src/shell/storage/store.ts';
import { TickRun } from '../../src/shell/tick/run.ts';
import { ENDING_MS, TickSession } from '../../src/shell/tick/session.ts';

const LEVEL_MS = 100;
const WIN = 'R1';
const DIE = 'L1';
const ENDS = { [INPUT.R]: 'won', [INPUT.L]: 'dead' };

/** A game that is won by going right, lost by going left, and scores by going up. */
const rules = {
  start: () => ({ status: 'playing', score: 0 }),
  step: ({ score }, input) => ({
    state: { status: ENDS[input] ?? 'playing', score: input === INPUT.U ? 9 : score },
    events: [],
  }),
  report: () => ({}),
  optionsOf: () => [],
};

const pass = (ms) => vi.advanceTimersByTimeAsync(ms);
const standing = (session) => [session.snapshot().phase, session.run?.level.number, session.motion()];

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal('window', new EventTarget());
  vi.stubGlobal('screen', {});
  vi.stubGlobal('matchMedia', () => ({ matches: false }));
  vi.stubGlobal('cancelAnimationFrame', () => undefined);
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

/** A session whose levels take a while to make, once it has its first. */
async function opened(autoAdvance, resumed?) {
  const life = new AbortController();
  setMaxListeners(50, life.signal);
  const game = {
    mode: 'test',
    rules,
    autoAdvance,
    strings: {},
    buttons: [],
    options: [{ name: 'map' }, { name: 'free', input: 'F' }],
    mount: () => ({ enter: vi.fn(), tick: vi.fn() }),
    hud: () => ({ figures: [] }),
  };
  const host = {
    watchable: true,
    navigation: { dayHasEnded: false },
    settings: { hide: [] },
    frame: Object.assign(new EventTarget(), {
      querySelector: vi.fn(),
      scrollIntoView: vi.fn(),
      matches: () => true,
    }),
    screen: { wake: vi.fn(), show: vi.fn() },
    profile: new Profile(new Store(() => undefined)),
    scores: { open: vi.fn(), enter: vi.fn() },
    text: (key) => key,
    ...Object.fromEntries(['busy', 'changed', 'emit', 'fail'].map((name) => [name, vi.fn()])),
  };
  const slot = { save: vi.fn(), clear: vi.fn(), startOver: vi.fn() };
  const runs = { slot, visiting: false, resume: () => resumed, remember: vi.fn() };
  const get = (_, number) => new Promise((resolve) => setTimeout(resolve, LEVEL_MS, { text: '', number }));
  const source = { course: { firstLevel: 1 }, levels: { count: Infinity, get }, runs };
  const session = new TickSession(game, { host, signal: life.signal }, source);
  session.start();
  await pass(LEVEL_MS);
  return { session, host, slot, life };
}

async function ended(autoAdvance, inputs) {
  const parts = await opened(autoAdvance);
  parts.session.command('start');
  parts.session.play(inputs);
  return parts;
}

const DURING = [
  ['an ending', 1],
  ['a change of level', ENDING_MS + 1],
];

it.each(DURING)('keeps a pause made during %s for the next level', async (_, ms) => {
  const { session } = await ended(true, WIN);
  await pass(ms);
  session.command('hold');
  await pass(ENDING_MS + LEVEL_MS);
  expect(standing(session)).toEqual(['paused', 2, 'frozen']);
});

it.each(DURING)('stays on the first screen after Quit during %s, and enters no score', async (_, ms) => {
  const { session, host, slot } = await ended(true, WIN);
  await pass(ms);
  session.command('quit');
  await pass(ENDING_MS + LEVEL_MS);
  expect(standing(session)).toEqual(['title', 1, 'backdrop']);
  expect([slot.clear.mock.calls.length, host.scores.enter.mock.calls.length]).toEqual([1, 0]);
});

it('shows game over after a death, paused or not, unless a new game has begun', async () => {
  const [paused, renewed] = [await ended(true, DIE), await ended(true, DIE)];
  paused.session.command('hold');
  renewed.session.command('new-game');
  await pass(ENDING_MS);
  expect([standing(paused.session)[0], standing(renewed.session)[0]]).toEqual(['over', 'running']);
  expect(renewed.host.scores.enter).toHaveBeenCalledOnce();
});

it('goes on by one round however often it is told to continue', async () => {
  const { session } = await ended(false, WIN);
  for (let press = 0; press < 3; press++) session.command('continue');
  await pass(ENDING_MS);
  session.command('continue');
  expect(standing(session)).toEqual(['running', 2, 'ticking']);
});

it('shows only the last of several new games', async () => {
  const { session, host } = await opened(true);
  session.command('new-game');
  session.command('new-game');
  const { seed } = session.snapshot();
  await pass(LEVEL_MS);
  expect([host.emit.mock.calls, session.run.seed]).toEqual([[['ready'], ['ready']], seed]);
});

it('gives time to get ready after every pause, and does not run unseen', async () => {
  const { session, host } = await opened(true);
  session.command('start');
  for (let pause = 0; pause < 2; pause++) {
    session.command('hold');
    session.command('resume');
    await pass(600);
    expect(standing(session)).toEqual(['running', 1, 'frozen']);
  }
  host.watchable = false;
  await pass(100);
  expect(standing(session)).toEqual(['paused', 1, 'frozen']);
});

it.each([
  [true, 'playing', ['paused', 1, 'frozen']],
  [true, 'won', ['paused', 2, 'frozen']],
  [false, 'won', ['over', 1, 'idle']],
])('with autoAdvance %s, comes back to a game that was left %s', async (autoAdvance, status, expected) => {
  const run = new TickRun(rules, { seed: 'kept', level: { text: '', number: 1 } }, { status, score: 9 });
  const { session } = await opened(autoAdvance, Object.assign(run, { ticks: 1 }));
  expect(standing(session)).toEqual(expected);
});

it('leaves no timer when it is closed', async () => {
  const { life } = await ended(true, WIN);
  await pass(LEVEL_MS);
  life.abort();
  expect(vi.getTimerCount()).toBe(0);
});

const ENDERS = ['give-up', 'quit', 'reset', 'costly-option:map'];

it.each([
  ['playing with a score', 'U1', ENDERS],
  ['won with a score', `U1 ${WIN}`, ENDERS],
  ['playing with no score', '.1', []],
  ['dead', `U1 ${DIE}`, []],
])('when %s (%s), asks before %j', async (_, inputs, expected) => {
  const asked = [];
  for (const command of [...ENDERS, 'option:free', 'new-game', 'hold', 'continue']) {
    const { session } = await ended(false, inputs);
    session.command(command);
    if (session.panel().card?.title === 'giveUp') asked.push(command);
  }
  expect(asked).toEqual(expected);
});
