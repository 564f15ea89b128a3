import { clamp, isSamePoint, type Point } from '../../../core/geometry.ts';
import { TILE, type Painter } from '../../../stage/scene.ts';
import { centreOf } from '../../../stage/tiles/squares.ts';
import { aimedTiles, goalOf } from '../rules/queries.ts';
import type { Enemy } from '../rules/state.ts';
import { pixelsOf } from '../rules/tiles.ts';
import { COLOURS } from '../../../stage/palette.ts';
import { bob, heroPlace, middleOf, type Moment } from './moment.ts';
import { EIGHTHS, itemSprite } from './sheet.ts';

const POINTER = { half: 6, margin: 10, distance: 19 };

/** The tiles about to be hit. Each fills from its middle, and is full as the blow lands. */
export function drawDanger(painter: Painter, enemies: readonly Enemy[], opacity = 1): void {
  for (const { marks, phase, phaseTick, phaseTicks } of enemies) {
    const half = Math.ceil((phase === 'winding' ? phaseTick / phaseTicks : 1) * (TILE / 2 - 1));
    for (const mark of marks) {
      const { x, y } = centreOf(mark);
      painter.sprite('danger', x - TILE / 2, y - TILE / 2, { opacity: 0.7 * opacity });
      painter.fill(
        { x: x - half, y: y - half, width: 2 * half, height: 2 * half },
        COLOURS.red,
        0.75 * opacity,
      );
    }
  }
}

/** The tiles of the weapon's pattern where an enemy would be hit, or those where none would. */
export function drawPattern(painter: Painter, { state }: Moment, hitting: boolean): void {
  if (state.status !== 'playing') return;
  const isFighting = state.room !== null && state.room.stage !== 'cleared';
  const opacity = hitting ? 1 : isFighting ? 0.75 : 0.4;
  for (const tile of aimedTiles(state)) {
    const { x, y } = pixelsOf(tile);
    if (tile.hits === hitting) painter.sprite(hitting ? 'reach-hit' : 'reach', x, y, { opacity });
  }
}

export function drawPickups(painter: Painter, moment: Moment): void {
  const { state, beat } = moment;
  for (const { id, item, x, y } of state.pickups) {
    const isGold = item === 'gold';
    painter.sprite('shadow', x + 2, y + 12, { opacity: 0.25 });
    painter.sprite(itemSprite(item), x, y - (isGold ? 0 : 1 + bob(moment)), {
      frame: isGold ? beat + id : 0,
    });
    if (!isGold && beat % 8 < 4) painter.sprite('twinkle', x + 9, y - 4, { frame: beat });
  }
}

/** Points at the next goal: from beside it or, while it is out of view, from the view's edge. */
export function drawPointer(painter: Painter, moment: Moment): void {
  const { state } = moment;
  const { kind, at } = goalOf(state);
  if (at === null || state.status !== 'playing' || kind === 'fight' || kind === 'boss') return;
  const goal = centreOf(at);
  const { x, y, width, height } = painter.visible;
  const { half, margin, distance } = POINTER;
  const edge = {
    x: clamp(goal.x, x + margin, x + width - margin),
    y: clamp(goal.y, y + margin, y + height - margin),
  };
  const isInView = Math.abs(edge.x - goal.x) < margin && Math.abs(edge.y - goal.y) < margin;
  const hero = middleOf(heroPlace(moment));
  if (isInView && Math.hypot(goal.x - hero.x, goal.y - hero.y) < 1.5 * TILE) return;

  const eighth = isInView
    ? wayTo(moment, at)
    : Math.round(Math.atan2(goal.y - hero.y, goal.x - hero.x) / (Math.PI / 4));
  const [across, down] = [Math.cos((eighth * Math.PI) / 4), Math.sin((eighth * Math.PI) / 4)];
  const [tip, back] = isInView ? [goal, distance] : [edge, 0];
  const offset = back + 2 * bob(moment);
  painter.sprite('pointer-turned', tip.x - half - across * offset, tip.y - half - down * offset, {
    frame: eighth,
  });
}

/** In eighths of a turn: the way through a door at this tile, or else down. */
function wayTo({ state: { room, world } }: Moment, tile: Point): number {
  const building = room
    ? world.buildings[room.building]
    : world.buildings.find(({ door }) => isSamePoint(door, tile));
  if (!building || (room && !isSamePoint(room.door, tile))) return EIGHTHS.D;
  return EIGHTHS[building.wayIn] + (room ? 4 : 0);
}
