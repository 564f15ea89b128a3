import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { History } from '../../src/core/history.ts';
import { replay, solve } from '../../src/games/slide/api.ts';
import { formatLevel } from '../../src/games/slide/rules/document.ts';
import { parseLevel, parsePack } from '../../src/games/slide/rules/parse.ts';
import { slideRules } from '../../src/games/slide/rules/rules.ts';
import { lake } from './support/lakes.ts';
import { refusalBy } from './support/level-errors.ts';

const PLAIN = `title = "It’s “A”"
dimension = [7, 3]

[[block]]
at = [0, 1]
kind = "big-breakable"
agents = 1

[[block]]
at = [5, 1]
slide = "none"
stops = true
goal = 1

[[portal]]
ends = [[2, 0], [4, 2]]
facing = ["left", "up"]
`;

const errorOf = refusalBy(slideRules.readPack);

describe('a level reads the same', () => {
  it.each([
    ['from Notepad', `\ufeff${PLAIN.replaceAll('\n', '\r\n')}`],
    ['with curly quotes', PLAIN.replace(/"(.*?)"/g, '“$1”')],
    ['with curly single quotes', PLAIN.replace(/"([a-z-]*)"/g, '‘$1’')],
    ['in capitals', PLAIN.toUpperCase().replace('IT’S', 'It’s')],
    ['with one heading in another case', PLAIN.replace('[[block]]', '[[Block]]')],
    ['indented with hard spaces', PLAIN.replace(/^/gm, '\u00a0\u00a0')],
    ['with a space in a kind', PLAIN.replace('big-breakable', 'Big Breakable')],
    ['after a comment of its own', `# My levels\n---\n${PLAIN}`],
  ])('%s', (_, text) => {
    expect(parsePack(text)).toEqual([parseLevel(PLAIN)]);
  });

  it('when it is written and read again', () => {
    const level = { ...parseLevel(PLAIN), author: 'a "b" \\ = [[block]] 迷 “c”', moveLimit: 9 };
    expect(parseLevel(formatLevel(level))).toEqual(level);
  });
});

describe('a fault is named, with its line and its remedy', () => {
  it.each([
    ['at = [5, 1]', 'at = [0, 1]', 'overlap', 10, 'block 2: [0, 1] is taken by block 1; move one'],
    ['[4, 2]]', '[5, 1]]', 'overlap', 16, 'portal 1: [5, 1] is taken by block 2'],
    ['at = [5, 1]', 'at = [7, 1]', 'off-grid', 10, 'use a square from [0, 0] to [6, 2]'],
    ['at = [5, 1]', 'at = [5, -1]', 'off-grid', 10, '[5, -1] is off the grid'],
    ['big-breakable', 'wall', 'bad-block', 7, 'block 1: an agent cannot stand on a wall'],
    ['stops = true', 'passable = false', 'bad-block', 13, 'a wall cannot be a goal'],
    ['stops = true', 'stops = false', 'bad-block', 12, 'must break; set breaks = true'],
    ['agents = 1', 'agents = 1\nbounce = 2', 'bad-block', 8, 'bounces must stop the mover and cannot break'],
    ['goal = 1', '', 'no-goal', 1, 'add goal = 1 to a block'],
    ['goal = 1', 'goal = 1\nagents = 1', 'no-goal', 13, 'won before it starts'],
    ['agents = 1', '', 'no-player', 1, 'add agents = 1 to a block'],
    ['stops = true', 'agents = 9', 'many-players', 12, 'this makes 10 agents'],
    ['agents', 'Agnets', 'bad-key', 7, 'block 1: "Agnets" is no key here; use one of at, kind,'],
    ['agents', 'constructor', 'bad-key', 7, '"constructor" is no key here; use one of'],
    ['[[portal]]', '[[portals]]', 'bad-key', 15, '"portals" is no key here'],
    ['stops = true', 'moves = 5', 'bad-key', 12, 'move it above the first [[block]]'],
    ['stops = true', 'GOAL = 1', 'bad-key', 12, 'is given twice'],
    ['[[portal]]', '[portal]', 'bad-value', 15, 'in double brackets'],
    ['big-breakable', 'ice', 'bad-value', 6, 'kind cannot be "ice"; use one of "wall", "basic"'],
    ['"none"', '0', 'bad-value', 11, 'a number of squares from 1 to 999'],
    ['at = [5, 1]', '', 'bad-value', 9, 'block 2: at is missing; write at = [column, row]'],
    ['[7, 3]', '[65, 3]', 'bad-value', 2, 'each from 1 to 64'],
    ['"left", ', '', 'bad-value', 17, 'for each end'],
    ['"none"', 'none', 'bad-toml', 11, 'write "none", "fast"'],
    ['stops = true', 'goal = 2', 'bad-toml', 13, 'give each key once'],
  ])('%s as %j', (good, bad, code, line, words) => {
    const message = expect.stringContaining(words);
    expect(errorOf(PLAIN.replace(good, bad))).toMatchObject({ code, line, message });
  });

  it('in the whole of a pack', () => {
    expect(errorOf(`${PLAIN}---\n${PLAIN.replace('agents', 'agent')}`).line).toBe(25);
  });

  it('in tables that are written inline', () => {
    const { message } = errorOf('dimension = [2, 1]\nblock = [{ at = [0, 0] }, { AT = [0, 0] }]');
    expect(message).toMatch(/^line 2, column 1: block 2: \[0, 0\] is taken/);
  });

  it.each([
    ['title: Mine\n\n@:*X', 'mode="dig"'],
    [`${`${'#'.repeat(39)}-\n`.repeat(16)}Title\n`, 'mode="classic"'],
    ['<!doctype html><p>Not found', 'a web page'],
    ['# Nothing yet', 'there is no level here'],
  ])('in a file of another kind: %#', (text, words) => {
    expect(errorOf(text).message).toContain(words);
  });
});

it('lets the page replace a move limit', () => {
  const limitOf = (limit) =>
    parseLevel(slideRules.readPack(lake('@.X', {}, 'moves = 5\n'), limit)[0].text).moveLimit;
  expect([undefined, null, 9].map(limitOf)).toEqual([5, null, 9]);
});

it('has a tutorial whose shortest solutions show one idea each', () => {
  const pack = slideRules.readPack(readFileSync('levels/slide-tutorial.toml', 'utf8'));
  const ideas = 'reached hit walked selected broke broke rested bounced warp warp selected selected'.split(
    ' ',
  );
  expect(pack).toHaveLength(12);
  pack.forEach(({ text, title }, index) => {
    const history = new History(slideRules, text);
    const events = Array.from(solve(text).moves).flatMap((action) => history.play(action).events);
    expect(history.state.status, title).toBe('won');
    expect(
      events.map((event) => (event.warp ? 'warp' : event.type)),
      title,
    ).toContain(ideas[index]);
  });
});

it('has an example in its docs that the moves given there win', () => {
  const [, example] = /```toml\n(.*?)```/s.exec(readFileSync('docs/slide.md', 'utf8'));
  expect(replay(example, 'Rr').status).toBe('won');
});
