import { describe, expect, it, vi } from 'vitest';
import { finish } from '../../src/core/task.ts';
import { engine as dodge } from '../../src/games/dodge/engine.ts';
import { engine as quest } from '../../src/games/quest/engine.ts';
import { engine as slide } from '../../src/games/slide/engine.ts';
import { TICK_ALLOWANCE } from '../../src/replay/budget.ts';
import { encodeRecording } from '../../src/replay/code.ts';
import { verify } from '../../src/replay/verify.ts';
import * as heavy from './support/heavy-runs.ts';
import { lake } from './support/lakes.ts';
import { textOf } from './support/quests.ts';
import { dodgeRun, genuineRun, runOf } from './support/recordings.ts';

const check = (run, options?) => verify(encodeRecording(run), { expect: 'any', ...options });
const refusal = (code, words = '') => ({
  name: 'ReplayError',
  code,
  message: expect.stringContaining(words),
});

describe('the work of verify', () => {
  it.each([
    ['a million plain moves', () => runOf([{ text: '@.X', moves: `${'RL'.repeat(500_000)}RR` }])],
    ['a full pack of the widest levels', () => heavy.wideLakes(500)],
    ['a few avalanches', () => heavy.avalanches(3)],
    ['a board full of portals', heavy.portalMaze],
  ])('allows %s', async (_, run) => {
    expect((await check(run())).status).toBe('won');
  });

  it('reads a full board in steps as it is read at once', async () => {
    const run = (text) => runOf([{ text, moves: 'r' }], { mode: 'slide' });
    expect((await check(run(heavy.FULL_LAKE))).levels).toEqual([
      slide.rules.readPack(heavy.FULL_LAKE)[0].text,
    ]);
    await expect(check(run(`${heavy.FULL_LAKE}[[block]]\nat = [0, 0]`))).rejects.toMatchObject(
      refusal('damaged', 'is taken by block 1'),
    );
  });

  it('allows the hardest cave for any length of time', () => {
    const { text } = finish(
      dodge.generator.generate({ seed: 'hard', level: 30, difficulty: 'hard', options: ['bounce'] }),
    );
    expect(dodge.rules.step(dodge.rules.start(text), 0).work).toBeLessThan(TICK_ALLOWANCE);
  });

  it.each([
    ['classic', () => heavy.babies(2000)],
    ['dig', () => heavy.avalanches(60)],
    ['slide', () => heavy.endlessSlides(200_000)],
  ])('lets a timer run between the moves of %s, and heeds its signal', async (mode, run) => {
    const { rules } = (await import(`../../src/games/${mode}/engine.ts`)).engine;
    const { step } = rules;
    const stop = new AbortController();
    const spy = vi.spyOn(rules, 'step').mockImplementationOnce((state, action) => {
      setTimeout(() => stop.abort());
      return step(state, action);
    });
    const outcome = await check(run(), { signal: stop.signal }).catch((error) => error.name);
    spy.mockRestore();
    expect(outcome).toBe('AbortError');
  });

  it('heeds its signal while it generates the last level', async () => {
    const stop = new AbortController();
    await expect(
      check(genuineRun(1), { signal: stop.signal, onProgress: () => stop.abort() }),
    ).rejects.toThrow('aborted');
  });
});

