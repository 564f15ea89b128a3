import { OFFSETS, type Point } from '../../../core/geometry.ts';
import type { Painter } from '../../../stage/scene.ts';
import type { Weapon } from '../rules/data.ts';
import { SWING_TICKS, type Player } from '../rules/state.ts';
import { heroPlace, type Moment } from './moment.ts';
import { EIGHTHS, HURT, weaponSprite } from './sheet.ts';

const TICKS_A_STRIDE = 7.5;
const IDLE = [0, 0, 0, 0, 1, 1, 1, 1, 0, 0, 0, 2, 1, 1, 1, 1];
/** The hero is seen to be hit for this long before the grave shows. */
export const FALL_MS = 450;

export function drawHero(painter: Painter, moment: Moment): void {
  const { state, beat, endedMs } = moment;
  const { player } = state;
  const at = heroPlace(moment);
  const isFalling = endedMs < FALL_MS;
  painter.sprite('shadow', at.x + 2, at.y + 13, { opacity: 0.3 });
  if (state.status === 'won') painter.sprite('cheer', at.x, at.y, { frame: beat });
  else if (state.status === 'dead')
    painter.sprite(isFalling ? 'player' : 'dead', at.x, at.y, { tint: isFalling ? HURT : undefined });
  else {
    const flipX = (player.swing > 0 ? player.aim : player.facing) === 'L';
    if (player.swing === 0) drawCarried(painter, player, at, flipX);
    drawBody(painter, player, at, flipX, beat);
    if (player.hasShield) drawShield(painter, player, at, flipX);
    if (player.swing > 0) drawSwing(painter, moment, at);
    if (player.slowed > 0) painter.sprite('spider-shot', at.x, at.y + 4);
  }
}

function drawBody(painter: Painter, player: Player, { x, y }: Point, flipX: boolean, beat: number): void {
  const { swing, walked, facing, aim, hurt } = player;
  const pose = (name: string, frame: number, flipped = flipX) =>
    painter.sprite(name, x, y, { frame, flipX: flipped, tint: hurt > 0 ? HURT : undefined });
  const way = swing > 0 ? aim : facing;
  const strides = Math.floor(walked / TICKS_A_STRIDE);
  if (swing === 0 && walked === 0) pose('player', IDLE[beat % IDLE.length]!);
  else if (way === 'U' || way === 'D') pose(way === 'U' ? 'walk-up' : 'walk-down', 0, strides % 2 === 1);
  else if (swing > 0) pose('dig', Number(swing < SWING_TICKS - 2));
  else pose('walk', strides);
}

function drawCarried(painter: Painter, { weapon, walked }: Player, { x, y }: Point, flipX: boolean): void {
  const jolt = Math.floor(walked / TICKS_A_STRIDE) % 2;
  if (weapon !== null) painter.sprite(weaponSprite(weapon), x + (flipX ? -9 : 9), y - 2 - jolt, { flipX });
}

function drawShield(painter: Painter, player: Player, { x, y }: Point, flipX: boolean): void {
  if (player.blocking) painter.sprite('shield', x + (flipX ? -2 : 2), y + 3);
  else if (player.shieldDown > 0)
    painter.sprite('shield-worn', x + (flipX ? 11 : -3), y + 10, { opacity: 0.5 });
  else painter.sprite('shield-worn', x + (flipX ? 8 : 0), y + 7);
}

/** Whether a weapon hits beside its holder, and not only ahead. */
export const isSweeping = ({ pattern }: Weapon): boolean =>
  pattern.some(([ahead, aside]) => ahead <= 1 && aside !== 0);

/** A sweeping weapon swings through a quarter turn. Any other is pointed ahead and thrust. */
function drawSwing(painter: Painter, { state }: Moment, { x, y }: Point): void {
  const { weapon, aim, swing } = state.player;
  if (weapon === null) return;
  const progress = 1 - swing / SWING_TICKS;
  const sweeps = isSweeping(state.level.data.weapons[weapon]!);
  const stage = progress < 0.15 ? -1 : sweeps && progress >= 0.45 ? 1 : 0;
  const eighth = EIGHTHS[aim] + (aim === 'L' ? -stage : stage);
  const thrust = sweeps ? 0 : 7 * Math.sin(progress * Math.PI) - 3;
  const angle = (eighth * Math.PI) / 4;
  const left = x + 13 * Math.cos(angle) + thrust * OFFSETS[aim].x;
  const top = y + 2 + 13 * Math.sin(angle) + thrust * OFFSETS[aim].y;
  painter.sprite(`${weaponSprite(weapon)}-turned`, left, top, { frame: eighth });
}
