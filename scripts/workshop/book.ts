// The book as people read it, in levels/book, and as the generator does, in book.json.
import { readFileSync } from 'node:fs';
import { SHELVES, type PackedEntry, type Shelf } from '../../src/games/dig/generator/book.ts';
import type { Level } from '../../src/games/dig/rules/level.ts';
import { parsePack } from '../../src/games/dig/rules/parse.ts';
import { IDEAS, type Idea } from '../../src/games/dig/solver/ideas.ts';

export const readShelf = (shelf: Shelf): Level[] =>
  parsePack(readFileSync(`levels/book/${shelf}.txt`, 'utf8'));

/** Reads a list such as `shelf, ramp`. Throws a `RangeError` for a name that is no idea. */
export function parseIdeas(text = ''): Idea[] {
  return (text.match(/\w+/g) ?? []).map((name) => {
    const idea = IDEAS.find((known) => known === name);
    if (!idea) throw new RangeError(`"${name}" is no idea; use any of ${IDEAS.join(', ')}`);
    return idea;
  });
}

export const ratingsOf = ({ ratings = '' }: Level): number[] => (ratings.match(/\d/g) ?? []).map(Number);

function packed(level: Level): PackedEntry {
  const { title, ideas, par, rows } = level;
  const [first = 0, second = 0] = ratingsOf(level);
  if (!title || !par)
    throw new RangeError(`a puzzle of the book needs a title and a par:\n${rows.join('\n')}`);
  return [title, parseIdeas(ideas).join(' '), par, rows.join(' '), first + second >= 8 ? 1 : 0];
}

/** The text of book.json, with a line for each puzzle. */
function bookJson(): string {
  const shelves = SHELVES.map((shelf) => {
    const lines = readShelf(shelf).map((level) => `    ${JSON.stringify(packed(level))}`);
    return `  "${shelf}": [\n${lines.join(',\n')}\n  ]`;
  });
  return `{\n${shelves.join(',\n')}\n}\n`;
}

/** The text of each file that is made from the book, by its path. */
export const packBook = (): Record<string, string> => ({
  'src/games/dig/generator/book.json': bookJson(),
});
