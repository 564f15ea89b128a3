import type { Rng } from '../../../core/rng.ts';
import type { Task } from '../../../core/task.ts';
import type { Board } from '../rules/board.ts';
import { targetOf, type Deed } from '../solver/deeds.ts';
import { explore } from '../solver/explore.ts';
import { stagesOf } from '../solver/plan.ts';
import { prospectsOf } from '../solver/prospects.ts';
import { growChamber, plainRoom } from './chamber.ts';
import { openDoor } from './furnish.ts';
import { CHAMBER_EFFORT } from './judge.ts';
import type { Layout, Room } from './layout.ts';
import type { Recipe } from './recipes.ts';
import { cutOut, recount, solidRock } from './site.ts';

export interface Assembly {
  readonly board: Board;
  /** The rooms' own solutions, joined into one round. */
  readonly plan: readonly Deed[];
}

/**
 * Gives the largest rooms the first ideas. An idea that fails in one room moves on to the next, and only
 * those without a lock may be left over.
 */
export function* fillRooms(rng: Rng, recipe: Recipe, { rooms, last }: Layout): Task<Assembly | undefined> {
  const maze = solidRock(recipe.width, recipe.height);
  const sites = rooms
    .toSorted((a, b) => b.floor.length - a.floor.length)
    .map((room) => ({ room, site: cutOut(rng, maze, room, room === last) }));
  // A jog in a wall can pinch a narrow room in two.
  if (sites.some(({ site }) => prospectsOf(site.blank) !== 0)) return undefined;
  const ideas = [...recipe.ideas];
  const plans = new Map<Room, Deed[]>();
  for (const { room, site } of sites) {
    const chamber = ideas[0] && (yield* growChamber({ rng, site, idea: ideas[0] }));
    if (chamber) ideas.shift();
    const board = chamber?.board ?? plainRoom(rng, site);
    const solution = chamber?.solution ?? (yield* explore(board, CHAMBER_EFFORT)).moves;
    if (!solution) return undefined;
    for (const cell of site.inside) maze.cells[site.inMaze(cell)] = board.cells[cell]!;
    plans.set(
      room,
      stagesOf(board, solution).map(({ deed }) => site.inMaze(deed >> 2) * 4 + (deed & 3)),
    );
  }
  for (const { entrance } of rooms) if (entrance) openDoor(maze, entrance);
  const round = (room: Room): Deed[] => [
    ...plans.get(room)!.flatMap((deed) => {
      const branch = room.branches.find(({ cell }) => cell === targetOf(maze, deed));
      return branch ? [deed, ...round(branch.to)] : deed;
    }),
    ...(room.onward ? round(room.onward.to) : []),
  ];
  const first = rooms.find(({ entrance }) => !entrance)!;
  return ideas.some(({ lock }) => lock) ? undefined : { board: recount(maze), plan: round(first) };
}
