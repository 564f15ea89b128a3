import sprites from '../../../../sprites/sheets/quest.json';
import png from '../../../../sprites/sheets/quest.png?inline';
import type { Direction } from '../../../core/geometry.ts';
import { COLOURS } from '../../../stage/palette.ts';
import type { SpriteSheet } from '../../../stage/scene.ts';

export const questSheet: SpriteSheet = { png, sprites };

/** The frame for each direction in a `-turned` sprite, whose frames go clockwise in eighths of a turn. */
export const EIGHTHS: Readonly<Record<Direction, number>> = { R: 0, D: 2, L: 4, U: 6 };

/** The tint of whoever has just been hit. */
export const HURT = COLOURS.red;

export const hasSprite = (name: string): boolean => Object.hasOwn(sprites, name);

// A replay code brings its own data, which may name things that this sheet has no picture of.
export const enemySprite = (kind: string): string => (hasSprite(`${kind}-boss`) ? kind : 'rat');
export const weaponSprite = (weapon: string): string => (hasSprite(`${weapon}-turned`) ? weapon : 'sword');
export const itemSprite = (item: string): string =>
  item === 'gold' || item === 'heart' ? item : weaponSprite(item);
