import { noise } from '../../../stage/effects/noise.ts';
import { COLOURS } from '../../../stage/palette.ts';
import { TILE, type Painter } from '../../../stage/scene.ts';
import { inkBeyond } from '../../../stage/signs.ts';
import { cornerFrame, eachCell } from '../../../stage/tiles/squares.ts';
import { alongTrack, caveOf, COURSES, FIELD, type Level, type Patrol } from '../rules/level.ts';

const ROCK_SIDE = 64;
const FLOOR = { width: 76, height: 64 };
const [COLUMNS, ROWS] = [FIELD.width / TILE, FIELD.height / TILE];
const LITTER = 16;
const FITTINGS = [38, 114, 190, 266];
/** The rock grows darker at each of these distances from the floor. */
const GLOOM = [10, 18, 28];
const THREAD = COLOURS.stone;

const isRock = (x: number, y: number) => x < 0 || y < 0 || x >= COLUMNS || y >= ROWS;

/** Draws the floor, and fills the rest of the view with rock. */
export function drawCave(painter: Painter, level: Level, beat: number): void {
  const cave = caveOf(level);
  const drawRock = (x: number, y: number) => {
    const underFloor =
      x >= 0 && y >= 0 && (x + 1) * ROCK_SIDE <= FIELD.width && (y + 1) * ROCK_SIDE <= FIELD.height;
    if (!underFloor) painter.sprite(`rock-${cave}`, x * ROCK_SIDE, y * ROCK_SIDE);
  };
  eachCell(painter.visible, drawRock, ROCK_SIDE);
  for (let y = 0; y < FIELD.height; y += FLOOR.height) {
    for (let x = 0; x < FIELD.width; x += FLOOR.width) painter.sprite(`floor-${cave}`, x, y);
  }
  for (let piece = 0; piece < LITTER; piece++) {
    const x = ((piece + noise(piece, level.number) * 0.5) * (FIELD.width - TILE)) / LITTER + 4;
    painter.sprite(`litter-${cave}`, x, 6 + noise(level.number, piece) * (FIELD.height - 20), {
      frame: piece,
    });
  }
  for (let y = 0; y <= ROWS; y++) {
    for (let x = 0; x <= COLUMNS; x += y % ROWS === 0 ? 1 : COLUMNS) {
      painter.sprite(`edge-${cave}`, (x - 0.5) * TILE, (y - 0.5) * TILE, {
        frame: cornerFrame(isRock, x, y),
      });
    }
  }
  for (const distance of GLOOM) darkenBeyond(painter, distance);
  FITTINGS.forEach((x, index) => {
    if (cave === 'mine') painter.sprite('lamplight', x - 24, -26, { opacity: 0.13 });
    painter.sprite(`fitting-${cave}`, x - 4, -7, { frame: Number(noise(index, beat) < 0.25) });
  });
}

function darkenBeyond(painter: Painter, distance: number): void {
  const size = { width: FIELD.width + 2 * distance, height: FIELD.height + 2 * distance };
  inkBeyond(painter, { x: -distance, y: -distance, ...size }, 0.24);
}

/** Shows where a patrol goes, from end to end. */
export function drawTrack(painter: Painter, patrol: Patrol): void {
  const { kind, range, x, y } = patrol;
  const end = alongTrack(patrol, range);
  if (kind === 'spider') {
    painter.fill({ x, y: y - 6, width: 1, height: range + 6 }, THREAD, 0.4);
    painter.sprite('web', x - 4, y - 7, { opacity: 0.7 });
    painter.fill({ x: x - 1, y: end.y, width: 3, height: 2 }, THREAD, 0.6);
    return;
  }
  for (let pixels = 0; pixels < range; pixels += TILE) {
    const from = alongTrack(patrol, pixels);
    if (kind === 'cart') painter.sprite('rails', from.x, y + 2);
    else if (COURSES[kind].y > 0) painter.sprite('furrow', from.x, from.y, { opacity: 0.55 });
    else painter.sprite('footprints', from.x, from.y - TILE, { opacity: 0.45 });
  }
  for (const stop of [patrol, end]) {
    if (kind === 'cart') painter.sprite('buffer', stop.x - (stop === end ? 0 : 4), y + 1, { opacity: 0.8 });
    else painter.sprite('burrow', stop.x - 3, stop.y - 2);
  }
}
