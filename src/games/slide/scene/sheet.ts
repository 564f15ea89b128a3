import sprites from '../../../../sprites/sheets/slide.json';
import png from '../../../../sprites/sheets/slide.png?inline';
import type { SpriteSheet } from '../../../stage/scene.ts';

export const slideSheet: SpriteSheet = { png, sprites };
