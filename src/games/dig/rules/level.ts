import { oneLine } from '../../../core/text-file.ts';

export const MAX_BOARD_SIDE = 128;
/** The start of a line with one of the headers. */
export const KNOWN_HEADER = /^\s*(title|author|tip|moves|par)\s*:/i;

export interface Level {
  readonly title?: string;
  readonly author?: string;
  readonly tip?: string;
  readonly moveLimit: number | null;
  readonly par?: number;
  /** Glyphs, with `.` for empty, all rows of one length. */
  readonly rows: readonly string[];
}

export function formatLevel({ title, author, tip, moveLimit, par, rows }: Level): string {
  const header = [
    title && `title: ${oneLine(title)}`,
    author && `author: ${oneLine(author)}`,
    tip && `tip: ${oneLine(tip)}`,
    moveLimit !== null && `moves: ${moveLimit}`,
    par && `par: ${par}`,
  ].filter((line) => line);
  return [...header, ...(header.length > 0 ? [''] : []), ...rows, ''].join('\n');
}

export function formatPack(levels: readonly Level[]): string {
  return levels.map(formatLevel).join('---\n');
}
