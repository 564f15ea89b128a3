import { OPPOSITE, neighbour } from '../../../src/core/geometry.ts';
import { flood } from '../../../src/games/quest/rules/grid.ts';
import { isPassable } from '../../../src/games/quest/rules/queries.ts';
import type { QuestState } from '../../../src/games/quest/rules/state.ts';
import { ROOM, tileOf } from '../../../src/games/quest/rules/tiles.ts';
import { groundOf } from './walking.ts';

/** The doors and things on the ground to which a new game has no way. */
export function outOfReach(state: QuestState): string[] {
  const { world, pickups } = state;
  const width = Math.min(
    world.width,
    Math.max(...[...pickups.map(tileOf), ...world.buildings].map(({ x }) => x)) + ROOM.width,
  );
  const distanceTo = flood({ width, height: world.height }, groundOf(state), [world.start]);
  const doors = world.buildings.filter(
    ({ door, wayIn }) =>
      !isPassable(state, door.x, door.y) || distanceTo(neighbour(door, OPPOSITE[wayIn])) === Infinity,
  );
  const things = pickups.filter((pickup) => distanceTo(tileOf(pickup)) === Infinity);
  return [...doors.map(({ enemy }) => enemy ?? 'shop'), ...things.map(({ item }) => item)];
}
