import { noise } from '../effects/noise.ts';
import { TILE, type Painter } from '../scene.ts';
import { eachCell } from './squares.ts';

export type Ground = 'rock' | 'soil' | 'open';
type Test = (x: number, y: number) => boolean;

const MASS_SIDE = 64;
const HALF = TILE / 2;
/** The frame of an auto-tiled sprite that has its own kind on all four sides. */
const SURROUNDED = 15;
const GLOOM = 0.33;

/** Draws rock, soil and the back wall, so that they fill the view. */
export function drawTerrain(painter: Painter, groundAt: (x: number, y: number) => Ground): void {
  const { visible } = painter;
  const isRock: Test = (x, y) => groundAt(x, y) === 'rock';
  const isSoil: Test = (x, y) => groundAt(x, y) === 'soil';
  const soilFrame = (x: number, y: number) =>
    bits(isSoil(x, y - 1), isSoil(x, y + 1), isSoil(x - 1, y), isSoil(x + 1, y));

  eachCell(visible, (x, y) => painter.sprite('rock-mass', x * MASS_SIDE, y * MASS_SIDE), MASS_SIDE);
  eachCell(visible, (x, y) => {
    const chance = noise(x, y);
    if (isRock(x, y)) {
      const frame = Math.floor(chance * 1000);
      if (chance < 0.08 && isRock(x, y - 1)) painter.sprite('fossil', x * TILE + 3, y * TILE + 2, { frame });
    } else if (!isSoil(x, y) || soilFrame(x, y) !== SURROUNDED) {
      painter.sprite('wall', x * TILE, y * TILE, { frame: (x % 3) + (y % 3) * 3 });
    }
  });
  eachCell(visible, (x, y) => drawCorner(painter, isRock, x, y), TILE, HALF);
  eachCell(visible, (x, y) => {
    const [left, top, chance] = [x * TILE, y * TILE, noise(y, x)];
    const style = { frame: Math.floor(chance * 1000), flipX: x % 2 === 0 };
    if (isSoil(x, y)) painter.sprite('soil', left, top, { frame: soilFrame(x, y) });
    else if (isRock(x, y)) {
      if (chance < 0.45 && groundAt(x, y - 1) === 'open') painter.sprite('moss', left, top - 2, style);
    } else if (isSoil(x, y - 1)) painter.sprite('soil-shadow', left, top);
    else if (chance > 0.75 && isRock(x, y - 1)) painter.sprite('roots', left, top - 1, style);
  });
}

/** Rock is tiled by the corners where squares meet, which takes 16 pictures where squares would take 47. */
function drawCorner(painter: Painter, isRock: Test, x: number, y: number): void {
  const [left, top] = [x * TILE - HALF, y * TILE - HALF];
  const around = (test: Test) => bits(test(x - 1, y - 1), test(x, y - 1), test(x - 1, y), test(x, y));
  const edge = around(isRock);
  if (edge !== SURROUNDED) {
    if (edge > 0) painter.sprite('rock-edge', left, top, { frame: edge });
    return;
  }
  for (const depth of [1, 2]) {
    const frame = around((column, row) => isBuried(isRock, column, row, depth + ragged(column, row)));
    if (frame > 0) painter.sprite('gloom', left, top, { frame, opacity: GLOOM });
  }
}

/** Pushes the gloom back by a square here and there, so that it does not draw a box round the board. */
const ragged = (x: number, y: number) => Number(noise(x >> 1, y >> 1) < 0.4);

function isBuried(isRock: Test, x: number, y: number, depth: number): boolean {
  for (let row = y - depth; row <= y + depth; row++) {
    for (let column = x - depth; column <= x + depth; column++) if (!isRock(column, row)) return false;
  }
  return true;
}

function bits(one: boolean, two: boolean, four: boolean, eight: boolean): number {
  return Number(one) + Number(two) * 2 + Number(four) * 4 + Number(eight) * 8;
}
