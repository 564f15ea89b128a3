/** What a glyph of a picture stands for in a slide level. */
const BLOCKS = {
  '@': 'agents = 1',
  X: 'slide = "none"\ngoal = 1',
  Y: 'slide = "none"\ngoal = 2',
  '#': 'kind = "wall"',
  r: 'kind = "basic"',
  P: 'slide = "none"',
  I: 'kind = "big-breakable"',
  l: 'kind = "small-breakable"',
  B: 'kind = "bouncy"',
};

/** Turns rows, separated by spaces, into TOML. Two `o` are a portal; `own` gives further glyphs, and `facing`. */
export function lake(picture: string, own: Record<string, string> = {}, header = '') {
  const rows = picture.split(' ');
  const squares = rows.flatMap((row, y) => Array.from(row, (glyph, x) => ({ glyph, at: `[${x}, ${y}]` })));
  const kinds = { ...BLOCKS, ...own };
  const blocks = squares
    .filter(({ glyph }) => glyph in kinds)
    .map(({ glyph, at }) => `[[block]]\nat = ${at}\n${kinds[glyph]}\n`);
  const ends = squares.filter(({ glyph }) => glyph === 'o').map(({ at }) => at);
  const facing = own.facing ? `facing = ${own.facing}\n` : '';
  const portal = ends.length > 0 ? [`[[portal]]\nends = [${ends.join(', ')}]\n${facing}`] : [];
  return [`${header}dimension = [${rows[0].length}, ${rows.length}]\n`, ...blocks, ...portal].join('\n');
}
