import { clamp, type Point } from '../../../core/geometry.ts';
import { COLOURS } from '../../../stage/palette.ts';
import { TILE, type Painter } from '../../../stage/scene.ts';
import { isFurious } from '../rules/queries.ts';
import type { Enemy } from '../rules/state.ts';
import { middleOf, placeOf, type Moment } from './moment.ts';
import { EIGHTHS, enemySprite, hasSprite, HURT, questSheet } from './sheet.ts';

const FRAME = { windUp: 2, blow: 3 };
const BLOW_TICKS = 14;
const FADE_TICKS = 20;
/** An enemy trembles for this many ticks at the end of its wind-up. */
const TREMBLE_TICKS = 16;

const isPresent = ({ phase }: Enemy) => phase !== 'dead' && phase !== 'vanished';

/** Draws corpses first, then the living from back to front. */
export function drawEnemies(painter: Painter, moment: Moment): void {
  const depth = (enemy: Enemy) => (enemy.phase === 'dead' ? -1 : enemy.y);
  for (const enemy of moment.state.enemies.toSorted((a, b) => depth(a) - depth(b))) {
    const at = placeOf(moment, 'enemies', enemy);
    if (enemy.phase === 'vanished')
      painter.sprite('magic', at.x, at.y, {
        frame: moment.reducedMotion ? 2 : enemy.phaseTick / 6,
        opacity: 0.7,
      });
    else drawBody(painter, moment, enemy, at);
  }
}

function spriteOf({ kind, boss, phase }: Enemy): string {
  return enemySprite(kind) + (boss ? '-boss' : '') + (phase === 'dead' ? '-dead' : '');
}

/** Whether an armoured enemy is vulnerable, as it is for the whole of its rest after an attack. */
const isExposed = ({ phase, armour }: Enemy) => phase === 'resting' && armour > 0;

function frameOf(enemy: Enemy, { state, beat }: Moment): number {
  const { phase, phaseTick, stride, id } = enemy;
  if (phase === 'winding') return FRAME.windUp;
  if (phase === 'charging' || isExposed(enemy) || (phase === 'resting' && phaseTick < BLOW_TICKS))
    return FRAME.blow;
  if (enemy.hurt > 0) return 0;
  return ((stride ? state.tick >> 3 : beat >> 1) + id) % 2;
}

function drawBody(painter: Painter, moment: Moment, enemy: Enemy, at: Point): void {
  const { phase, phaseTick, phaseTicks, facing } = enemy;
  const sprite = spriteOf(enemy);
  const { width, height } = questSheet.sprites[sprite]!;
  const ticksLeft = phaseTicks - phaseTick;
  const isLively = !moment.reducedMotion;
  const tremble = isLively && phase === 'winding' && ticksLeft < TREMBLE_TICKS ? (phaseTick >> 1) % 2 : 0;
  const hop = isLively && phase === 'dead' ? Math.max(0, (phaseTick * (16 - phaseTick)) / 8) : 0;
  const opacity =
    phase === 'arriving'
      ? Math.min(1, 0.2 + phaseTick / phaseTicks)
      : phase === 'dead'
        ? Math.min(1, ticksLeft / FADE_TICKS)
        : 1;
  const flipX = facing === 'L' || (facing !== 'R' && phase !== 'dead' && moment.state.player.x < enemy.x);
  if (phase !== 'dead') painter.sprite('shadow', at.x + 2, at.y + 13, { opacity: 0.35 * opacity });
  painter.sprite(sprite, at.x + (TILE - width) / 2 + tremble, at.y + TILE - height - hop, {
    frame: frameOf(enemy, moment),
    flipX,
    opacity,
    tint: enemy.hurt > 0 && phase !== 'dead' ? HURT : undefined,
  });
}

/** Draws a health bar under each enemy. Called last, so that nothing in the room covers the bars. */
export function drawEnemyHealth(painter: Painter, moment: Moment): void {
  for (const enemy of moment.state.enemies.filter(isPresent)) {
    const { x, y } = placeOf(moment, 'enemies', enemy);
    const width = enemy.boss ? 28 : 12;
    const bar = { x: x + (TILE - width) / 2, y: y + TILE, width, height: 2 };
    const share = enemy.health / enemy.maxHealth;
    painter.fill({ x: bar.x - 1, y: bar.y - 1, width: width + 2, height: 4 }, COLOURS.ink);
    painter.fill(bar, COLOURS.wine);
    painter.fill({ ...bar, width: Math.ceil(width * share) }, share > 0.5 ? COLOURS.lime : COLOURS.yellow);
  }
}

/** Draws status icons over each enemy: winding up, furious or vulnerable. */
export function drawEnemySigns(painter: Painter, moment: Moment): void {
  for (const enemy of moment.state.enemies.filter(isPresent)) {
    const { x, y } = placeOf(moment, 'enemies', enemy);
    const head = Math.max(0, y - (enemy.boss ? 29 : 8));
    if (enemy.phase === 'winding') painter.sprite('alarm', x + 6, head);
    if (isFurious(enemy)) painter.sprite('fury', x + 15, head + 6, { frame: moment.beat });
    if (!isExposed(enemy)) continue;
    for (const side of [0, 1])
      painter.sprite('twinkle', x - 1 + side * 9, head + 4, { frame: 1 + ((moment.beat + side) % 2) });
  }
}

export function drawShots(painter: Painter, moment: Moment): void {
  for (const shot of moment.state.shots) {
    const { x, y } = placeOf(moment, 'shots', shot);
    const sprite = hasSprite(`${shot.by}-shot`) ? `${shot.by}-shot` : 'bolt';
    painter.sprite(sprite, x - 3 * shot.dx, y - 3 * shot.dy, { frame: 1, opacity: 0.3 });
    painter.sprite(sprite, x, y, { frame: moment.state.tick >> 3 });
    painter.lights?.add({ ...middleOf({ x, y }), radius: 22, colour: COLOURS.cream, strength: 0.8 });
  }
}

/** Where the view is narrower than the room, points from its edge at each enemy that is beyond it. */
export function drawUnseenEnemies(painter: Painter, moment: Moment): void {
  const { x: left, width } = painter.visible;
  const pointer = questSheet.sprites['pointer-turned']!;
  for (const enemy of moment.state.enemies.filter(isPresent)) {
    const { x, y } = middleOf(placeOf(moment, 'enemies', enemy));
    if (x >= left && x <= left + width) continue;
    const style = { frame: EIGHTHS[x < left ? 'L' : 'R'], tint: COLOURS.red };
    painter.sprite(
      'pointer-turned',
      clamp(x, left, left + width - pointer.width),
      y - pointer.height / 2,
      style,
    );
  }
}
