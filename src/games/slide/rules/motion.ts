// The physics, shared by the game and the solver. It changes a board in place, and can undo the change.
import { DIRECTIONS, neighbour } from '../../../core/geometry.ts';
import { cellBeside, GONE, LOOP, NOTHING, pointOf, ridersOn, type Board, type Cause } from './board.ts';
import type { Moved, SlideEvent } from './events.ts';

export type Outcome = 'done' | 'refused' | 'endless' | Exclude<Cause, 'moves'>;

/** Whether an action left the board as it was, and so costs no move. */
export const isVain = (outcome: Outcome) => outcome === 'refused' || outcome === 'endless';

/** A slide of more squares than this counts as endless, since bounces through portals may take ages to repeat. */
const MOST_STEPS = 100_000;

const same = (a: readonly number[], b: readonly number[]) => a.every((cell, block) => cell === b[block]);

/** The block that an agent on `block` would walk onto, or `NOTHING`. */
export function blockAhead({ level, cells, grid }: Board, block: number, way: number): number {
  const cell = cellBeside(level, cells[block]!, way);
  const ahead = cell === GONE ? NOTHING : grid[cell]!;
  return ahead !== NOTHING && level.blocks[ahead]!.passable ? ahead : NOTHING;
}

export class Motion {
  /** All the squares that blocks have tried to enter: a measure of work. */
  steps = 0;
  readonly #board: Board;
  readonly #events: SlideEvent[] | undefined;
  /** The undo log of the last slide: the blocks that it touched and their original cells, `#count` of each. */
  readonly #touched: number[] = [];
  readonly #origins: number[] = [];
  #count = 0;

  constructor(board: Board, events?: SlideEvent[]) {
    this.#board = board;
    this.#events = events;
  }

  /** Slides a block, and all that follows from it. Only `done` and a loss leave the board changed. */
  slide(block: number, way: number): Outcome {
    this.#count = 0;
    if (this.#board.level.blocks[block]!.slide === 0) return 'refused';
    this.#events?.push({ type: 'launched', block, direction: DIRECTIONS[way]! });
    const outcome = this.#run(block, way);
    if (outcome === 'endless') this.takeBack();
    if (outcome !== 'done') return outcome;
    for (let at = 0; at < this.#count; at++) {
      if (this.#board.cells[this.#touched[at]!] !== this.#origins[at]) return outcome;
    }
    return 'refused';
  }

  takeBack(): void {
    for (let at = 0; at < this.#count; at++) this.#put(this.#touched[at]!, GONE);
    for (let at = 0; at < this.#count; at++) this.#put(this.#touched[at]!, this.#origins[at]!);
  }

  #run(mover: number, way: number): Outcome {
    const { level, cells, grid, onward } = this.#board;
    const events = this.#events;
    let left = level.blocks[mover]!.slide;
    // Brent's cycle detection: save the state at each power of two, and call the slide endless if it recurs.
    let kept: { mover: number; course: number; left: number; cells: number[] } | undefined;
    this.#touch(mover);
    for (let step = 1; left > 0; step++) {
      this.steps++;
      const course = cells[mover]! * 4 + way;
      const next = onward[course]!;
      if (next === LOOP || step > MOST_STEPS) return 'endless';
      if (kept?.course === course && kept.mover === mover && kept.left === left && same(kept.cells, cells)) {
        return 'endless';
      }
      if (step >= 32 && (step & (step - 1)) === 0) kept = { mover, course, left, cells: cells.slice() };
      if (next === GONE) {
        events?.push(this.#moved(mover, course), { type: 'fell', block: mover });
        return this.#remove(mover, 'fell') ?? 'done';
      }

      const struck = grid[next >> 2]!;
      // A portal can lead a mover to its own square, which it has left by then.
      if (struck !== NOTHING && struck !== mover) {
        const { stops, breaks, bounce } = level.blocks[struck]!;
        if (stops) events?.push({ type: 'hit', block: struck, mover, direction: DIRECTIONS[way]! });
        if (breaks) {
          events?.push({ type: 'broke', block: struck });
          const loss = this.#remove(struck, 'sank');
          if (loss) return loss;
        }
        if (stops) {
          if (bounce === 0) return 'done';
          this.#touch((mover = struck));
          way = next & 3;
          left = bounce;
          events?.push({ type: 'bounced', block: mover, direction: DIRECTIONS[way]! });
          continue;
        }
      }
      events?.push(this.#moved(mover, course));
      this.#put(mover, next >> 2);
      way = next & 3;
      left--;
    }
    events?.push({ type: 'rested', block: mover });
    return 'done';
  }

  #touch(block: number): void {
    for (let at = 0; at < this.#count; at++) if (this.#touched[at] === block) return;
    this.#touched[this.#count] = block;
    this.#origins[this.#count++] = this.#board.cells[block]!;
  }

  #put(block: number, cell: number): void {
    const { cells, grid } = this.#board;
    if (cells[block] !== GONE) grid[cells[block]!] = NOTHING;
    cells[block] = cell;
    if (cell !== GONE) grid[cell] = block;
  }

  /** Takes a block off the grid. Returns the cause if that loses the game. */
  #remove(block: number, fate: 'fell' | 'sank'): Outcome | undefined {
    this.#touch(block);
    this.#put(block, GONE);
    if (ridersOn(this.#board, block) > 0) return fate;
    return this.#board.level.blocks[block]!.goal > 0 ? 'goal' : undefined;
  }

  #moved(block: number, course: number): Moved {
    const { level, departures } = this.#board;
    const departure = departures.get(course) ?? course;
    const heading = DIRECTIONS[departure & 3]!;
    return {
      type: 'moved',
      block,
      from: pointOf(level, course >> 2),
      to: neighbour(pointOf(level, departure >> 2), heading),
      direction: DIRECTIONS[course & 3]!,
      warp: departure === course ? undefined : heading,
    };
  }
}
