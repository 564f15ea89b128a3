import { TILE, type Painter } from '../../../stage/scene.ts';
import { noise } from '../../../stage/effects/noise.ts';
import { cornerFrame, eachCell, type SquareTest } from '../../../stage/tiles/squares.ts';

const TEXTURE_SIDE = 64;
/** The `cornerFrame` of a corner whose four squares all pass the test. */
const SURROUNDED = 15;
const RIPPLE_FRAMES = 4;

export function drawTexture(painter: Painter, sprite: string): void {
  eachCell(
    painter.visible,
    (x, y) => painter.sprite(sprite, x * TEXTURE_SIDE, y * TEXTURE_SIDE),
    TEXTURE_SIDE,
  );
}

/** Draws the tiles that pass a test as one patch, with an edge. */
export function drawPatch(painter: Painter, sprite: string, test: SquareTest): void {
  const drawCorner = (x: number, y: number) => {
    const frame = cornerFrame(test, x, y);
    if (frame > 0) painter.sprite(sprite, (x - 0.5) * TILE, (y - 0.5) * TILE, { frame });
  };
  eachCell(painter.visible, drawCorner, TILE, TILE / 2);
}

export function drawWater(painter: Painter, sprite: string, isWater: SquareTest, beat: number): void {
  drawPatch(painter, sprite, isWater);
  eachCell(painter.visible, (x, y) => {
    if (!isWater(x, y) || cornerFrame(isWater, x, y) !== SURROUNDED) return;
    // Each ripple is visible for half of its cycle.
    const frame = (beat + Math.floor(noise(x, y) * 100)) % (2 * RIPPLE_FRAMES);
    if (frame < RIPPLE_FRAMES) painter.sprite('ripple', x * TILE - 6 + noise(y, x) * 4, y * TILE, { frame });
  });
}

/** Draws a wall tile: its top if there is more wall below it, and otherwise its front face. */
export function drawWall(painter: Painter, look: string, isWall: SquareTest, x: number, y: number): void {
  const isTop: SquareTest = (column, row) => isWall(column, row) && isWall(column, row + 1);
  if (isTop(x, y)) {
    const frame = Number(isWall(x, y - 1)) + 2 * Number(isTop(x - 1, y)) + 4 * Number(isTop(x + 1, y));
    painter.sprite(`wall-${look}`, x * TILE, y * TILE, { frame });
  } else painter.sprite(`face-${look}`, x * TILE, y * TILE);
}
