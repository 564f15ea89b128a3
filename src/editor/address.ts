import { DEFAULT_MODE } from './registry.ts';

/** The mode that the page's address asks for, which may have no editor. */
export function askedMode(): string {
  return new URLSearchParams(location.search).get('mode')?.trim().toLowerCase() || DEFAULT_MODE;
}

/** How an address or a tag names a mode. */
export function modeAttribute(mode: string): { mode?: string } {
  return mode === DEFAULT_MODE ? {} : { mode };
}

/** The address of a mode's editor. */
export function editorLink(mode: string): string {
  const search = new URLSearchParams(modeAttribute(mode)).toString();
  return Object.assign(new URL(location.href), { search, hash: '' }).href;
}
