import sprites from '../../../../sprites/sheets/dig.json';
import png from '../../../../sprites/sheets/dig.png?inline';
import type { SpriteSheet } from '../../../stage/scene.ts';

export const digSheet: SpriteSheet = { png, sprites };
