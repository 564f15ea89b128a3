// Plays the diagrams of the rules' pages, and the sample levels of the docs.
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import * as classic from '../../src/games/classic/api.ts';
import * as dig from '../../src/games/dig/api.ts';
import * as slide from '../../src/games/slide/api.ts';

/** Fails if there are none, since a table of no rows would pass. */
function matchesIn(file, pattern, keep = (text) => text !== '') {
  const texts = Array.from(readFileSync(file, 'utf8').matchAll(pattern), ([, text]) => text).filter(keep);
  if (texts.length === 0) throw new Error(`${file} has no sample that matches ${pattern}.`);
  return texts;
}

const TEXT_BLOCK = /```text\n(.*?)\n```/gs;
const INLINE_LEVEL = /"text\/plain">(.*?)<\/script>/gs;

function playClassic(start, moves) {
  const screen = Array.from({ length: 16 }, (_, y) => (start[y] ?? '').padEnd(40, '='));
  const { status, rows } = classic.replay([...screen, 'Diagram'].join('\n'), moves);
  return { status, rows: start.map((row, y) => rows[y].slice(0, row.length).replaceAll(' ', '-')) };
}

const BLOCKS = {
  '@': 'agents = 1',
  '#': 'kind = "wall"',
  F: 'slide = "none"\ngoal = 1',
  i: 'kind = "big-breakable"',
  p: 'kind = "small-breakable"',
  b: 'kind = "bouncy"',
};

function playSlide(start, moves) {
  const squares = start.flatMap((row, y) => Array.from(row, (glyph: string, x) => ({ glyph, at: [x, y] })));
  const given = squares.filter(({ glyph }) => glyph in BLOCKS);
  const ends = squares.filter(({ glyph }) => glyph === 'w').map(({ at }) => at);
  const text = [
    `dimension = [${start[0].length}, ${start.length}]`,
    ...given.map(({ glyph, at }) => `[[block]]\nat = [${at}]\n${BLOCKS[glyph]}`),
    ends.length > 0 ? `[[portal]]\nends = ${JSON.stringify(ends)}` : '',
  ].join('\n');
  const { status, blocks, agents } = slide.replay(text, moves);
  const lake = start.map((row) => Array.from(row.replace(/[^w]/g, '.')));
  const draw = (at, glyph) => at && (lake[at[1]][at[0]] = glyph);
  blocks.forEach((at, index) => draw(at, given[index].glyph.replace('@', 'o')));
  draw(agents[0], '@');
  return { status, rows: lake.map((row) => row.join('')) };
}

describe.each([
  ['dig', (start, moves) => dig.replay(start.join('\n'), moves)],
  ['classic', playClassic],
  ['slide', playSlide],
])('the rules of %s', (mode, play) => {
  it.each(matchesIn(`docs/${mode}.md`, TEXT_BLOCK))('do what diagram %# shows', (diagram) => {
    const [labels, ...lines] = diagram.split('\n').map((line) => line.split(/ {2,}/));
    const [start, ...boards] = labels.map((_, column) => lines.map((line) => line[column]));
    expect(boards).not.toEqual([]);
    let moves = '';
    for (const [index, rows] of boards.entries()) {
      const [move, status = 'playing'] = labels[index + 1].split(': ');
      moves += move;
      expect(play(start, moves)).toMatchObject({ rows, status });
    }
  });
});

it.each([
  ...matchesIn('docs/levels.md', TEXT_BLOCK, (text) => text.includes('@')),
  ...matchesIn('docs/levels.md', INLINE_LEVEL),
  ...matchesIn('demo/pages/blog.html', INLINE_LEVEL),
])('sample level %# can be won', (text) => expect(dig.solve(text).verdict).toBe('solvable'));
