import { randomBytes } from 'node:crypto';
import { addDays, dailyDifficulty, dailyNumber, FIRST_DAY } from '../core/daily.ts';
import { levelOn, readDatedLevels } from '../core/dated-levels.ts';
import { MAX_PACK_LEVELS } from '../core/limits.ts';
import { finish } from '../core/task.ts';
import { limitOf } from '../replay/recording.ts';
import {
  dateOption,
  DAY_OPTIONS,
  dayOption,
  DIFFICULTY_OPTION,
  difficultyOption,
  engineOf,
  MOVE_LIMIT_OPTION,
  moveLimitOption,
  readLevelFile,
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
    'first-day': ['YYYY-MM-DD', `with --seed daily, the day that is number 1 (default ${FIRST_DAY})`],
    file: ['FILE', 'with --seed daily, dated levels that replace the mazes of their days'],
    difficulty: DIFFICULTY_OPTION,
    level: ['N', 'the number of the first level (default 1)'],
    count: ['N', `how many levels or days, up to ${MAX_PACK_LEVELS} (default 1)`],
    'move-limit': MOVE_LIMIT_OPTION,
    mode: SEARCH_MODE_OPTION,
  },
  exits: '0 written',

  async run(call) {
    const { operands, options, progress } = call;
    if (operands.length > 0)
      throw new Misuse(
        `generate takes no file; for a seed write --seed ${operands[0]!}, and for dated levels --file`,
      );
    const engine = await engineOf(call);
    const { mode, generator, rules, withPar, withDate } = engine;
    if (!generator) throw new Misuse(`${mode} has no generator`);
    const difficulty = difficultyOption(call);
    const moveLimit = moveLimitOption(call);
    const first = wholeOption(call, 'level', 1) ?? 1;
    const count = wholeOption(call, 'count', 1, MAX_PACK_LEVELS) ?? 1;
    const [given, day] = [seedOption(call), dayOption(call)];
    if (day && first > 1) throw new Misuse('a daily is one maze; for more of a day, give its date as --seed');
    const firstDay = dateOption(call, 'first-day');
    if (!day && (firstDay ?? options.file) !== undefined)
      throw new Misuse('--first-day and --file need --seed daily');
    const read = (text: string) => readDatedLevels(rules, text, limitOf({ moveLimit: moveLimit ?? null }));
    const dated = options.file === undefined ? [] : (await readLevelFile(engine, options.file, read)).levels;
    const seed = day ?? given ?? randomBytes(3).toString('hex');
    if (given === undefined) console.error(`Seed ${seed}`);

    const levels = Array.from({ length: count }, (_, done) => {
      progress.report('Generating level', done, count);
      const date = day && addDays(day, done);
      const daily = date && {
        date,
        number: dailyNumber(date, { firstDay }),
        difficulty: dailyDifficulty(date, difficulty),
      };
      const level = daily ? 1 : first + done;
      const own = daily && levelOn(dated, date);
      if (own) {
        const solution = engine.solve && finish(engine.solve(own.text, '')).moves;
        const json = { level, ...daily, difficulty: null, text: own.text, solution: solution ?? null };
        return { json, file: own.text };
      }
      const wanted = {
        seed: date ?? seed,
        level,
        difficulty: daily ? daily.difficulty : difficulty,
        moveLimit,
      };
      const { text, solution } = finish(generator.generate(wanted));
      const file = withPar?.(text, rules.countMoves(solution)) ?? text;
      return {
        json: { level, ...(daily ? daily : {}), text, solution },
        file: date && withDate ? withDate(file, date) : file,
      };
    });
    return {
      exit: EXIT.yes,
      json: {
        seed,
        difficulty: day ? dailyDifficulty(day, difficulty) : difficulty,
        generator: generator.version,
        levels: levels.map(({ json }) => json),
      },
      text: levels
        .map(({ file }) => file)
        .join('---\n')
        .trimEnd(),
    };
  },
};
