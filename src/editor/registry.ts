import { MODES } from '../games/registry.ts';
import type { EditorMode } from '../stage/editor-mode.ts';

const FOUND = import.meta.glob<EditorMode>('../games/*/editing.ts', { eager: true, import: 'editing' });

/** Each mode that has an `editing.ts`, by its name. This is the only place where the editor meets a game. */
export const EDITOR_MODES: ReadonlyMap<string, EditorMode> = new Map(
  MODES.flatMap((mode) => {
    const editing = FOUND[`../games/${mode}/editing.ts`];
    return editing ? [[mode, editing]] : [];
  }),
);

export const DEFAULT_MODE = 'dig';

/** The mode that the page's address asks for, which may have no editor. */
export function askedMode(): string {
  return new URLSearchParams(location.search).get('mode')?.trim().toLowerCase() || DEFAULT_MODE;
}

/** The attributes that select a mode in a URL or a tag. The default mode needs none. */
export function modeAttribute(mode: string): { mode?: string } {
  return mode === DEFAULT_MODE ? {} : { mode };
}

/** The address of a mode's editor. */
export function editorLink(mode: string): string {
  const search = new URLSearchParams(modeAttribute(mode)).toString();
  return Object.assign(new URL(location.href), { search, hash: '' }).href;
}
