// The arrow that shows where to go next.
import { clamp, isSamePoint, type Point } from '../../../core/geometry.ts';
import { TILE, type Painter } from '../../../stage/scene.ts';
import { centreOf } from '../../../stage/tiles/squares.ts';
import { canStep, COMPASS, flood, plus, type Distances } from '../rules/grid.ts';
import { destinationOf } from '../rules/movement.ts';
import { buildingOf, buildingWithDoor, goalOf, groundOf } from '../rules/queries.ts';
import type { QuestState } from '../rules/state.ts';
import { bob, heroPlace, middleOf, type Moment } from './moment.ts';
import { EIGHTHS } from './sheet.ts';

const EIGHTH = Math.PI / 4;
/** In pixels: half of the sprite, and how far its middle keeps from the view's edge, the goal and the hero. */
const HALF = 6;
const GAP = { edge: 10, goal: 19, hero: 24 };
/** Within this many steps of the goal, the arrow points straight at it instead of following the maze. */
const LAST_STEPS = 4;

interface Arrow {
  /** Its direction, in eighths of a turn clockwise from the right. */
  readonly eighth: number;
  readonly anchor: Point;
  /** Its offset from the anchor in pixels, along its direction. */
  readonly ahead: number;
}

export function drawPointer(painter: Painter, moment: Moment): void {
  const { at } = goalOf(moment.state);
  if (at === null || moment.state.status !== 'playing') return;
  const arrow = throughMaze(moment, at) ?? straightTo(painter, moment, at);
  if (!arrow) return;
  const { eighth, anchor } = arrow;
  const ahead = arrow.ahead - 2 * bob(moment);
  const x = anchor.x + Math.cos(eighth * EIGHTH) * ahead;
  const y = anchor.y + Math.sin(eighth * EIGHTH) * ahead;
  painter.sprite('pointer-turned', x - HALF, y - HALF, { frame: eighth });
}

const lastFloods = new WeakMap<QuestState['world'], { goal: Point; stepsFrom: Distances }>();

/** Cached, since it is needed every frame and changes only with the goal. */
function distancesTo(state: QuestState, goal: Point): Distances {
  const last = lastFloods.get(state.world);
  if (last && isSamePoint(last.goal, goal)) return last.stepsFrom;
  const stepsFrom = flood(state.world, groundOf(state), [goal]);
  lastFloods.set(state.world, { goal, stepsFrom });
  return stepsFrom;
}

/** On the old map, the arrow floats ahead of the hero and shows the next step of the shortest path. */
function throughMaze(moment: Moment, goal: Point): Arrow | undefined {
  const { world, room, player } = moment.state;
  if (room || world.map !== 'old') return undefined;
  const isOpen = groundOf(moment.state);
  const stepsFrom = distancesTo(moment.state, goal);
  const own = destinationOf(player);
  // The distance is Infinity while the player steps into another building's door.
  if (stepsFrom(own) <= LAST_STEPS || stepsFrom(own) === Infinity) return undefined;
  const steps = COMPASS.map((way) => (canStep(isOpen, own, way) ? stepsFrom(plus(own, way)) : Infinity));
  return { eighth: steps.indexOf(Math.min(...steps)), anchor: middleOf(heroPlace(moment)), ahead: GAP.hero };
}

/** An arrow that points straight at the goal: from beside it or, while it is out of view, from the view's edge. */
function straightTo({ visible }: Painter, moment: Moment, tile: Point): Arrow | undefined {
  const goal = centreOf(tile);
  const hero = middleOf(heroPlace(moment));
  const edge = {
    x: clamp(goal.x, visible.x + GAP.edge, visible.x + visible.width - GAP.edge),
    y: clamp(goal.y, visible.y + GAP.edge, visible.y + visible.height - GAP.edge),
  };
  if (Math.abs(edge.x - goal.x) >= GAP.edge || Math.abs(edge.y - goal.y) >= GAP.edge) {
    const eighth = Math.round(Math.atan2(goal.y - hero.y, goal.x - hero.x) / EIGHTH);
    return { eighth, anchor: edge, ahead: 0 };
  }
  if (Math.hypot(goal.x - hero.x, goal.y - hero.y) < 1.5 * TILE) return undefined;
  return { eighth: wayInto(moment.state, tile), anchor: goal, ahead: -GAP.goal };
}

/** The direction through the door at this tile, in eighths of a turn. Down if there is no door. */
function wayInto(state: QuestState, tile: Point): number {
  if (state.room)
    return isSamePoint(state.room.door, tile) ? EIGHTHS[buildingOf(state)!.wayIn] + 4 : EIGHTHS.D;
  return EIGHTHS[buildingWithDoor(state, tile)?.wayIn ?? 'D'];
}
