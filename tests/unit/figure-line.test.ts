import { expect, it } from 'vitest';
import { digRules } from '../../src/games/dig/rules/rules.ts';
import { parseLine } from '../../src/shell/board/line.ts';

const LEVEL = ['@...X', '.!...'].join('\n');
const read = (moves) => parseLine(moves, digRules, LEVEL);

it.each([
  ['RR{The arrow parks.}DR', 'RRDR', { 2: 'The arrow parks.' }],
  ['{Before.}R{After.}', 'R', { 0: 'Before.', 1: 'After.' }],
  ['{A still.}', '', { 0: 'A still.' }],
  ['r, r\r\n d {Up,\n   down: <b>LURD</b> & 💎}', 'RRD', { 3: 'Up, down: <b>LURD</b> & 💎' }],
  ['R{One.} {Two.}{ }R{}', 'RR', { 1: 'One. Two.' }],
])('reads %j', (moves, actions, comments) => {
  const line = read(moves);
  expect([line.actions, Object.fromEntries(line.comments)]).toEqual([actions, comments]);
});

it.each([
  ['R{Fine.}Q', '"Q" at position 9 is no move; use U, D, L or R'],
  ['R{Open', '"{" at position 2 has no partner'],
  ['RR}', '"}" at position 3 has no partner'],
  ['R{a {b} c}', '"{" at position 2 has no partner'],
  ['R{Fine.}U', 'move 2, U, is blocked'],
  ['RDR', 'move 3, R, comes after the death'],
  ['RRRRL', 'move 5, L, comes after the win'],
  ['RL'.repeat(10_001), 'more than 20,000 characters'],
])('refuses a line, and says where (%#)', (moves, message) => {
  expect(() => read(moves)).toThrow(message);
});
