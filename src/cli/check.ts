import { whyUnplayed } from '../core/dated-levels.ts';
import type { TurnEngine } from '../core/engine.ts';
import { LevelError } from '../core/level-error.ts';
import type { LevelText } from '../core/rules.ts';
import type { Solution } from '../core/search.ts';
import { finish } from '../core/task.ts';
import { engineOf, MODE_OPTION, readLevels, type Command } from './command.ts';
import { exitFor } from './solve.ts';
import { EXIT, Misuse, nameOf, type Progress } from './terminal.ts';

interface Finding {
  readonly file: string;
  /** A file that cannot be opened has no line or column. */
  readonly error?: { code: string; line?: number; column?: number; message: string };
  readonly levels: readonly {
    level: number;
    date?: string;
    title?: string;
    warnings?: readonly string[];
    verdict?: Solution['verdict'];
    moves?: number;
    par?: number;
  }[];
}

/** What is amiss with a level, if its file is one of dailies. */
function dailyWarnings(pack: readonly LevelText[], index: number): string[] {
  if (!pack.some(({ date }) => date)) return [];
  const unplayed = whyUnplayed(pack, index);
  return unplayed ? [unplayed] : pack[index]!.par ? [] : ['it has no par, so every win earns one star'];
}

function repeatsDate({ levels }: Finding): boolean {
  const dates = levels.flatMap(({ date }) => date ?? []);
  return new Set(dates).size < dates.length;
}

async function checkFile(engine: TurnEngine, file: string, progress: Progress): Promise<Finding> {
  try {
    const levels = (await readLevels(engine, file)).map(
      ({ text, date, title, par, ...level }, done, pack) => {
        const all = [...(level.warnings ?? []), ...dailyWarnings(pack, done)];
        const warnings = all.length > 0 ? all : level.warnings;
        if (!engine.solve) return { level: done + 1, title, warnings };
        progress.report(`${nameOf(file)}: solving level`, done, pack.length);
        const { verdict, moves } = finish(engine.solve(text, ''));
        return {
          level: done + 1,
          date,
          title,
          warnings,
          verdict,
          moves: moves === undefined ? moves : engine.rules.countMoves(moves),
          par,
        };
      },
    );
    return { file, levels };
  } catch (error) {
    if (error instanceof Misuse && error.code === 'unreadable')
      return { file, error: { code: error.code, message: error.message }, levels: [] };
    if (!(error instanceof LevelError)) throw error;
    const { code, line, column, message } = error;
    return { file, error: { code, line, column, message }, levels: [] };
  }
}

const VERDICTS = {
  solvable: 'can be won',
  impossible: 'cannot be won',
  unknown: 'no win was found, but there may be one',
};

function linesOf({ file, error, levels }: Finding): string[] {
  if (error) return [error.code === 'unreadable' ? error.message : `${nameOf(file)}: ${error.message}`];
  return levels.flatMap(({ level, date, title, warnings = [], verdict, moves, par }) => {
    const label = [date, title].filter(Boolean).join(', ');
    const name = `level ${level}${label && ` (${label})`}`;
    const result = verdict
      ? VERDICTS[verdict] + (moves === undefined ? '' : ` in ${moves} ${moves === 1 ? 'move' : 'moves'}`)
      : 'can be read (this mode has no solver)';
    const tooLow = par && moves && par < moves ? [`par is ${par}, below the best win found`] : [];
    return [...warnings, result, ...tooLow].map((news) => `${nameOf(file)}: ${name}: ${news}`);
  });
}

export const check: Command = {
  summary: 'Check that level files can be read, and that each level can be won',
  operands: '[FILE...]',
  options: { mode: MODE_OPTION },
  exits:
    '0 all is well, 1 a file is no level, a level cannot be won or a date is given twice, 3 a level was not solved',

  async run(call) {
    const engine = await engineOf(call);
    const files: Finding[] = [];
    for (const file of call.operands.length > 0 ? call.operands : ['-']) {
      files.push(await checkFile(engine, file, call.progress));
    }
    const verdicts = files.flatMap(({ levels }) => levels.flatMap(({ verdict }) => verdict ?? []));
    const errors = files.flatMap(({ error }) => error?.code ?? []);
    return {
      exit: errors.includes('unreadable')
        ? EXIT.misuse
        : errors.length > 0 || files.some(repeatsDate)
          ? EXIT.no
          : exitFor(verdicts),
      json: { files },
      text: files.flatMap(linesOf).join('\n'),
    };
  },
};
