import { noise } from '../../../stage/effects/noise.ts';
import { TILE, type Painter } from '../../../stage/scene.ts';
import { eachCell, type SquareTest } from '../../../stage/tiles/squares.ts';
import type { World } from '../rules/state.ts';
import { TILES, type Tile } from '../rules/tiles.ts';
import { drawBuilding, drawEmblem } from './buildings.ts';
import type { Moment } from './moment.ts';
import { drawPatch, drawTexture, drawWall, drawWater } from './tiling.ts';

/** How far a tree reaches out of its tile. */
const CROWN = { side: 3, top: 10 };
/** Trees of one kind cluster in patches this many tiles across. */
const STAND = 4;

const among =
  (world: World, ...tiles: Tile[]): SquareTest =>
  (x, y) =>
    tiles.includes(world.tileAt(x, y));

/** Draws the flat outdoor layer, under the trees, buildings and hero. */
export function drawGround(painter: Painter, { state: { world }, beat }: Moment): void {
  const isWet = among(world, TILES.water, TILES.bridge);
  const isWater = among(world, TILES.water);
  const isWall = among(world, TILES.wall, TILES.door);
  drawTexture(painter, 'grass');
  drawPatch(painter, 'path', among(world, TILES.path, TILES.bridge, TILES.door));
  drawWater(painter, 'water', isWet, beat);
  eachCell(painter.visible, (x, y) => {
    const [tile, left, top] = [world.tileAt(x, y), x * TILE, y * TILE];
    const frame = Math.floor(noise(x, y) * 60);
    if (tile === TILES.flowers)
      painter.sprite('flowers', left + 2 + (frame % 4), top + 3 + (frame % 5), { frame });
    else if (tile === TILES.rock) painter.sprite('crag', left, top);
    else if (tile === TILES.wall) drawWall(painter, 'ruin', isWall, x, y);
    else if (tile === TILES.bridge) {
      const banks = (dx: number, dy: number) =>
        Number(isWater(x - dx, y - dy)) + Number(isWater(x + dx, y + dy));
      painter.sprite(banks(1, 0) > banks(0, 1) ? 'bridge-down' : 'bridge', left, top);
    }
  });
}

/** Trees and buildings from back to front, with `drawHero` called at the hero's row. */
export function drawUpright(painter: Painter, moment: Moment, heroY: number, drawHero: () => void): void {
  const { world } = moment.state;
  const { x, y, width, height } = painter.visible;
  const things = [{ y: heroY + 0.5, draw: drawHero }];
  const reach = { x: x - CROWN.side, y, width: width + 2 * CROWN.side, height: height + CROWN.top };
  eachCell(reach, (column, row) => {
    if (world.tileAt(column, row) !== TILES.tree) return;
    const isPine = noise(Math.floor(column / STAND), Math.floor(row / STAND)) + noise(column, row) / 2 > 0.8;
    const frame = isPine ? 1 : noise(row, column) < 0.15 ? 2 : 0;
    const draw = () => painter.sprite('tree', column * TILE - CROWN.side, row * TILE - CROWN.top, { frame });
    things.push({ y: row * TILE, draw });
  });
  for (const building of world.buildings) {
    const isInView = (building.x + building.width + 2) * TILE > x && (building.x - 2) * TILE < x + width;
    // On the old map a building is only a door, so draw it behind everything, and its emblem in front.
    const front = building.pattern === null ? -Infinity : (building.y + building.height - 2) * TILE;
    if (!isInView) continue;
    things.push({ y: front, draw: () => drawBuilding(painter, moment, building) });
    if (building.pattern === null)
      things.push({ y: Infinity, draw: () => drawEmblem(painter, moment, building) });
  }
  for (const { draw } of things.sort((a, b) => a.y - b.y)) draw();
}
