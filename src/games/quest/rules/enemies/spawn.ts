import type { Point } from '../../../../core/geometry.ts';
import { percentOf, pickOne, roll, type NextState } from '../tick.ts';
import { gapBetween, includesPoint, pointsOf } from '../grid.ts';
import { destinationOf } from '../movement.ts';
import { buildingOf } from '../queries.ts';
import { ARRIVAL_TICKS, type Enemy } from '../state.ts';
import { pixelsOf, ROOM, tileOf } from '../tiles.ts';
import { distancesIn } from '../world/rooms.ts';

const FLOOR = pointsOf({ x: 1, y: 1, width: ROOM.width - 2, height: ROOM.height - 2 });
/** Spawn distances from the player. The top row is left out because a boss is drawn taller than its tile. */
const ARRIVALS = { least: 5, most: 9, topRow: 2 };
/** Rounds after this one are no harder, which keeps the numbers small. */
const LAST_ROUND = 100;

export const takenTiles = ({ enemies }: NextState): Point[] =>
  enemies.filter(({ phase }) => phase !== 'dead').map(destinationOf);

/** The tiles of the room that the player can walk to and that no enemy is on. */
export function freeTiles(state: NextState): Point[] {
  const distanceTo = distancesIn(state.room!.rows, tileOf(state.player));
  const taken = takenTiles(state);
  return FLOOR.filter((tile) => distanceTo(tile) < Infinity && !includesPoint(taken, tile));
}

export function spawn(state: NextState, boss: boolean): Enemy {
  const { data, difficulty: setting, level: round } = state.level;
  const building = buildingOf(state)!;
  const kind = building.enemy!;
  const { healthPercent, armour } = data.enemies[kind]!;
  const stats = data.difficulties[building.difficulty - 1]!;
  const percent = percentOf(
    data.percents[setting],
    100 + data.percents.round * (Math.min(round, LAST_ROUND) - 1),
  );
  const scaled = (value: number, bossPercent: number) =>
    percentOf(percentOf(value, boss ? bossPercent : 100), percent);
  const health = Math.max(1, scaled(percentOf(stats.health, healthPercent), data.boss.healthPercent));

  const free = freeTiles(state);
  const player = tileOf(state.player);
  const apart = free.filter((tile) => {
    const gap = gapBetween(tile, player);
    return gap >= ARRIVALS.least && gap <= ARRIVALS.most && tile.y >= ARRIVALS.topRow;
  });
  const enemy: Enemy = {
    id: state.nextId++,
    kind,
    boss,
    ...pixelsOf(pickOne(state, apart) ?? pickOne(state, free) ?? player),
    facing: 'D',
    stride: null,
    health,
    maxHealth: health,
    strength: scaled(stats.strength, data.boss.strengthPercent),
    armour,
    hurt: 0,
    phase: 'arriving',
    phaseTick: 0,
    phaseTicks: ARRIVAL_TICKS,
    attack: null,
    marks: [],
    // Random cooldowns keep the enemies from all attacking at once.
    cooldown: roll(state, 90),
    blinkCooldown: roll(state, 180),
  };
  state.enemies.push(enemy);
  return enemy;
}
