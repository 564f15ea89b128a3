import { readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { generate, replay } from '../../src/games/dig/api.ts';
import { decodeRecording, encodeRecording } from '../../src/replay/code.ts';
import { verify } from '../../src/replay/verify.ts';
import { anyLevel, anyMoves, SEEDED } from './support/arbitraries.ts';
import { dodgeRun, genuineRun, runOf } from './support/recordings.ts';

const codeOf = (json) => `1-${deflateSync(json).toString('base64url')}`;

describe('a replay code', () => {
  it('is URL-safe, and gives back its recording', async () => {
    const level = fc.record({ text: anyLevel, moves: anyMoves });
    const seed = fc.option(fc.string({ unit: 'grapheme' }));
    await fc.assert(
      fc.asyncProperty(seed, fc.array(level, { minLength: 1 }), async (seed, levels) => {
        const recording = runOf(levels, { seed });
        const code = encodeRecording(recording);
        expect(encodeURIComponent(code)).toBe(code);
        expect(await decodeRecording(code)).toEqual(recording);
      }),
      { ...SEEDED, numRuns: 60 },
    );
  });

  it('is shorter than the levels and moves that it holds', () => {
    const run = genuineRun(6);
    expect(encodeRecording(run).length).toBeLessThan(
      run.levels.map(({ text, moves }) => text + moves).join('').length,
    );
  });

  it('is found in a link, and survives being wrapped by a mail program', async () => {
    const run = runOf([{ text: '@X', moves: 'R' }]);
    const code = encodeRecording(run);
    for (const given of [
      `https://example.com/?a=1#maze-dig-replay-2=${code}`,
      ` ${code.slice(0, 9)}\r\n${code.slice(9)}\n`,
    ]) {
      expect(await decodeRecording(given)).toEqual(run);
    }
  });

  it('that is cut short or changed anywhere is refused, or is still the same run', async () => {
    const run = genuineRun(1);
    const code = encodeRecording(run);
    for (let at = 2; at < code.length; at++) {
      await expect(decodeRecording(code.slice(0, at))).rejects.toMatchObject({
        name: 'ReplayError',
        code: 'damaged',
      });
      // The spare bits at the end of the stream and of the Base64 mean nothing.
      const changed = code.slice(0, at) + (code[at] === 'A' ? 'B' : 'A') + code.slice(at + 1);
      expect([run, 'damaged']).toContainEqual(await decodeRecording(changed).catch((error) => error.code));
    }
  });

  it.each([
    ['nothing', '', 'damaged'],
    ['prose', 'have a look at this!', 'damaged'],
    ['no levels', codeOf('["dig",null,"auto",null,1,1,false]'), 'damaged'],
    ['a later format', '2-abcd', 'newer'],
    [
      'a mode of the future',
      encodeRecording(runOf([{ text: '@X', moves: '' }], { mode: 'constructor' })),
      'newer',
    ],
    ['a bomb of zeros', codeOf(Buffer.alloc(200_000_000)), 'too-large'],
    ['a very long text', 'A'.repeat(2_000_000), 'too-large'],
    ['a bad level', encodeRecording(runOf([{ text: '@', moves: '' }])), 'damaged'],
    ['bad moves', encodeRecording(runOf([{ text: '@X', moves: 'Q' }])), 'damaged'],
    [
      'a level after one not won',
      encodeRecording(runOf(Array(2).fill({ text: '@*X', moves: 'R' }))),
      'damaged',
    ],
  ])('with %s is refused', async (_, code, problem) => {
    await expect(verify(code, { expect: 'any' })).rejects.toMatchObject({
      name: 'ReplayError',
      code: problem,
    });
  });

  it('is not made for a run of more than 1 MB', () => {
    expect(() => encodeRecording(runOf([{ text: '@.X', moves: 'RL'.repeat(530_000) }]))).toThrow(
      'larger than 1 MB',
    );
  });

  it('of each released format still gives its result', async () => {
    for (const { code, result } of JSON.parse(readFileSync('tests/fixtures/replay-codes.json', 'utf8'))) {
      expect(await verify(code, { expect: 'any' })).toMatchObject(result);
    }
  });
});

describe('verify', () => {
  it('recomputes the score of a run from its moves, and finds its levels genuine', async () => {
    const run = genuineRun();
    const score = run.levels.reduce((sum, { text, moves }) => sum + replay(text, moves).score, 0);
    expect(await verify(encodeRecording(run), { expect: 'any' })).toMatchObject({
      ...replay(run.levels[2].text, run.levels[2].moves),
      mode: 'dig',
      seed: 'checked',
      level: 3,
      score,
      par: run.levels[2].moves.length,
      genuine: true,
      origin: 'seed',
      claim: { difficulty: 'auto', moveLimit: null, firstLevel: 1, generator: run.generator },
    });
  });

  it('takes any seed that the element does', async () => {
    const seed = '💎'.repeat(256);
    const run = runOf([{ text: generate({ seed }).text, moves: '' }], { seed });
    expect((await verify(encodeRecording(run), { expect: 'any' })).origin).toBe('seed');
    expect((await verify(encodeRecording({ ...run, seed: `${seed}a` }), { expect: 'any' })).origin).toBe(
      'altered',
    );
  });

  it('tells the levels of a real-time run from those of another seed', async () => {
    const run = dodgeRun(['bounce']);
    expect(await verify(encodeRecording(run), { expect: 'any' })).toMatchObject({
      status: 'won',
      origin: 'seed',
      claim: { options: ['bounce'] },
    });
    expect((await verify(encodeRecording({ ...run, seed: 'other' }), { expect: 'any' })).origin).toBe(
      'altered',
    );
  });

  const easier = (run) => run.levels.with(1, { text: '@*****X', moves: 'RRRRRR' });
  const unlimited = [{ text: generate({ seed: 'checked', moveLimit: 'none' }).text, moves: '' }];
  it.each([
    ['a level swapped', (run) => ({ levels: easier(run) }), 'altered'],
    ['the move limit lifted', () => ({ levels: unlimited }), 'altered'],
    ['another seed', () => ({ seed: 'other' }), 'altered'],
    ['an impossible seed', () => ({ seed: ' ' }), 'altered'],
    ['an impossible move limit', () => ({ moveLimit: Number.MAX_SAFE_INTEGER }), 'altered'],
    ['another difficulty', () => ({ difficulty: 'hard' }), 'altered'],
    ['a later first level', () => ({ firstLevel: 2 }), 'altered'],
    ['another generator', () => ({ generator: 0 }), 'other-generator'],
    ['no seed', () => ({ seed: null }), 'file'],
  ])('does not call a run with %s genuine', async (_, change, origin) => {
    const run = genuineRun();
    expect(await verify(encodeRecording({ ...run, ...change(run) }), { expect: 'any' })).toMatchObject({
      genuine: false,
      origin,
    });
  });

  it('stops generating at the first false level, and when it is told to', async () => {
    let generated = 0;
    const forged = runOf(Array(5000).fill({ text: '@*X', moves: 'RR' }), { seed: 'forged' });
    expect(
      (await verify(encodeRecording(forged), { expect: 'any', onProgress: () => generated++ })).score,
    ).toBe(5000);
    expect(generated).toBe(1);
    await expect(
      verify(encodeRecording(genuineRun()), { expect: 'any', signal: AbortSignal.abort() }),
    ).rejects.toThrow('aborted');
  });
});
