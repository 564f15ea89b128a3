import sprites from '../../../../sprites/sheets/dodge.json';
import png from '../../../../sprites/sheets/dodge.png?inline';
import type { SpriteSheet } from '../../../stage/scene.ts';

export const dodgeSheet: SpriteSheet = { png, sprites };
