import { stepsBetween, type Point } from '../../../core/geometry.ts';
import { COLOURS } from '../../../stage/palette.ts';
import { TILE, type Painter } from '../../../stage/scene.ts';
import { hidingBuilding } from '../rules/queries.ts';
import type { Building } from '../rules/state.ts';
import { pixelsOf, TILES } from '../rules/tiles.ts';
import type { Moment } from './moment.ts';
import { enemySprite, hasSprite } from './sheet.ts';

const SEE_THROUGH = 0.4;
const DOOR = { frames: 5, frameMs: 110 };
const SKULL_PITCH = 7;

export function drawBuilding(painter: Painter, moment: Moment, building: Building): void {
  const { state, hereMs } = moment;
  const opacity = hidingBuilding(state) === building ? SEE_THROUGH : 1;
  const isCleared = state.cleared.includes(building.id);
  if (building.pattern !== null) drawShell(painter, moment, building, opacity);

  const door = pixelsOf(building.door);
  const isJustLeft = stepsBetween(state.player, door) <= 4 * TILE;
  const shut = Math.min(DOOR.frames - 1, isJustLeft ? hereMs / DOOR.frameMs : Infinity);
  painter.sprite('door', door.x, door.y, { frame: isCleared ? shut : 0, opacity });
  if (building.pattern !== null) drawEmblem(painter, moment, building, opacity);
}

/** Draws a building's sign: its kind of enemy, a skull for each level of difficulty, and a flag once cleared. */
export function drawEmblem(painter: Painter, { state, beat }: Moment, building: Building, opacity = 1): void {
  const isCleared = state.cleared.includes(building.id);
  const { x, y: top } = emblemPlace(building);
  const { emblem, door, pattern } = building;
  // On the old map, move the flag aside if it would cover a door above the emblem.
  const flag = pattern === null && emblem.y > door.y ? { x: x + 16, y: top - 6 } : { x: x + 6, y: top - 16 };
  if (isCleared) painter.sprite('flag', flag.x, flag.y, { frame: beat, opacity });
  painter.sprite('plaque', x - 3, top - 3, { opacity });
  if (building.enemy === null) painter.sprite('health-potion', x, top, { opacity });
  else painter.sprite(enemySprite(building.enemy) + (isCleared ? '-dead' : ''), x, top - 1, { opacity });
  const isCrampedBelow = pattern === null && (emblem.y < door.y || emblem.y === state.world.height - 1);
  const skullTop = top + (isCrampedBelow ? -8 : 15);
  for (let skull = 0; skull < building.difficulty && !isCleared; skull++) {
    const offset = Math.floor((skull - (building.difficulty - 1) / 2) * SKULL_PITCH);
    painter.sprite('skull', x + 4 + offset, skullTop, { opacity });
  }
}

/** Nudges the emblem up from the eaves on a roof, or away from the door in an old-map wall. */
function emblemPlace({ emblem, door, pattern }: Building): Point {
  const { x, y } = pixelsOf(emblem);
  if (pattern !== null) return { x, y: y - 7 };
  return { x: x + 2 * Math.sign(emblem.x - door.x), y: y + 2 * Math.sign(emblem.y - door.y) };
}

function drawShell(painter: Painter, { state }: Moment, building: Building, opacity: number): void {
  const rows = state.level.data.buildings[building.pattern!]!;
  const { x, y } = pixelsOf(building);
  // Its shadow, which also shows what still blocks the way when the rest is see-through.
  const behind = rows.filter((row) => row.includes(TILES.behind)).length * TILE;
  const [width, height] = [building.width * TILE, building.height * TILE];
  painter.fill({ x: x + 4, y: y + behind + 2, width: width - 3, height: height - behind }, COLOURS.ink, 0.3);

  const sprite = `building-${building.pattern!}`;
  if (hasSprite(sprite)) {
    painter.sprite(sprite, x, y, { opacity });
    return;
  }
  // A pattern with no picture of its own is built of plain walls.
  rows.forEach((row, down) => {
    Array.from(row).forEach((tile, across) => {
      const isRoof = tile === TILES.roof || tile === TILES.behind;
      painter.sprite(isRoof ? 'wall-ruin' : 'face-ruin', x + across * TILE, y + down * TILE, {
        frame: 7,
        opacity,
      });
    });
  });
}
