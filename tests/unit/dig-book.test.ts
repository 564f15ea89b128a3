import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { packBook, parseIdeas, ratingsOf, readShelf } from '../../scripts/workshop/book.ts';
import { idlePieces } from '../../src/games/dig/solver/review.ts';
import { finish } from '../../src/core/task.ts';
import { replay } from '../../src/games/dig/api.ts';
import { BOOK, GRADES, SHELVES } from '../../src/games/dig/generator/book.ts';
import { HINTS } from '../../src/games/dig/generator/hints.ts';
import { mirrored } from '../../src/games/dig/generator/reshape.ts';
import { MOST_POSITIONS } from '../../src/games/dig/generator/vary.ts';
import { createBoard } from '../../src/games/dig/rules/board.ts';
import { carelessAlways } from '../../src/games/dig/solver/careless.ts';
import { IDEAS, ideasIn, setOf } from '../../src/games/dig/solver/ideas.ts';
import { isSafeStart } from '../../src/games/dig/solver/safe-start.ts';
import { study } from '../../src/games/dig/solver/study.ts';

const entries = SHELVES.flatMap((shelf) =>
  readShelf(shelf).map((level, index) => ({ ...level, shelf, grade: BOOK[shelf][index]?.grade })),
);
const puzzles = entries.filter(({ shelf }) => shelf !== 'lessons');
const meanOf = (entry) => ratingsOf(entry).reduce((sum, rating) => sum + rating, 0) / 2;
const leadOf = (entry) => parseIdeas(entry.ideas)[0];

it('the generator has the book as it is written: if not, run `npm run workshop -- pack`', () => {
  for (const [file, text] of Object.entries(packBook())) expect(readFileSync(file, 'utf8')).toBe(text);
});

it.each(entries)('$shelf: $title is what it says', ({ shelf, grade, rows, par, hint, ...level }) => {
  const ideas = parseIdeas(level.ideas);
  const board = createBoard(rows);
  const found = study(board, MOST_POSITIONS);
  expect(replay(rows.join('\n'), found.solution)).toMatchObject({ status: 'won', moves: par });
  expect(ideasIn(found.needs)).toEqual(expect.arrayContaining(ideas));
  expect(hint).toBe(HINTS[ideas[0]]);
  expect([found.isFair, isSafeStart(board)]).toEqual([true, true]);
  expect(board.width).toBeLessThanOrEqual(GRADES[grade].width);
  expect(board.height).toBeLessThanOrEqual(GRADES[grade].height);
  if (shelf === 'lessons') return;

  expect(ideas.length).toBeGreaterThanOrEqual(shelf === 'hard' || shelf === 'finales' ? 2 : 1);
  expect(idlePieces(board, found, setOf(ideas))).toEqual([]);
  expect(finish(carelessAlways('loses', board, 100_000))).toBe(true);
  if (/showpieces|finales/.test(shelf)) expect(found.chain).toBeGreaterThanOrEqual(5);
});

describe('the book', () => {
  // A bare puzzle may be the plain form of another, so it is not counted.
  const good = puzzles.filter(
    (entry) => entry.shelf !== 'bare' && ratingsOf(entry).length === 2 && meanOf(entry) >= 3.5,
  );

  it('has no title or board twice', () => {
    const looks = puzzles.map(({ rows }) => [rows.join(), mirrored(rows).join()].sort()[0]);
    expect(new Set(puzzles.map(({ title }) => title.toLowerCase())).size).toBe(puzzles.length);
    expect(new Set(looks).size).toBe(puzzles.length);
  });

  it('has 100 puzzles whose two ratings average 3.5, and 30 that average 4', () => {
    expect(good.length).toBeGreaterThanOrEqual(100);
    expect(good.filter((entry) => meanOf(entry) >= 4).length).toBeGreaterThanOrEqual(30);
  });

  it('grows normal and hard mazes from those alone', () => {
    expect(
      puzzles.filter((entry) => ['normal', 'hard'].includes(entry.shelf) && !good.includes(entry)),
    ).toEqual([]);
  });

  it('covers many ideas, of which none leads more than a fifth', () => {
    // The ideas after `asleep` are refinements of the first eighteen.
    const basic = IDEAS.slice(0, IDEAS.indexOf('asleep') + 1);
    const covered = new Set(good.flatMap(({ ideas }) => parseIdeas(ideas)));
    expect(basic.filter((idea) => covered.has(idea)).length).toBeGreaterThanOrEqual(14);
    for (const idea of IDEAS)
      expect(good.filter((entry) => leadOf(entry) === idea).length, idea).toBeLessThanOrEqual(
        good.length / 5,
      );
  });
});
