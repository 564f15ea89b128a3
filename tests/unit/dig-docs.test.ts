import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { replay, solve } from '../../src/games/dig/api.ts';

/** Fails if there are none, since a table of no rows would pass. */
function matchesIn(file, pattern, keep = (text) => text !== '') {
  const texts = Array.from(readFileSync(file, 'utf8').matchAll(pattern), ([, text]) => text).filter(keep);
  if (texts.length === 0) throw new Error(`${file} has no sample that matches ${pattern}.`);
  return texts;
}

const TEXT_BLOCK = /```text\n(.*?)\n```/gs;
const INLINE_LEVEL = /"text\/plain">(.*?)<\/script>/gs;

it.each(matchesIn('docs/dig.md', TEXT_BLOCK))('diagram %# of the rules shows what happens', (diagram) => {
  const [labels, ...lines] = diagram.split('\n').map((line) => line.split(/ {2,}/));
  const [start, ...boards] = labels.map((_, column) => lines.map((line) => line[column]));
  expect(boards).not.toEqual([]);
  let moves = '';
  for (const [index, rows] of boards.entries()) {
    const [move, status = 'playing'] = labels[index + 1].split(': ');
    moves += move;
    expect(replay(start.join('\n'), moves)).toMatchObject({ rows, status });
  }
});

it.each([
  ...matchesIn('docs/levels.md', TEXT_BLOCK, (text) => text.includes('@')),
  ...matchesIn('docs/levels.md', INLINE_LEVEL),
  ...matchesIn('demo/pages/blog.html', INLINE_LEVEL),
])('sample level %# can be won', (text) => expect(solve(text).verdict).toBe('solvable'));
