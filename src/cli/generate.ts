import { randomBytes } from 'node:crypto';
import { MAX_PACK_LEVELS } from '../core/limits.ts';
import { finish } from '../core/task.ts';
import {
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
    seed: ['TEXT', 'any text; daily is the UTC date (default random, and told on standard error)'],
    difficulty: DIFFICULTY_OPTION,
    level: ['N', 'the number of the first level (default 1)'],
    count: ['N', `how many levels, up to ${MAX_PACK_LEVELS} (default 1)`],
    'move-limit': MOVE_LIMIT_OPTION,
    mode: SEARCH_MODE_OPTION,
  },
  exits: '0 written',

  async run(call) {
    const { operands, progress } = call;
    if (operands.length > 0)
      throw new Misuse(`generate takes no file; for a seed write --seed ${operands[0]!}`);
    const { mode, generator } = await engineOf(call);
    if (!generator) throw new Misuse(`${mode} has no generator`);
    const difficulty = difficultyOption(call);
    const moveLimit = moveLimitOption(call);
    const first = wholeOption(call, 'level', 1) ?? 1;
    const count = wholeOption(call, 'count', 1, MAX_PACK_LEVELS) ?? 1;
    const given = seedOption(call);
    const seed =
      given === 'daily' ? new Date().toISOString().slice(0, 10) : (given ?? randomBytes(3).toString('hex'));
    if (given === undefined) console.error(`Seed ${seed}`);

    const levels = Array.from({ length: count }, (_, done) => {
      progress.report('Generating level', done, count);
      const level = first + done;
      const { text, solution } = finish(generator.generate({ seed, level, difficulty, moveLimit }));
      return { level, text, solution };
    });
    return {
      exit: EXIT.yes,
      json: { seed, difficulty, generator: generator.version, levels },
      text: levels
        .map((level) => level.text)
        .join('---\n')
        .trimEnd(),
    };
  },
};
