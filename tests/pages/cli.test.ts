import { describe, expect, it } from 'vitest';
import { exitFor } from '../../src/cli/solve.ts';
import { generate, replay } from '../../src/games/dig/api.ts';
import { encodeRecording } from '../../src/replay/code.ts';
import { dodgeRun, genuineRun } from '../unit/support/recordings.ts';
import { mazeDig } from './support/cli.ts';

describe('maze-dig', () => {
  it('generates what the library does, as a pack that it can solve', () => {
    const options = { seed: 'cli', difficulty: 'easy', moveLimit: 90 };
    const texts = [2, 3].map((level) => generate({ ...options, level }).text);
    const pack = mazeDig(
      'generate --seed cli --difficulty EASY --level 2 --count 2 --move-limit 90'.split(' '),
    );
    expect(pack).toMatchObject({ status: 0, stdout: texts.join('---\n') });
    const solved = mazeDig(['solve'], pack.stdout);
    expect(
      solved.stdout
        .trim()
        .split('\n')
        .map((moves, at) => replay(texts[at], moves).status),
    ).toEqual(['won', 'won']);
  });

  it("generates a week's dailies, and names a bad date or zone", () => {
    const { levels } = mazeDig('generate --seed daily --date 2027-01-04 --count 2 --json'.split(' ')).json;
    expect(levels).toMatchObject([
      { number: 4, ...generate({ seed: '2027-01-04', difficulty: 'easy' }) },
      { number: 5, ...generate({ seed: '2027-01-05', difficulty: 'normal' }) },
    ]);
    const dayIn = (zone) =>
      mazeDig(`generate --seed daily --difficulty easy --json --time-zone ${zone}`.split(' ')).json.seed;
    expect(dayIn('Pacific/Kiritimati') > dayIn('Pacific/Pago_Pago')).toBe(true);
    for (const [flags, cause] of [
      ['--seed daily --date 2027-02-30', 'is no date'],
      ['--seed daily --time-zone Mars', 'is no time zone'],
      ['--seed 4 --date 2027-01-04', 'need --seed daily'],
    ])
      expect(mazeDig(['generate', ...flags.split(' ')])).toMatchObject({
        status: 2,
        stderr: expect.stringContaining(cause),
      });
  });

  it('tells the random seed that it took', () => {
    const { json, stderr } = mazeDig(['generate', '--json']);
    expect(stderr).toBe(`Seed ${json.seed}\n`);
    expect(json.levels).toEqual([{ level: 1, ...generate({ seed: json.seed }) }]);
  });

  it('solves from a position, in a file from Notepad', () => {
    const file = Buffer.from('\ufeff@#X\r\n---\r\n@:*X\r\n', 'utf16le');
    expect(mazeDig(['solve', '-', '--level', '2', '--moves', 'R'], file)).toMatchObject({
      status: 0,
      stdout: 'RR\n',
    });
    expect(mazeDig(['solve'], file)).toMatchObject({ status: 1, stdout: 'impossible\nRRR\n' });
    expect(mazeDig(['solve', '--moves', 'R'], file)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('choose it with --level'),
    });
  });

  it('exits with 3 for a level that it gave up on, unless another cannot be won', () => {
    expect(exitFor(['solvable', 'unknown'])).toBe(3);
    expect(exitFor(['unknown', 'impossible'])).toBe(1);
  });

  it('checks files, and says where one is wrong', () => {
    expect(mazeDig(['check'], 'title: A\x1b[2J\n@*X')).toMatchObject({
      status: 0,
      stdout: 'standard input: level 1 (A [2J): can be won in 2 moves\n',
    });
    const { status, json } = mazeDig(['check', '--json', '-', 'LICENSE'], '@.X\n.%.');
    expect(status).toBe(1);
    expect(json.files.map(({ file, error }) => [file, error.code, error.line, error.column])).toEqual([
      ['-', 'bad-tile', 2, 2],
      ['LICENSE', 'bad-tile', 1, 1],
    ]);
  });

  it('verifies a code given as an argument or piped in, and fails an altered one', () => {
    const run = genuineRun(1);
    const { score } = replay(run.levels[0].text, run.levels[0].moves);
    expect(mazeDig(['verify', '--any', encodeRecording(run)])).toMatchObject({
      status: 0,
      stdout: expect.stringContaining(`Score:    ${score}\n`),
    });
    const altered = mazeDig(['verify', '--any', '--json'], `${encodeRecording({ ...run, seed: 'other' })}\n`);
    expect(altered).toMatchObject({ status: 1, json: { score, genuine: false } });
  });

  it('prints a run but vouches for none, until its game is named', () => {
    const code = encodeRecording(genuineRun(1));
    expect(mazeDig(['verify', code])).toMatchObject({
      status: 3,
      stdout: expect.stringMatching(/^Score:[^]*--seed/),
    });
    expect(mazeDig(['verify', code, '--any-seed']).status).toBe(0);
  });

  it('describes a real-time run by its options and its length', () => {
    const { status, stdout } = mazeDig(['verify', '--any', encodeRecording(dodgeRun(['bounce']))]);
    expect(status).toBe(0);
    expect(stdout).toMatch(/dodge, seed "checked", auto, option bounce, generator \d+\n[^]*Time: +\d+\.\d s/);
    expect(stdout).not.toMatch(/move limit|Assisted/);
  });

  it('exits with 3 for levels that it cannot check, and prints no control character of a seed', () => {
    const code = encodeRecording({ ...genuineRun(1), seed: 'a\x9b2J', generator: 0 });
    expect(mazeDig(['verify', '--any', code])).toMatchObject({
      status: 3,
      stdout: expect.stringContaining('seed "a\ufffd2J"'),
    });
  });

  it.each([
    ['', 'name a command'],
    ['--mode slide generate', 'name a command first'],
    ['generate --seed -5', 'starts with a dash as --seed=-1. See'],
    ['dance', '"dance" is no command'],
    ['generate --level 0', '--level "0" is not a whole number from 1'],
    ['generate --seed=', '--seed takes from 1 to 256 characters'],
    ['generate --mode dodge', 'dodge is played in real time and has no level files'],
    ['check --mode chess', '--mode "chess" is none of dig, slide, classic'],
    ['generate --sead 1', "Unknown option '--sead'"],
    ['solve missing.txt', 'cannot read missing.txt: there is no such file'],
    ['solve', 'line 1, column 1: there is no level here'],
    ['verify 1-abc', 'damaged or cut short'],
    ['verify 1-abc --difficulty hard', 'name the levels with --seed, --file or --any-seed'],
    ['verify 1-abc --any --seed 1', 'takes no other option'],
    ['verify 1-abc --any-seed --seed 1', 'cannot go with'],
  ])('refuses "%s" with exit code 2', (line, message) => {
    expect(mazeDig(line.split(' ').filter(Boolean))).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining(message),
    });
  });

  it('has help for each command', () => {
    expect(mazeDig(['--help']).stdout).toMatch(/generate[^]*solve[^]*check[^]*verify/);
    expect(mazeDig(['generate', '--help']).stdout).toMatch(/--seed TEXT[^]*Exit codes/);
    expect(mazeDig(['help', 'solve']).stdout).toMatch(/^Usage: maze-dig solve/);
  });
});
