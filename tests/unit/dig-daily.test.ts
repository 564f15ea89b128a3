import { createHash } from 'node:crypto';
import { describe, expect, it, vi } from 'vitest';
import { ratingsOf, readShelf } from '../../scripts/workshop/book.ts';
import { addDays, dailyDifficulty, weekdayOf } from '../../src/core/daily.ts';
import { boardOf } from '../../src/core/pack.ts';
import { generate, replay } from '../../src/games/dig/api.ts';
import { SHELVES } from '../../src/games/dig/generator/book.ts';
import frozen from '../../src/games/dig/generator/daily.json';
import { dailyDraw, rowsOnLap } from '../../src/games/dig/generator/daily.ts';
import { createBoard } from '../../src/games/dig/rules/board.ts';
import { parseLevel } from '../../src/games/dig/rules/parse.ts';
import { ideasIn } from '../../src/games/dig/solver/ideas.ts';
import { isSafeStart } from '../../src/games/dig/solver/safe-start.ts';
import { study } from '../../src/games/dig/solver/study.ts';
import pinned from '../fixtures/pinned-dailies.json';

const days = (count, first = '2027-01-01') => Array.from({ length: count }, (_, day) => addDays(first, day));
const optionsOf = (date, given?, moveLimit?) => ({
  seed: date,
  difficulty: dailyDifficulty(date, given),
  moveLimit,
});
const sha256 = (text) => createHash('sha256').update(text).digest('hex');
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

function puzzleOn(date, given?) {
  const { deck, index } = dailyDraw(date, dailyDifficulty(date, given));
  return deck[index];
}

/** The fewest days between two of a puzzle. */
function leastGap(titles) {
  return Math.min(
    ...titles.map((title, day) => titles.indexOf(title, day + 1) - day).filter((gap) => gap > 0),
  );
}

// Players compare these across sites and releases. If one of these tests fails, mend the code, never the fixture.
describe("a day's maze never changes", () => {
  it('in the first year', () => {
    const year = days(365).map((date) => {
      const { title, moveLimit, par, rows } = parseLevel(generate(optionsOf(date)).text);
      return [date, title, moveLimit, par, rows.join(' ')];
    });
    expect(year).toEqual(pinned.year);
  });

  it.each(pinned.others)('from $first, with $difficulty and a limit of $moveLimit', (sample) => {
    const { first, count, difficulty, moveLimit, digest } = sample;
    const boards = days(count, first).map((date) =>
      boardOf(generate(optionsOf(date, difficulty, moveLimit)).text),
    );
    expect(sha256(boards.join())).toBe(digest);
  });

  it('in later years, which come from the same list', () => {
    expect(sha256(JSON.stringify(frozen))).toBe(pinned.list);
  });

  it('if the book does', async () => {
    vi.resetModules();
    const empty = Object.fromEntries(SHELVES.map((shelf) => [shelf, []]));
    vi.doMock('../../src/games/dig/generator/book.json', () => ({ default: empty }));
    const bookless = await import('../../src/games/dig/api.ts');
    vi.doUnmock('../../src/games/dig/generator/book.json');
    vi.resetModules();
    expect(() => bookless.generate({ seed: 1 })).toThrow();
    for (const date of days(7)) expect(bookless.generate(optionsOf(date))).toEqual(generate(optionsOf(date)));
  });
});

describe('the daily', () => {
  const puzzles = days(800).map((date) => ({ ...puzzleOn(date), weekday: weekdayOf(date) }));

  it('repeats no puzzle within 120 days, and no leading idea on the next', () => {
    expect(leastGap(puzzles.map(({ title }) => title))).toBeGreaterThan(120);
    expect(puzzles.filter(({ ideas }, day) => ideas[0] === puzzles[day + 1]?.ideas[0])).toEqual([]);
  });

  it('rises from Monday to the weekend', () => {
    const parOn = (...weekdays) =>
      median(puzzles.filter(({ weekday }) => weekdays.includes(weekday)).map(({ par }) => par));
    const pars = [parOn(0), parOn(1, 2), parOn(3, 4), parOn(5, 6)];
    expect(pars).toEqual([...new Set(pars)].sort((a, b) => a - b));
  });

  it('is a puzzle rated 3.5 or more on at least four days of each week', () => {
    const good = SHELVES.flatMap(readShelf).filter((level) => ratingsOf(level)[0] + ratingsOf(level)[1] >= 7);
    const isGood = puzzles.map(({ title }) => good.some((level) => level.title === title));
    for (let monday = 3; monday + 7 <= isGood.length; monday += 7)
      expect(isGood.slice(monday, monday + 7).filter(Boolean).length).toBeGreaterThanOrEqual(4);
  });

  it('still needs its ideas in every form that it takes', () => {
    for (const [title, ideas, par, rows, forms] of [...frozen.rota, ...frozen.spares]) {
      for (let lap = 0; lap <= forms.length; lap++) {
        const board = createBoard(rowsOnLap(rows.split(' '), forms, lap));
        const found = study(board, 1000);
        expect(ideasIn(found.needs), title).toEqual(expect.arrayContaining(ideas.split(' ')));
        expect([title, found.isFair, isSafeStart(board)]).toEqual([title, true, true]);
        expect(found.solution.length, title).toBe(par);
      }
    }
  });

  it.each(['easy', 'normal', 'hard'])('that is always %s repeats none within ten days', (difficulty) => {
    const run = days(800).map((date) => puzzleOn(date, difficulty));
    expect(new Set(run.map(({ grade }) => grade))).toEqual(new Set([difficulty]));
    expect(leastGap(run.map(({ title }) => title))).toBeGreaterThan(10);
  });

  it.each([2, 9, 20, 30])('meets a move limit of %i, on days far from now too', (moveLimit) => {
    for (const date of [...days(30, '2027-09-01'), '0001-01-01', '1999-12-31', '9999-12-31']) {
      const { text, solution } = generate(optionsOf(date, 'auto', moveLimit));
      expect([parseLevel(text).moveLimit, replay(text, solution).status]).toEqual([moveLimit, 'won']);
    }
  });
});
