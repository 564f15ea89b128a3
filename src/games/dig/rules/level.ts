import { oneLine } from '../../../core/text-file.ts';

/** The headers that hold free text, in the order in which they are written. */
export const TEXT_HEADERS = ['title', 'author', 'tip', 'hint', 'ideas', 'ratings'] as const;
/** The start of a line with one of the headers. */
export const KNOWN_HEADER = /^\s*(date|title|author|tip|hint|ideas|ratings|moves|par)\s*:/i;

export interface Level {
  readonly date?: string;
  readonly title?: string;
  readonly author?: string;
  readonly tip?: string;
  /** The level's idea in words. Unlike the tip, it is shown only on request. */
  readonly hint?: string;
  /** The workshop's notes on a puzzle of the book. The game ignores them. */
  readonly ideas?: string;
  readonly ratings?: string;
  readonly moveLimit: number | null;
  readonly par?: number;
  /** Glyphs, with `.` for empty, all rows of one length. */
  readonly rows: readonly string[];
}

export function formatLevel(level: Level): string {
  const { date, moveLimit, par, rows } = level;
  const header = [
    date && `date: ${date}`,
    ...TEXT_HEADERS.map((name) => level[name] && `${name}: ${oneLine(level[name])}`),
    moveLimit !== null && `moves: ${moveLimit}`,
    par && `par: ${par}`,
  ].filter((line) => line);
  return [...header, ...(header.length > 0 ? [''] : []), ...rows, ''].join('\n');
}

export function formatPack(levels: readonly Level[]): string {
  return levels.map(formatLevel).join('---\n');
}
