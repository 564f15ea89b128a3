import { describe, expect, it } from 'vitest';
import { encodeRecording } from '../../src/replay/code.ts';
import { verify } from '../../src/replay/verify.ts';
import * as heavy from '../unit/support/heavy-runs.ts';
import { dodgeRun, genuineRun, runOf } from '../unit/support/recordings.ts';
import { mazeDig } from './support/cli.ts';
import * as site from './support/site.ts';
import { button, ready, stateOf, tag, textOf, visit } from './support/site.ts';

/** With reduced motion a replay waits at its start. */
const watch = (run) => visit(tag(`replay="${encodeRecording(run)}"`), { reducedMotion: 'reduce' });
const seekEnd = async (page) => page.locator('.scrub').fill(await page.locator('.scrub').getAttribute('max'));
const shown = async (page) => [(await stateOf(page)).seed, await textOf(page, '.caption')];

async function tryIt(page) {
  await button(page, 'try').click();
  await ready(page);
  return stateOf(page);
}

describe('a heavy replay', () => {
  it.each([
    ['classic', () => heavy.babies(2000)],
    ['dig', () => heavy.avalanches(60)],
    ['slide', () => heavy.endlessSlides(200_000)],
    ['dodge', () => heavy.crowdedCave(800_000)],
  ])('of %s is refused, and the page runs meanwhile', async (_, run) => {
    const page = await visit(tag('', '@.X'));
    const turns = await page.evaluate(async (code) => {
      let turns = 0;
      const timer = setInterval(() => turns++);
      games()[0].replay = code;
      await games()[0].ready;
      clearInterval(timer);
      return turns;
    }, encodeRecording(run()));
    expect(await stateOf(page)).toMatchObject({ status: 'error' });
    expect(await textOf(page, '.card')).toContain('far more work');
    expect(turns).toBeGreaterThan(5);
  });

  it('within the budget is sought to the positions that its moves lead to', async () => {
    const page = await watch(heavy.babies(200));
    for (const moves of [200, 63, 1]) {
      await page.locator('.scrub').fill(String(moves));
      const { rows } = await verify(encodeRecording(heavy.babies(moves)), { expect: 'any' });
      expect(await stateOf(page)).toMatchObject({ moves, rows });
    }
  });
});

describe("a replay's seed", () => {
  const EASY = { text: '@*****X\n', moves: 'RRRRRR' };

  it.each([
    ['dig', () => genuineRun(2), 'First steps · ', 'Stand clear · '],
    ['dodge', () => dodgeRun(['bounce']), '', ''],
  ])('is shown for the genuine levels of %s', async (_, run, firstTitle, lastTitle) => {
    const page = await watch(run());
    expect(await shown(page)).toEqual(['checked', `Replay · ${firstTitle}Seed checked`]);
    await seekEnd(page);
    await expect.poll(() => shown(page)).toEqual(['checked', `Replay · ${lastTitle}Seed checked`]);
  });

  it.each([
    ['an altered level', () => runOf([EASY], { seed: 'checked' })],
    ['another generator', () => runOf([EASY], { seed: 'checked', generator: 0 })],
    ['a cave of another seed', () => ({ ...dodgeRun(), seed: 'other' })],
  ])('is not shown for %s, and Try opens the level on show', async (_, make) => {
    const run = make();
    const page = await watch(run);
    expect(await shown(page)).toEqual([null, 'Replay']);
    expect(await tryIt(page)).toMatchObject({ seed: null, text: run.levels[0].text });
    expect(await textOf(page, '.frame')).not.toContain('Seed');
  });

  it('is not shown once a later level proves altered', async () => {
    const run = genuineRun(1);
    const page = await watch({ ...run, levels: [...run.levels, EASY] });
    await expect.poll(() => shown(page)).toEqual([null, 'Replay · First steps']);
    await seekEnd(page);
    expect(await shown(page)).toEqual([null, 'Replay']);
    expect(await tryIt(page)).toMatchObject({ seed: null, text: EASY.text });
  });
});

