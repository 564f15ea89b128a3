import { randomBytes } from 'node:crypto';
import { addDays, dailyDifficulty, dailyNumber } from '../core/daily.ts';
import { MAX_PACK_LEVELS } from '../core/limits.ts';
import { finish } from '../core/task.ts';
import {
  DAY_OPTIONS,
  dayOption,
  DIFFICULTY_OPTION,
  difficultyOption,
  engineOf,
  MOVE_LIMIT_OPTION,
  moveLimitOption,
  SEARCH_MODE_OPTION,
  seedOption,
  wholeOption,
  type Command,
} from './command.ts';
import { EXIT, Misuse } from './terminal.ts';

export const generate: Command = {
  summary: 'Write generated levels as a level file',
  operands: '',
  options: {
    seed: ['TEXT', 'any text; daily is one maze a day (default random, and told on standard error)'],
    ...DAY_OPTIONS,
    difficulty: DIFFICULTY_OPTION,
    level: ['N', 'the number of the first level (default 1)'],
    count: ['N', `how many levels or days, up to ${MAX_PACK_LEVELS} (default 1)`],
    'move-limit': MOVE_LIMIT_OPTION,
    mode: SEARCH_MODE_OPTION,
  },
  exits: '0 written',

  async run(call) {
    const { operands, progress } = call;
    if (operands.length > 0)
      throw new Misuse(`generate takes no file; for a seed write --seed ${operands[0]!}`);
    const { mode, generator, rules, withPar } = await engineOf(call);
    if (!generator) throw new Misuse(`${mode} has no generator`);
    const difficulty = difficultyOption(call);
    const moveLimit = moveLimitOption(call);
    const first = wholeOption(call, 'level', 1) ?? 1;
    const count = wholeOption(call, 'count', 1, MAX_PACK_LEVELS) ?? 1;
    const [given, day] = [seedOption(call), dayOption(call)];
    if (day && first > 1) throw new Misuse('a daily is one maze; for more of a day, give its date as --seed');
    const seed = day ?? given ?? randomBytes(3).toString('hex');
    if (given === undefined) console.error(`Seed ${seed}`);

    const levels = Array.from({ length: count }, (_, done) => {
      progress.report('Generating level', done, count);
      const date = day && addDays(day, done);
      const daily = date && {
        date,
        number: dailyNumber(date),
        difficulty: dailyDifficulty(date, difficulty),
      };
      const level = daily ? 1 : first + done;
      const wanted = {
        seed: date ?? seed,
        level,
        difficulty: daily ? daily.difficulty : difficulty,
        moveLimit,
      };
      const { text, solution } = finish(generator.generate(wanted));
      return { level, ...(daily ? daily : {}), text, solution };
    });
    return {
      exit: EXIT.yes,
      json: {
        seed,
        difficulty: day ? dailyDifficulty(day, difficulty) : difficulty,
        generator: generator.version,
        levels,
      },
      text: levels
        .map(({ text, solution }) => withPar?.(text, rules.countMoves(solution)) ?? text)
        .join('---\n')
        .trimEnd(),
    };
  },
};
