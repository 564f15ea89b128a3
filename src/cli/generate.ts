import { randomBytes } from 'node:crypto';
import { isSeed, LEAST_MOVE_LIMIT, MAX_PACK_LEVELS, MAX_SEED_LENGTH } from '../core/limits.ts';
import { DIFFICULTIES } from '../core/search.ts';
import { finish } from '../core/task.ts';
import { engineOf, SEARCH_MODE_OPTION, wholeOption, type Command } from './command.ts';
import { EXIT, Misuse } from './terminal.ts';

export const generate: Command = {
  summary: 'Write generated levels as a level file',
  operands: '',
  options: {
    seed: ['TEXT', 'any text; daily is the UTC date (default random, and told on standard error)'],
    difficulty: ['NAME', `${DIFFICULTIES.join(', ')} (default auto)`],
    level: ['N', 'the number of the first level (default 1)'],
    count: ['N', `how many levels, up to ${MAX_PACK_LEVELS} (default 1)`],
    'move-limit': ['N', `a whole number from ${LEAST_MOVE_LIMIT}, or none (default fitted to each level)`],
    mode: SEARCH_MODE_OPTION,
  },
  exits: '0 written',

  async run(call) {
    const { options, operands, progress } = call;
    if (operands.length > 0)
      throw new Misuse(`generate takes no file; for a seed write --seed ${operands[0]!}`);
    const { mode, generator } = await engineOf(call);
    if (!generator) throw new Misuse(`${mode} has no generator`);
    const named = options.difficulty?.trim().toLowerCase() ?? 'auto';
    const difficulty = DIFFICULTIES.find((name) => name === named);
    if (!difficulty) throw new Misuse(`--difficulty "${named}" is none of ${DIFFICULTIES.join(', ')}`);
    const unlimited = options['move-limit']?.trim().toLowerCase() === 'none';
    const moveLimit = unlimited ? 'none' : wholeOption(call, 'move-limit', LEAST_MOVE_LIMIT);
    const first = wholeOption(call, 'level', 1) ?? 1;
    const count = wholeOption(call, 'count', 1, MAX_PACK_LEVELS) ?? 1;
    const given = options.seed?.trim();
    if (given !== undefined && !isSeed(given))
      throw new Misuse(`--seed takes from 1 to ${MAX_SEED_LENGTH} characters`);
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