describe('a replay', () => {
  it.each([
    ['dig', () => runOf([{ text: '@*X\n', moves: 'RR' }])],
    ['dodge', dodgeRun],
  ])('of %s with an untouched last level ends on the win', async (_, make) => {
    const run = make();
    const [won] = run.levels;
    const longer = { ...run, levels: [won, { text: won.text, moves: '' }] };
    const page = await watch(longer);
    await seekEnd(page);
    expect(await stateOf(page)).toMatchObject({ level: 1, status: 'won' });
    expect(await tryIt(page)).toMatchObject({ level: 1, text: won.text });
    expect(await verify(encodeRecording(longer), { expect: 'any' })).toMatchObject({
      level: 2,
      status: 'playing',
    });
  });

  it('opens from a link that took in the end of its sentence', async () => {
    const page = await site.newTab({ reducedMotion: 'reduce' });
    const code = encodeRecording(runOf([{ text: '@*X', moves: 'RR' }]));
    await page.goto(`${site.publish(site.SCRIPT + tag())}#maze-dig-replay=${code}).`);
    await ready(page);
    expect(await stateOf(page)).toMatchObject({ rows: ['@*X'] });
  });
});

describe('maze-dig verify', () => {
  it('checks a run against the game that its flags name', () => {
    const code = encodeRecording(dodgeRun(['bounce']));
    const run = (flags) => mazeDig(['verify', `(${code}).`, ...flags.split(' ')]);
    const game = '--mode dodge --seed checked --options bounce';
    expect(run(game).status).toBe(0);
    for (const flags of [
      '--seed checked',
      '--mode dodge --any-seed',
      `${game} --level 2`,
      `${game} --difficulty hard`,
      `${game} --move-limit none`,
    ])
      expect(run(`${flags} --json`), flags).toMatchObject({
        status: 1,
        json: { error: { code: 'mismatch' } },
      });
    for (const flags of ['--mode chess', '--level 0', '--file missing.txt'])
      expect(run(flags).status, flags).toBe(2);
  });

  it('exits with 3 for levels that were checked against nothing, and compares them with --file', () => {
    const repeated = (count) => encodeRecording(runOf(Array(count).fill({ text: '@*X', moves: 'RR' })));
    expect(mazeDig(['verify', '--any', repeated(100)])).toMatchObject({
      status: 3,
      stdout: expect.stringContaining('unchecked'),
    });
    expect(mazeDig(['verify', repeated(100), '--file', '-'], '@*X')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("level 2 is not the file's"),
    });
    expect(mazeDig(['verify', repeated(1), '--file', '-'], '@*X').status).toBe(0);
  });

  it('refuses a run that takes too much work', () => {
    expect(mazeDig(['verify', '--json', encodeRecording(heavy.crowdedCave(800_000))])).toMatchObject({
      status: 2,
      json: { error: { code: 'too-large' } },
    });
  });

  it('does not name the seed of altered levels', () => {
    const { status, stdout } = mazeDig([
      'verify',
      '--any',
      encodeRecording({ ...genuineRun(1), seed: 'contest' }),
    ]);
    expect([status, stdout.includes('contest')]).toEqual([1, false]);
  });
});

describe('the output of maze-dig', () => {
  const NASTY = 'a\x1b\x7f\x9b\u061c\u2066\u202e\u2028z';
  const CONTROLS = /(?!\n)[\p{Cc}\p{Bidi_Control}\u2028]/u;
  const code = encodeRecording(runOf([{ text: '@X', moves: 'R' }], { seed: NASTY, generator: 0 }));

  it.each([
    ['a seed in a code', ['verify', code], (json) => json.seed],
    ['a seed given', ['generate', '--seed', NASTY], (json) => json.seed],
    ['an error', ['solve', NASTY], (json) => json.error.message],
    [
      'a mismatch',
      ['verify', code, '--seed', '1'],
      (json) => JSON.parse(/".*"(?=,)/s.exec(json.error.message)[0]),
    ],
  ])('has no raw control character for %s', (_, args, valueOf) => {
    const [plain, asJson] = [mazeDig(args), mazeDig([...args, '--json'])];
    expect(plain.stdout + plain.stderr + asJson.stdout + asJson.stderr).not.toMatch(CONTROLS);
    expect(valueOf(asJson.json)).toContain(NASTY);
  });
});
