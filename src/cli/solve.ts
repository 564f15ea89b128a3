import type { Solution } from '../core/search.ts';
import { finish } from '../core/task.ts';
import {
  engineOf,
  SEARCH_MODE_OPTION,
  readLevels,
  soleOperand,
  wholeOption,
  type Command,
} from './command.ts';
import { EXIT, Misuse, type ExitCode } from './terminal.ts';

/** The exit code for several verdicts: `impossible` takes priority over `unknown`. */
export function exitFor(verdicts: readonly Solution['verdict'][]): ExitCode {
  return verdicts.includes('impossible') ? EXIT.no : verdicts.includes('unknown') ? EXIT.unknown : EXIT.yes;
}

export const solve: Command = {
  summary: 'Print moves that win, a line for each level, or "impossible" or "unknown"',
  operands: '[FILE]',
  options: {
    level: ['N', 'only this level of a pack'],
    moves: ['MOVES', 'go on from the position after these moves'],
    mode: SEARCH_MODE_OPTION,
  },
  exits: '0 solved, 1 proven impossible, 3 not solved within the budget',

  async run(call) {
    const engine = await engineOf(call);
    if (!engine.solve) throw new Misuse(`${engine.mode} has no solver`);
    const { solve: search } = engine;
    const pack = await readLevels(engine, soleOperand(call));
    const only = wholeOption(call, 'level', 1, pack.length);
    const chosen = pack
      .map(({ text }, at) => ({ text, level: at + 1 }))
      .filter(({ level }) => level === (only ?? level));
    const { moves = '' } = call.options;
    if (moves && chosen.length > 1) throw new Misuse('--moves needs one level; choose it with --level');

    const levels = chosen.map(({ text, level }, done) => {
      call.progress.report('Solving level', done, chosen.length);
      return { level, ...finish(search(text, moves)) };
    });
    return {
      exit: exitFor(levels.map(({ verdict }) => verdict)),
      json: { levels },
      text: levels.map((solution) => solution.moves ?? solution.verdict).join('\n'),
    };
  },
};
