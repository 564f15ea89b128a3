import { oneLine } from '../../../core/text-file.ts';

export const MAX_BOARD_SIDE = 128;

export interface Level {
  readonly title?: string;
  readonly author?: string;
  readonly moveLimit: number | null;
  /** Glyphs, with `.` for empty, all rows of one length. */
  readonly rows: readonly string[];
}

export function formatLevel({ title, author, moveLimit, rows }: Level): string {
  const header = [
    title && `title: ${oneLine(title)}`,
    author && `author: ${oneLine(author)}`,
    moveLimit !== null && `moves: ${moveLimit}`,
  ].filter((line) => line);
  return [...header, ...(header.length > 0 ? [''] : []), ...rows, ''].join('\n');
}

export function formatPack(levels: readonly Level[]): string {
  return levels.map(formatLevel).join('---\n');
}
