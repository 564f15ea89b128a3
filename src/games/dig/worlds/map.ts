// A world on the map: a cut through its rock, with a tunnel that is dug as far as the player has come.
import type { Point } from '../../../core/geometry.ts';
import { legsFrom, MAP_SIZE } from '../../../stage/journey.ts';
import { COLOURS } from '../../../stage/palette.ts';
import { TILE, type Painter } from '../../../stage/scene.ts';
import { openExit, shutExit, type Piece } from '../../../stage/tiles/pieces.ts';
import { sideFrame } from '../../../stage/tiles/squares.ts';
import { washOf } from '../../../stage/tiles/terrain.ts';
import { TileBoard } from '../../../stage/tiles/tile-board.ts';
import { WORLD_LENGTH, worldOf, type Journey } from '../../../stage/worlds.ts';
import { AMBIENCES } from '../scene/ambience.ts';
import { drawScenery, inWorld } from './scenery.ts';
import { sheet } from './sheet.ts';

/** The rows at the top that the world's vista takes. */
const VISTA_ROWS = 2;

const ladder: Piece = (painter, x, y) => {
  for (const rail of [3, 11]) painter.fill({ x: x + rail - 1, y, width: 4, height: TILE }, COLOURS.ink);
  for (const rung of [2, 10]) {
    painter.fill({ x: x + 4, y: y + rung - 1, width: 8, height: 4 }, COLOURS.ink);
    painter.fill({ x: x + 4, y: y + rung, width: 8, height: 2 }, COLOURS.cream);
  }
  for (const rail of [3, 11]) painter.fill({ x: x + rail, y, width: 2, height: TILE }, COLOURS.stone);
};

/** A maze's door stands in a chamber three squares wide and two high. */
const chamberOf = ({ x, y }: Point) =>
  [-1, 0, 1].flatMap((right) => [y - 1, y].map((row) => ({ x: x + right, y: row })));

export function drawMap(plain: Painter, { firstLevel, open, dug }: Journey): void {
  const world = worldOf(firstLevel);
  const painter = inWorld(plain, world);
  const legs = legsFrom(firstLevel);
  const doors = legs.slice(0, WORLD_LENGTH).map((leg) => leg.at(-1)!);
  const board = new TileBoard({ ...MAP_SIZE, height: MAP_SIZE.height + 1 }, () => 'rock');
  const earth: Piece = (on, x, y) => {
    const frame = sideFrame((column, row) => board.at(column, row) === earth, x / TILE, y / TILE);
    on.sprite('soil', x, y, { frame });
  };
  const walked = legs.filter((_, leg) => dug[leg]);
  for (const square of legs.flat()) board.put(square, earth);
  for (const square of [...walked.flat(), ...doors.flatMap(chamberOf)]) board.put(square, 'open');
  doors.forEach((door, leg) => board.put(door, open[leg] ? openExit : shutExit));

  board.drawGround(painter, washOf(AMBIENCES[world - 1]!, painter));
  drawScenery(painter, board, { world, level: firstLevel, beat: 0 });
  board.drawPieces(painter, Infinity, 0);
  for (let x = 0; x < MAP_SIZE.width * TILE; x += sheet.sprites['vista-1']!.width) {
    painter.sprite('vista', x, 0);
    if (world === 1) painter.sprite('turf', x, VISTA_ROWS * TILE - 2);
    else painter.sprite('rim', x, -1);
  }
  const rungs = walked.flatMap((leg) =>
    leg.filter(({ y }, at) => y > (leg[at - 1]?.y ?? -1) && (at > 0 || y === 0)),
  );
  // The first world is entered from the meadow, not from the sky.
  for (const { x, y } of rungs)
    if (world > 1 || y >= VISTA_ROWS) ladder(painter, x * TILE, y * TILE, { beat: 0, joltMs: Infinity });
}
