// Editor helpers for the modes whose levels are rows of glyphs.
import type { Point } from '../../core/geometry.ts';

/** A brush's key is its glyph. */
export const MINE_BRUSHES = [
  { key: ':', label: 'Soil', sprite: 'soil' },
  { key: '*', label: 'Diamond', sprite: 'diamond' },
  { key: 'O', label: 'Boulder', sprite: 'boulder' },
  { key: '<', label: 'Left arrow', sprite: 'arrow', flipX: true },
  { key: '>', label: 'Right arrow', sprite: 'arrow' },
  { key: '/', label: 'Rising log', sprite: 'log' },
  { key: '\\', label: 'Falling log', sprite: 'log', flipX: true },
  { key: '!', label: 'Bomb', sprite: 'bomb' },
  { key: '@', label: 'Player', sprite: 'player', single: true },
  { key: 'X', label: 'Exit', sprite: 'exit', single: true },
];

interface Drawn {
  readonly moveLimit: number | null;
  readonly rows: readonly string[];
}

export const hasGlyph = ({ rows }: Drawn, glyph: string): boolean => rows.some((row) => row.includes(glyph));

/** Pass `vacated` for a unique glyph, such as the player: it is moved, and its old square gets `vacated`. */
export function paintRows<Level extends Drawn>(
  level: Level,
  squares: readonly Point[],
  glyph: string,
  vacated?: string,
): Level {
  const grid = level.rows.map((row) => Array.from(vacated ? row.replaceAll(glyph, vacated) : row));
  for (const { x, y } of vacated ? squares.slice(-1) : squares) grid[y]![x] = glyph;
  const rows = grid.map((row) => row.join(''));
  return squares.length === 0 || rows.every((row, y) => row === level.rows[y]) ? level : { ...level, rows };
}

export function lacksOf(level: Drawn): string[] {
  return [...(hasGlyph(level, '@') ? [] : ['a player']), ...(hasGlyph(level, 'X') ? [] : ['an exit'])];
}

/** The scene always draws a player, so a level without one puts it on this far-off row. */
export const OUT_OF_SIGHT = 10_000;
