import sprites from '../../../../sprites/sheets/worlds.json';
import png from '../../../../sprites/sheets/worlds.png?inline';
import type { SpriteSheet } from '../../../stage/scene.ts';

export const sheet: SpriteSheet = { png, sprites };
