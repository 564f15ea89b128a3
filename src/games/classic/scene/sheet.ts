import sprites from '../../../../sprites/sheets/classic.json';
import png from '../../../../sprites/sheets/classic.png?inline';
import type { SpriteSheet } from '../../../stage/scene.ts';

export const classicSheet: SpriteSheet = { png, sprites };
