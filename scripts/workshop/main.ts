// The puzzle designer's command line: see docs/workshop.md.
import { readFileSync, writeFileSync } from 'node:fs';
import { Command, InvalidArgumentError } from 'commander';
import { Rng } from '../../src/core/rng.ts';
import { cellAt, createBoard, type DigState } from '../../src/games/dig/rules/board.ts';
import { formatLevel, type Level } from '../../src/games/dig/rules/level.ts';
import { parsePack } from '../../src/games/dig/rules/parse.ts';
import { replay } from '../../src/games/dig/rules/rules.ts';
import { setOf, type Idea } from '../../src/games/dig/solver/ideas.ts';
import { packBook, parseIdeas } from './book.ts';
import { report, ruled } from './report.ts';
import { blankSketch, search } from './search.ts';

const readLevels = (file: string): Level[] => parsePack(readFileSync(file === '-' ? 0 : file, 'utf8'));

function parseNumber(text: string): number {
  if (!/^\d+(\.\d+)?$/.test(text)) throw new InvalidArgumentError('It must be a number from 0.');
  return Number(text);
}

function sketchOf(source: string): DigState {
  const [, width, height] = /^([3-9]|1\d)x([3-9]|1\d)$/.exec(source) ?? [];
  return width ? blankSketch(Number(width), Number(height)) : createBoard(readLevels(source)[0]!.rows);
}

interface SearchOptions {
  need: Idea[];
  ban: Idea[];
  chain: number;
  releases: number;
  par: number;
  drift: number;
  keep: string;
  tries: number;
  count: number;
  seed?: string;
}

const program = new Command('npm run -s workshop --');

program
  .command('analyse')
  .description('give par, the ideas that every win needs, idle pieces, and where each level can be lost')
  .argument('<file>', 'a level file, or - for standard input')
  .action((file: string) => {
    for (const { title, rows, ideas } of readLevels(file))
      console.log(`${title ?? ''}\n${report(rows, parseIdeas(ideas))}\n`);
  });

program
  .command('search')
  .description('look near a sketch for boards that need some ideas')
  .argument('<sketch>', 'a level file, - for standard input, or a size such as 7x6 to start from nothing')
  .option('--need <ideas>', 'the ideas that every win must contain', parseIdeas, [])
  .option('--ban <ideas>', 'the ideas that no win may contain', parseIdeas, [])
  .option('--chain <runs>', 'the size of a chain that every win must end with', parseNumber, 0)
  .option('--releases <n>', 'how many releases a win should need', parseNumber, 4)
  .option('--par <moves>', 'the most moves that it should take', parseNumber, 32)
  .option('--drift <cost>', 'the cost of changing a square: 0 roams, and 2 stays close', parseNumber, 0)
  .option('--keep <squares>', 'squares that must not change, as in "0,2 3,0"', '')
  .option('--tries <n>', 'boards to try in each search', parseNumber, 12_000)
  .option('--count <n>', 'how many searches', parseNumber, 1)
  .option('--seed <text>', 'repeats an earlier search')
  .action((source: string, options: SearchOptions) => {
    const { need, ban, par, keep, count, seed = String(Date.now()) } = options;
    const sketch = sketchOf(source);
    const kept = new Set(
      Array.from(keep.matchAll(/(\d+),(\d+)/g), ([, x, y]) => cellAt(sketch, Number(x), Number(y))),
    );
    const brief = { ...options, ideas: setOf(need), banned: setOf(ban), mostPar: par, kept };
    const rng = new Rng(seed);
    for (let done = 0; done < count; done++) {
      const find = search(rng, sketch, brief);
      console.log(
        find
          ? `Score ${find.score.toFixed(0)}, seed ${seed}\n${report(find.rows, need)}\n`
          : 'Nothing winnable was found.\n',
      );
    }
  });

program
  .command('play')
  .description('play moves from the start and print the board, which is all that a blind tester gets')
  .argument('<file>')
  .argument('<level>', 'its number in the file', parseNumber)
  .argument('[moves...]', 'U, D, L and R. The board is printed after each group')
  .action((file: string, number: number, groups: string[]) => {
    const level = readLevels(file)[number - 1];
    if (!level) throw new RangeError(`${file} has no level ${number}`);
    const text = formatLevel({ rows: level.rows, moveLimit: null });
    for (let count = Math.min(1, groups.length); count <= groups.length; count++) {
      const { rows, status, cause, moves } = replay(text, groups.slice(0, count).join(''));
      const state = `${groups[count - 1] ?? 'start'}: ${status}${cause ? ` (${cause})` : ''}, ${moves} moves`;
      console.log([state, ...ruled(rows), ''].join('\n'));
    }
  });

program
  .command('pack')
  .description('make the generator use levels/book as it is now')
  .action(() => {
    for (const [file, text] of Object.entries(packBook())) writeFileSync(file, text);
  });

try {
  program.parse();
} catch (error) {
  program.error(error instanceof Error ? error.message : String(error));
}
