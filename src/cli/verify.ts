import { existsSync } from 'node:fs';
import { readDatedLevels } from '../core/dated-levels.ts';
import { MAX_FILE_BYTES } from '../core/limits.ts';
import { TICKS_A_SECOND } from '../core/tick-rules.ts';
import { ENGINES, TICK_ENGINES } from '../games/engines.ts';
import {
  ReplayError,
  verify as verifyCode,
  type Expect,
  type Origin,
  type Verified,
} from '../replay/verify.ts';
import {
  DAY_OPTIONS,
  dayOption,
  DIFFICULTY_OPTION,
  difficultyOption,
  engineOf,
  MOVE_LIMIT_OPTION,
  moveLimitOption,
  readLevelFile,
  seedOption,
  soleOperand,
  wholeOption,
  type Call,
  type Command,
} from './command.ts';
import { EXIT, Misuse, nameOf, readText, type ExitCode } from './terminal.ts';

const MODES = [...ENGINES.keys(), ...TICK_ENGINES.keys()];

type Verdict = readonly [exit: ExitCode, levels: string];

const VERDICTS: Readonly<Record<Origin, Verdict>> = {
  seed: [EXIT.yes, 'genuine: they are those of the seed and settings'],
  file: [EXIT.unknown, 'unchecked: they are from a file; name it with --file'],
  altered: [EXIT.no, 'ALTERED: they are not those of the seed and settings that the code names'],
  'other-generator': [EXIT.unknown, 'unchecked: the code names another version of the generator'],
};
const MATCHES_FILE: Verdict = [EXIT.yes, 'checked: they are those of the file'];
const UNNAMED = 'Expected: nothing, so the code chose its own game; give --seed, --file, --any-seed or --any';

/** Formats the result. Real-time runs show options and a time, and turn-based ones a move limit and any help used. */
function describe(verified: Verified, levels: string): string {
  const { mode, seed, level, status, cause, score, assisted, ticks, genuine, claim } = verified;
  const terms = claim.options?.map((name) => `option ${name}`) ?? [
    `move limit ${claim.moveLimit ?? 'fitted'}`,
  ];
  const settings = [
    `${genuine ? '' : 'claims '}seed ${JSON.stringify(seed)}`,
    claim.difficulty,
    ...terms,
    `generator ${claim.generator}`,
  ];
  const ending = status === 'playing' ? 'unfinished' : `${status}${cause ? ` (${cause})` : ''}`;
  return [
    `Score:    ${score}`,
    `Ended:    ${ending} on level ${level}, from level ${claim.firstLevel}`,
    `Game:     ${[mode, ...(seed === null ? [] : settings)].join(', ')}`,
    `Levels:   ${levels}`,
    ticks === undefined
      ? `Assisted: ${assisted ? 'yes' : "no, by the code's own word"}`
      : `Time:     ${(ticks / TICKS_A_SECOND).toFixed(1)} s on that level`,
  ].join('\n');
}

/** The game that the options say the run must be of, or undefined if none of them is given. */
async function expectOf(call: Call): Promise<Expect | 'any' | undefined> {
  const { options } = call;
  const given = Object.keys(verify.options).filter((name) => options[name] !== undefined);
  if (given.length === 0) return undefined;
  if (options.any && given.length > 1) throw new Misuse('--any expects nothing, so it takes no other option');
  if (options.any) return 'any';
  const mode = options.mode?.trim().toLowerCase() ?? 'dig';
  if (!MODES.includes(mode)) throw new Misuse(`--mode "${mode}" is none of ${MODES.join(', ')}`);
  const seed = seedOption(call);
  const settings = {
    mode,
    date: dayOption(call),
    difficulty: difficultyOption(call),
    moveLimit: moveLimitOption(call),
    firstLevel: wholeOption(call, 'level', 1),
    options: options.options?.toLowerCase().match(/[^\s,]+/g) ?? [],
  };
  if (options['any-seed']) {
    if (seed ?? options.file) throw new Misuse('--any-seed cannot go with --seed or --file');
    return { ...settings, anySeed: true };
  }
  if (options.file !== undefined) {
    const engine = await engineOf(call);
    const read = settings.date ? (text: string) => readDatedLevels(engine.rules, text) : undefined;
    return { ...settings, seed, text: (await readLevelFile(engine, options.file, read)).text };
  }
  if (seed === undefined) throw new Misuse('name the levels with --seed, --file or --any-seed');
  return { ...settings, seed };
}

export const verify: Command = {
  summary: 'Recompute the result of a run from its replay code, and check its game',
  operands: '[CODE | LINK | FILE]',
  options: {
    mode: ['MODE', `${MODES.join(', ')} (default dig)`],
    seed: ['TEXT', 'any text; daily is the maze of the day'],
    'any-seed': [null, 'accept generated levels of any seed'],
    ...DAY_OPTIONS,
    difficulty: DIFFICULTY_OPTION,
    'move-limit': MOVE_LIMIT_OPTION,
    level: ['N', 'the level that the run starts on (default 1)'],
    file: [
      'FILE',
      'the level file that it was played on, or with --seed daily the dated levels (default generated levels)',
    ],
    options: ['NAMES', "dodge's bounce or quest's old-map (default none)"],
    any: [null, 'expect nothing, and check the code against its own claim alone'],
  },
  note: 'Give --seed, --file or --any-seed. The run must be of that game, and settings left out must have their defaults.',
  exits:
    '0 the run holds, 1 it is of another game or its levels were altered, 3 they were not checked, or no game was named',

  async run(call) {
    const given = soleOperand(call);
    if (given === '-' && call.options.file === '-')
      throw new Misuse('standard input cannot hold both the code and --file');
    const expect = await expectOf(call);
    const isFile = given === '-' || existsSync(given) || !/^[\s"'(<[]*\d+-|replay(-\d+)?=/.test(given);
    const code = isFile ? await readText(given, MAX_FILE_BYTES) : given;
    if (code === undefined) throw new ReplayError('too-large');
    if (code.trim() === '')
      throw new ReplayError('damaged', `${nameOf(given)} is empty, and holds no replay code`);
    const verified = await verifyCode(code, {
      expect: expect ?? 'any',
      onProgress: (done, total) => call.progress.report('Checking level', done, total),
    });
    const [exit, levels] =
      typeof expect === 'object' && verified.origin === 'file' ? MATCHES_FILE : VERDICTS[verified.origin];
    const text = describe(verified, levels);
    return expect
      ? { exit, json: verified, text }
      : { exit: EXIT.unknown, json: verified, text: `${text}\n${UNNAMED}` };
  },
};
