// What the waits are timed on. It changes with the date, so that no code can be tuned to it.
import { dateAt } from '../../../src/core/daily.ts';
import { Rng } from '../../../src/core/rng.ts';
import { generate, GENERATOR_VERSION } from '../../../src/games/dig/api.ts';
import { MAX_BOARD_SIDE as SIDE } from '../../../src/games/dig/rules/board.ts';
import { encodeRecording } from '../../../src/replay/code.ts';

export const SEED = `waits-${dateAt(Date.now())}`;

/** The largest board: soil, strewn with `things`. It has `start` at its top left, and the exit at its bottom right. */
function largeBoard(things: string, start: readonly string[] = ['@::', ':::', ':::']): string {
  const rng = new Rng(SEED);
  const tiles = Array.from(things.padEnd(100, ':'));
  const rows = Array.from({ length: SIDE }, () => Array.from({ length: SIDE }, () => rng.pick(tiles)));
  const stamp = (corner: readonly string[], at: number) =>
    corner.forEach((row, y) => rows[at + y]!.splice(at, row.length, ...Array.from(row)));
  stamp(start, 0);
  stamp([':::', ':*:', '::X'], SIDE - 3);
  return rows.map((row) => `${row.join('')}\n`).join('');
}

const THINGS = '####OO<>/\\!';
const times = (count: number, row: string) => Array<string>(count).fill(row);

/** The player starts in a shaft, beside a room that fills the view. `below` is what lies under them both. */
function boardWithRoom(below: readonly string[]): string {
  const room = `#${':'.repeat(30)}#`;
  return largeBoard(THINGS, [`@${room}`, ...times(20, `:${room}`), ...below]);
}

export const LARGE_BOARD = largeBoard(THINGS);
/** About 160 diamonds. The solver may give up, which is its longest wait. */
export const RICH_BOARD = largeBoard('##O*');
/** The way to the room leads down the whole board and up again. */
export const DETOUR_BOARD = boardWithRoom(times(100, ':#'));
/** Only a search of the whole board shows that there is no way to the room. */
export const WALLED_BOARD = boardWithRoom([':'.padEnd(33, '#'), ...times(9, '::')]);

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
