import { classicEditing } from '../games/classic/editing.ts';
import { digEditing } from '../games/dig/editing.ts';
import { slideEditing } from '../games/slide/editing.ts';
import type { EditorMode } from './mode.ts';

/** The only place where the editor meets a game. The names are those of the `mode` attribute. */
export const EDITOR_MODES: ReadonlyMap<string, EditorMode> = new Map<string, EditorMode>([
  ['dig', digEditing],
  ['slide', slideEditing],
  ['classic', classicEditing],
]);

export const DEFAULT_MODE = 'dig';
