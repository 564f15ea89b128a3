import { COLOURS } from '../../../stage/palette.ts';
import { TILE, type Painter } from '../../../stage/scene.ts';
import { centreOf } from '../../../stage/tiles/squares.ts';
import { aimedTiles } from '../rules/queries.ts';
import type { Enemy } from '../rules/state.ts';
import { pixelsOf } from '../rules/tiles.ts';
import { bob, type Moment } from './moment.ts';
import { itemSprite } from './sheet.ts';

/** The tiles about to be hit. Each fills from its middle, and is full as the blow lands. */
export function drawDanger(painter: Painter, enemies: readonly Enemy[], opacity = 1): void {
  for (const { marks, phase, phaseTick, phaseTicks } of enemies) {
    const half = Math.ceil((phase === 'winding' ? phaseTick / phaseTicks : 1) * (TILE / 2 - 1));
    for (const mark of marks) {
      const { x, y } = centreOf(mark);
      painter.sprite('danger', x - TILE / 2, y - TILE / 2, { opacity: 0.7 * opacity });
      painter.fill(
        { x: x - half, y: y - half, width: 2 * half, height: 2 * half },
        COLOURS.red,
        0.75 * opacity,
      );
    }
  }
}

/** Marks the tiles in the weapon's reach: with `hitting`, those where it would hit an enemy, and otherwise the rest. */
export function drawPattern(painter: Painter, { state }: Moment, hitting: boolean): void {
  if (state.status !== 'playing') return;
  const isFighting = state.room !== null && state.room.stage !== 'cleared';
  const opacity = hitting ? 1 : isFighting ? 0.75 : 0.4;
  for (const tile of aimedTiles(state)) {
    const { x, y } = pixelsOf(tile);
    if (tile.hits === hitting) painter.sprite(hitting ? 'reach-hit' : 'reach', x, y, { opacity });
  }
}

export function drawPickups(painter: Painter, moment: Moment): void {
  const { state, beat } = moment;
  for (const { id, item, x, y } of state.pickups) {
    const isGold = item === 'gold';
    painter.sprite('shadow', x + 2, y + 12, { opacity: 0.25 });
    painter.sprite(itemSprite(item), x, y - (isGold ? 0 : 1 + bob(moment)), {
      frame: isGold ? beat + id : 0,
    });
    if (!isGold && beat % 8 < 4) painter.sprite('twinkle', x + 9, y - 4, { frame: beat });
  }
}
