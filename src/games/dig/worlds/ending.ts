import { clamp } from '../../../core/geometry.ts';
import { TILE, type Painter, type Scene } from '../../../stage/scene.ts';
import { CONFETTI, FANFARE } from '../../../stage/tiles/flourishes.ts';
import { eachCell } from '../../../stage/tiles/squares.ts';
import { sheet } from './sheet.ts';

const SIZE = { width: 160, height: 96 };
const FLOOR = 80;
const MIDDLE = SIZE.width / 2;
/** From the floor up: how far from the middle each step of the dais begins. They are 4 pixels high. */
const STEPS = [26, 20, 14];
const WALK_MS = 2600;
const RISE_MS = 900;
/** The animation stops after this long, so that it does not run for ever. */
const END_MS = 14_000;
const CHEERS_EVERY_MS = 1500;

/** The closing scene: the hero walks into the heart of the mountain and up its steps, and the great diamond rises. */
export function ending(): Scene {
  let nowMs = 0;
  return {
    sheet,
    size: SIZE,
    leastTile: 1,
    focus: { x: MIDDLE, y: SIZE.height / 2 },
    update(elapsedMs, { reducedMotion }) {
      nowMs = reducedMotion ? END_MS : Math.min(END_MS, nowMs + elapsedMs);
      return nowMs < END_MS ? 0 : Infinity;
    },
    draw(painter) {
      const wonMs = nowMs - WALK_MS;
      painter.fill(painter.visible, '#120c1c');
      painter.sprite('heart', 0, 0);
      eachCell({ x: 0, y: 0, width: SIZE.width, height: 1 }, (x) => painter.sprite('rock', x * TILE, FLOOR));
      drawDiamond(painter, wonMs);
      drawHero(painter, nowMs);
      if (wonMs < 0 || nowMs >= END_MS - CHEERS_EVERY_MS) return;
      const side = [0, -44, 44][Math.floor(wonMs / CHEERS_EVERY_MS) % 3]!;
      for (const effect of [...FANFARE, ...CONFETTI]) {
        const progress = (wonMs % CHEERS_EVERY_MS) / effect.ms;
        if (progress < 1) effect.draw(painter, { x: MIDDLE + side, y: 34 }, progress);
      }
    },
  };
}

function drawDiamond(painter: Painter, wonMs: number): void {
  const risen = clamp(wonMs / RISE_MS + 1, 0, 1);
  const top = 22 - 14 * risen + Math.sin(wonMs / 500) * 1.5;
  const light = { frame: wonMs / 180, opacity: 0.1 + 0.25 * risen };
  for (const flipX of [false, true]) {
    for (const flipY of [false, true])
      painter.sprite('rays', MIDDLE - (flipX ? 48 : 0), top + 16 - (flipY ? 48 : 0), {
        ...light,
        flipX,
        flipY,
      });
  }
  const glint = Math.floor(Math.abs(wonMs) / 110) % 14;
  painter.sprite('great-diamond', MIDDLE - 23, top, { frame: glint < 4 ? glint : 0 });
}

function drawHero(painter: Painter, nowMs: number): void {
  const away = (MIDDLE + TILE) * Math.max(0, 1 - nowMs / WALK_MS);
  const x = MIDDLE - away - TILE / 2;
  const y = FLOOR - TILE - 4 * STEPS.filter((edge) => away < edge + 3).length;
  const hop = nowMs < END_MS ? Math.abs(Math.sin((nowMs - WALK_MS) / 130)) : 0;
  if (away > 0) painter.sprite('walk', x, y, { frame: nowMs / 90 });
  else painter.sprite('cheer', x, y - 4 * hop, { frame: Number(hop < 0.5) });
}
