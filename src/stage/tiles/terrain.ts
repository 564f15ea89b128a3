import { noise } from '../effects/noise.ts';
import { unlit, type Ambience } from '../light.ts';
import { TILE, type Painter } from '../scene.ts';
import type { Gloom } from './gloom.ts';
import { cornerFrame, eachCell, sideFrame, type SquareTest } from './squares.ts';

export type Ground = 'rock' | 'soil' | 'open';

/** A colour that is laid thinly over the rock's mass. */
export interface Wash {
  readonly colour: string;
  readonly opacity: number;
}

/** Without light, the rock is washed with its tone at this share of its grade. */
const WASH = 0.42;

export const washOf = ({ tone, grade }: Ambience, painter: Painter): Wash => ({
  colour: tone,
  opacity: WASH * grade * unlit(painter),
});

const MASS_SIDE = 64;
const HALF = TILE / 2;
/** The frame of an auto-tiled sprite that has its own kind all round. */
const SURROUNDED = 15;
const GLOOM_OPACITY = 0.33;
/** The share of suitable squares that get each kind of scenery. */
const SHARE = { fossil: 0.08, moss: 0.45, roots: 0.25 };

/** Draws rock and the back wall, so that they fill the view. */
export function drawTerrain(
  painter: Painter,
  groundAt: (x: number, y: number) => Ground,
  gloom: Gloom,
  wash?: Wash,
): void {
  const { visible } = painter;
  const isRock: SquareTest = (x, y) => groundAt(x, y) === 'rock';
  const isSoil: SquareTest = (x, y) => groundAt(x, y) === 'soil';

  const perhaps = (scenery: keyof typeof SHARE, x: number, y: number, right: number, down: number) => {
    if (noise(x, y) >= SHARE[scenery]) return;
    const style = { frame: Math.floor(noise(y, x) * 1000), flipX: scenery !== 'fossil' && x % 2 === 0 };
    painter.sprite(scenery, x * TILE + right, y * TILE + down, style);
  };
  const drawBack = (x: number, y: number) => {
    if (isRock(x, y)) {
      if (isRock(x, y - 1)) perhaps('fossil', x, y, 3, 2);
    } else if (!isSoil(x, y) || sideFrame(isSoil, x, y) !== SURROUNDED) {
      painter.sprite('wall', x * TILE, y * TILE, { frame: (x % 3) + (y % 3) * 3 });
    }
  };
  // Rock is auto-tiled on the corners between squares, which needs 16 frames instead of 47.
  const drawCorner = (x: number, y: number) => {
    const [left, top, edge] = [x * TILE - HALF, y * TILE - HALF, cornerFrame(isRock, x, y)];
    if (edge === SURROUNDED) {
      for (const frame of gloom(x, y)) painter.sprite('gloom', left, top, { frame, opacity: GLOOM_OPACITY });
    } else if (edge > 0) painter.sprite('rock-edge', left, top, { frame: edge });
  };
  const drawFront = (x: number, y: number) => {
    const [here, above] = [groundAt(x, y), groundAt(x, y - 1)];
    // A thin wall has too little of the mass to show its grain, and would pass for soil.
    const isThin = (right: number, down: number) =>
      !isRock(x - right, y - down) && !isRock(x + right, y + down);
    if (here === 'rock' && (isThin(1, 0) || isThin(0, 1)))
      painter.sprite('cracks', x * TILE, y * TILE, { frame: x + y });
    if (here === 'rock' && above === 'open') perhaps('moss', x, y, 0, -2);
    if (here === 'open' && above === 'rock') perhaps('roots', x, y, 0, -1);
    if (here === 'open' && above === 'soil') painter.sprite('soil-shadow', x * TILE, y * TILE);
  };

  eachCell(visible, (x, y) => painter.sprite('rock-mass', x * MASS_SIDE, y * MASS_SIDE), MASS_SIDE);
  if (wash?.opacity) painter.fill(visible, wash.colour, wash.opacity);
  eachCell(visible, drawBack);
  eachCell(visible, drawCorner, TILE, HALF);
  eachCell(visible, drawFront);
}

/** Soil is drawn apart from the rest: like a piece, it keeps its colour in any light. */
export function drawSoil(painter: Painter, isSoil: SquareTest): void {
  eachCell(painter.visible, (x, y) => {
    if (isSoil(x, y)) painter.sprite('soil', x * TILE, y * TILE, { frame: sideFrame(isSoil, x, y) });
  });
}
