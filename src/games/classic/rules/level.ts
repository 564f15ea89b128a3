import { oneLine } from '../../../core/text-file.ts';
import { FILLER, WALL } from './tiles.ts';

export const COLUMNS = 40;
export const ROWS = 16;
/** Wanderer's ways to write that a screen has no title. */
export const UNTITLED = /^(#*|=*)$/;

export interface Level {
  readonly title?: string;
  readonly moveLimit: number | null;
  /** Sixteen rows of forty characters, with spaces for empty. */
  readonly rows: readonly string[];
}

/** Rows start and end with a visible character, so that neither indenting nor trimming can change them. */
export function formatLevel({ title = '', moveLimit, rows }: Level): string {
  return [
    ...rows.map((row) => row.replace(/^\s|\s$/g, (space) => (space === ' ' ? FILLER : WALL))),
    oneLine(title).trim() || WALL.repeat(COLUMNS),
    ...(moveLimit === null ? [] : [moveLimit]),
    '',
  ].join('\n');
}

export function formatPack(levels: readonly Level[]): string {
  return levels.map(formatLevel).join('---\n');
}