describe('expect', () => {
  const slideRun = (settings) => {
    const { text, solution } = finish(
      slide.generator.generate({ seed: '42', level: settings.firstLevel, ...settings }),
    );
    return runOf([{ text, moves: solution }], {
      mode: 'slide',
      seed: '42',
      generator: slide.generator.version,
      ...settings,
    });
  };
  const settings = { difficulty: 'easy', moveLimit: 2, firstLevel: 3 };
  const contest = { mode: 'slide', seed: 42, ...settings };

  it('passes the game that it names, or any seed if it says so', async () => {
    for (const levels of [{ seed: 42 }, { seed: ' 42 ' }, { seed: undefined, anySeed: true }])
      expect(await check(slideRun(settings), { expect: { ...contest, ...levels } })).toMatchObject({
        genuine: true,
        status: 'won',
      });
  });

  it.each([
    [{ mode: undefined }, 'its mode is "slide", not "dig"'],
    [{ seed: 43 }, 'its seed is "42", not "43"'],
    [{ difficulty: undefined }, 'its difficulty is "easy", not "auto"'],
    [{ moveLimit: undefined }, 'its move limit is 2, not unset'],
    [{ moveLimit: 'none' }, 'its move limit is 2, not "none"'],
    [{ firstLevel: undefined }, 'its first level is 3, not 1'],
    [{ text: Array(3).fill(lake('@X')).join('---\n') }, "its level 3 is not the file's"],
  ])('refuses another game: %#', async (change, words) => {
    await expect(check(slideRun(settings), { expect: { ...contest, ...change } })).rejects.toMatchObject(
      refusal('mismatch', words),
    );
  });

  it.each([
    ['altered', { levels: [{ text: '@*X', moves: 'RR' }] }, 'not those of the seed'],
    ['of another generator', { generator: 0 }, 'cannot be checked'],
    ['of no seed', { seed: null }, 'its seed is unset'],
  ])('refuses levels that are %s', async (_, change, words) => {
    await expect(
      check({ ...genuineRun(1), ...change }, { expect: { seed: 'checked' } }),
    ).rejects.toMatchObject(refusal('mismatch', words));
  });

  it('refuses before it plays', async () => {
    const text = heavy.babies(0).levels[0].text.replace('@#S', '@#X');
    for (const wanted of [{ anySeed: true }, { mode: 'classic', anySeed: true }, { mode: 'classic', text }])
      await expect(check(heavy.babies(900_000), { expect: wanted })).rejects.toMatchObject(
        refusal('mismatch'),
      );
    await expect(
      check(heavy.crowdedCave(800_000), { expect: { mode: 'dodge', anySeed: true, options: ['bounce'] } }),
    ).rejects.toMatchObject(refusal('mismatch'));
  });

  it('compares levels with a file, from the first level and under the move limit', async () => {
    const text = 'moves: 5\r\n@*x\r\n---\r\n  @**X\r\n---\r\n@***X';
    const second = { text: 'moves: 9\n\n@**X\n', moves: 'RRR' };
    const third = { text: 'moves: 9\n\n@***X\n', moves: 'RRRR' };
    const course = { moveLimit: 9, firstLevel: 2 };
    const play = (...levels) => check(runOf(levels, course), { expect: { text, ...course } });
    expect(await play(second, third)).toMatchObject({ score: 5, origin: 'file' });
    for (const levels of [[third], [second, second], [second, third, third], [{ ...second, text: '@**X' }]])
      await expect(play(...levels)).rejects.toMatchObject(refusal('mismatch', "is not the file's"));
    const first = runOf([{ text: 'moves: 5\n\n@*X\n', moves: 'RR' }]);
    expect((await check(first, { expect: { text, firstLevel: 4 } })).score).toBe(1);
  });

  it('takes the options of a real-time game', async () => {
    const land = runOf([{ text: textOf({ options: ['old-map'] }), moves: '.5' }], {
      mode: 'quest',
      seed: 'test',
      generator: quest.generator.version,
    });
    for (const [run, option] of [
      [dodgeRun(['bounce']), 'bounce'],
      [land, 'old-map'],
    ]) {
      const { mode, seed } = run;
      expect((await check(run, { expect: { mode, seed, options: [option] } })).genuine).toBe(true);
      await expect(check(run, { expect: { mode, seed } })).rejects.toMatchObject(refusal('mismatch', option));
    }
  });

  it.each([
    [{ sead: 'checked' }, 'expect has no "sead"'],
    [{ 'move-limit': 9 }, 'expect has no "move-limit"'],
    [{ seed: '' }, 'expect.seed must be'],
    [{ seed: NaN }, 'expect.seed must be'],
    [{ mode: 'chess', seed: 1 }, 'expect.mode must be'],
    [{ moveLimit: 1 }, 'expect.moveLimit must be'],
    [{ mode: 'dodge', text: '@X' }, 'dodge has none'],
    [null, 'must be an object'],
    [{}, 'must name a seed, a text, or anySeed'],
    [{ seed: null }, 'must name a seed, a text, or anySeed'],
    [{ seed: undefined, text: null, anySeed: false }, 'must name a seed, a text, or anySeed'],
    [{ date: '2027-01-04' }, 'need seed: "daily"'],
    [{ seed: 'checked', timeZone: 'UTC' }, 'need seed: "daily"'],
    [{ seed: 'checked', anySeed: true }, 'cannot go with'],
  ])('is itself refused for %j', async (wanted, words) => {
    await expect(check(genuineRun(1), { expect: wanted })).rejects.toMatchObject({
      name: 'TypeError',
      message: expect.stringContaining(words),
    });
  });
});

describe('a home-made row of 100 diamonds', () => {
  const code = encodeRecording(runOf([{ text: `@${'*'.repeat(100)}X`, moves: 'R'.repeat(101) }]));

  it.each([
    [undefined, 'expect must be an object'],
    [null, 'expect must be an object'],
    [{}, 'expect must be an object'],
    [{ expects: { seed: 42 } }, 'no option "expects"'],
    [{ seed: 42 }, 'no option "seed"'],
    [{ expect: { seed: 42 }, difficulty: 'hard' }, 'no option "difficulty"'],
  ])('is not checked at all with the options %j', async (options, words) => {
    await expect(verify(code, options)).rejects.toMatchObject({
      name: 'TypeError',
      message: expect.stringContaining(words),
    });
  });

  it('is no run of any seed, and shows as from a file to who expects nothing', async () => {
    await expect(verify(code, { expect: { anySeed: true } })).rejects.toMatchObject(refusal('mismatch'));
    expect(await verify(code, { expect: 'any' })).toMatchObject({ genuine: false, origin: 'file' });
  });
});

describe('verify', () => {
  it('does not give the seed of altered levels as theirs', async () => {
    expect(await check({ ...genuineRun(1), seed: 'other' })).toMatchObject({
      seed: null,
      origin: 'altered',
      claim: { seed: 'other' },
    });
  });

  it.each([
    'LINK.',
    '(LINK)',
    '<LINK>',
    'See [my run](LINK), it is short!',
    '"LINK";',
    'LINK%3E',
    'CODE.',
    '(CODE).',
    '“CODE”',
  ])('reads %s', async (mail) => {
    const code = encodeRecording(runOf([{ text: '@*X', moves: 'RR' }]));
    const given = mail.replace('LINK', 'https://example.com/1-a#maze-dig-replay=CODE').replace('CODE', code);
    expect((await verify(given, { expect: 'any' })).score).toBe(1);
  });
});
