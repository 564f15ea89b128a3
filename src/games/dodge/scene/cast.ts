// Draws the dangers and prizes. Points are centres, in pixels.
import type { Point } from '../../../core/geometry.ts';
import { noise } from '../../../stage/effects/noise.ts';
import type { Painter, SpriteStyle } from '../../../stage/scene.ts';
import { drawDigits } from '../../../stage/signs.ts';
import type { Chaser, Mushroom, PatrolKind } from '../rules/level.ts';

/** Ticks per animation frame. */
const PATROL_GAIT = { cart: 5, spider: 8, beetle: 6, drill: 3 };
const CHASER_GAIT = { golem: 12, bat: 5 };
/** A chaser shows that it is about to wake for this many ticks. */
const WARNING_TICKS = 30;

export function drawFigure(painter: Painter, sprite: string, { x, y }: Point, style?: SpriteStyle): void {
  painter.sprite(sprite, x - 8, y - 8, style);
}

export function drawShadow(painter: Painter, { x, y }: Point): void {
  painter.sprite('shadow', x - 6, y + 6, { opacity: 0.45 });
}

export function drawSpikes(painter: Painter, at: Point, beat: number): void {
  drawFigure(painter, 'spikes', at, { frame: Number(beat > 0 && noise(at.x + at.y * 7, beat) < 0.06) });
}

export function drawPatrol(
  painter: Painter,
  kind: PatrolKind,
  at: Point,
  heading: number,
  tick: number,
): void {
  const flipX = heading < 0 && kind !== 'spider';
  drawFigure(painter, kind, at, { frame: tick / PATROL_GAIT[kind], flipX, flipY: flipX && kind !== 'cart' });
}

/** `ticks` count from the end of the count-in. */
export function drawChaser(
  painter: Painter,
  { kind, sleep }: Chaser,
  at: Point,
  ticks: number,
  beat: number,
) {
  drawShadow(painter, at);
  if (ticks > sleep) {
    drawFigure(painter, kind, at, { frame: ticks / CHASER_GAIT[kind] });
    return;
  }
  drawFigure(painter, `${kind}-asleep`, at);
  if (ticks > sleep - WARNING_TICKS) painter.sprite('alarm', at.x + 6, at.y - 12);
  else painter.sprite('snore', at.x + 5, at.y - 9 - ((beat >> 1) % 3));
}

export function drawMushroom(painter: Painter, mushroom: Mushroom, beat: number): void {
  const bright = beat % 4 === 3;
  painter.sprite('glow', mushroom.x - 14, mushroom.y - 14, { opacity: bright ? 0.3 : 0.2 });
  drawFigure(painter, mushroom.kind, mushroom, { frame: Number(bright) });
}

/** Draws the door, with `points` above it if given. */
export function drawDoor(painter: Painter, { x, y }: Point, beat: number, points?: number): void {
  painter.sprite('lamplight', x - 24, y - 22, { opacity: 0.18 });
  painter.sprite('doorway', x - 13, y - 17, { frame: beat >> 1 });
  if (points !== undefined) drawNumber(painter, String(points), { x, y: y - 21 });
}

export function drawNumber(painter: Painter, text: string, { x, y }: Point, opacity = 1): void {
  drawDigits(painter, { sprite: 'digit', pitch: 4 }, text, { x, y: y - 3 }, opacity);
}
