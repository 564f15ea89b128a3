// What the waits are timed on. It changes with the date, so that no code can be tuned to it.
import { dateAt } from '../../../src/core/daily.ts';
import { Rng } from '../../../src/core/rng.ts';
import { generate, GENERATOR_VERSION } from '../../../src/games/dig/api.ts';
import { MAX_BOARD_SIDE as SIDE } from '../../../src/games/dig/rules/board.ts';
import { encodeRecording } from '../../../src/replay/code.ts';

export const SEED = `waits-${dateAt(Date.now())}`;

/** The largest board: soil, strewn with `things`. The player and the exit are in opposite corners. */
function largeBoard(things: string, exitCorner: readonly string[]): string {
  const rng = new Rng(SEED);
  const tiles = Array.from(things.padEnd(100, ':'));
  const rows = Array.from({ length: SIDE }, () => Array.from({ length: SIDE }, () => rng.pick(tiles)));
  const stamp = (corner: readonly string[], at: number) =>
    corner.forEach((row, y) => rows[at + y]!.splice(at, row.length, ...Array.from(row)));
  stamp(['@::', ':::', ':::'], 0);
  stamp(exitCorner, SIDE - exitCorner.length);
  return rows.map((row) => `${row.join('')}\n`).join('');
}

/** The last square but one of each row and column, which the boards below have in common. */
export const FAR_SQUARE = { x: SIDE - 2, y: SIDE - 2 };

export const LARGE_BOARD = largeBoard('####OO<>/\\!', [':::', ':*:', '::X']);
/** A tap on its far square has to search the whole board to find that there is no way. */
export const WALLED_BOARD = largeBoard('####OO<>/\\!', [':#:', '#*#', ':#X']);
/** About 160 diamonds. */
export const RICH_BOARD = largeBoard('##O*', [':::', ':*:', '::X']);

const mazesOf = (count: number) =>
  Array.from({ length: count }, (_, index) => generate({ seed: SEED, level: index + 1 }));

export const packOf = (count: number): string =>
  mazesOf(count)
    .map(({ text }) => text)
    .join('---\n');

/** The code of a run that wins the adventure's first levels. */
export const replayOf = (count: number): string =>
  encodeRecording({
    mode: 'dig',
    seed: SEED,
    generator: GENERATOR_VERSION,
    difficulty: 'auto',
    moveLimit: null,
    firstLevel: 1,
    assisted: false,
    levels: mazesOf(count).map(({ text, solution }) => ({ text, moves: solution })),
  });
