import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { LevelError, replay } from '../../src/games/classic/api.ts';
import { classicRules } from '../../src/games/classic/rules/rules.ts';
import { strings as german } from '../../src/languages/de/strings.ts';
import { createTranslate } from '../../src/shell/strings.ts';
import { captionOf } from '../../src/shell/turn/messages.ts';
import solutions from '../fixtures/classic-solutions.json';

const { readPack, start } = classicRules;
/** Its first and last rows are empty, and no row touches the left edge. */
const ROWS = Array(16)
  .fill('')
  .with(1, '  @ * X')
  .with(2, ' ---')
  .with(3, '   Hi. <')
  .map((row) => row.padEnd(40));
const BOARD = ROWS.map((row) => row.replaceAll('-', ' '));
const fileOf = (...tail: string[]) => [...ROWS, ...tail, ''].join('\n');
const trim = (file: string) => file.replace(/ +$/gm, '');
const indent = (file: string, by: string) => `\n${file.replace(/^(?=.)/gm, by)}${by}`;

function errorOf(file: string) {
  try {
    return readPack(file);
  } catch (error) {
    expect(error).toBeInstanceOf(LevelError);
    return `${error.code}: ${error.message}`;
  }
}

describe.each([[['A title']], [['A title', '25']], [['#'.repeat(40)]]])('a screen that ends %j', (tail) => {
  const file = fileOf(...tail);
  const [level] = readPack(file);

  it.each([
    ['as it is', file],
    ['trimmed', trim(file)],
    ['with CR LF and a mark', `\ufeff${file.replaceAll('\n', '\r\n')}`],
    ['with CR', file.replaceAll('\n', '\r')],
    ['with blank lines after it', `${file}\n\n\n`],
    ['after the line break of a script tag', `\n${trim(file)}`],
    ['indented with spaces', indent(trim(file), '    ')],
    ['indented with tabs', indent(file, '\t\t')],
    ['as it is written', level.text],
    ['written, indented and trimmed', trim(indent(level.text, '  '))],
  ])('reads the same %s', (_, copy) => {
    expect(readPack(copy).map(({ text }) => text)).toEqual([level.text]);
    expect(replay(copy, '').rows).toEqual(BOARD);
  });
});

describe('a screen file', () => {
  it.each([['#'], ['#'.repeat(40)], ['='.repeat(40)], ['']])('titled %j has no title', (title) => {
    expect(readPack(fileOf(title, '9'))[0].title).toBeUndefined();
  });

  it.each([
    ['12', 12],
    [' 7 moves', 7],
    ['0', null],
    ['-5', null],
    ['soon', null],
    ['9'.repeat(30), null],
  ])('with the limit %j allows %j moves', (line, limit) =>
    expect(start(fileOf('Title', line)).moveLimit).toBe(limit),
  );

  it('takes another limit, or none, into its text', () => {
    const limitWith = (limit) => start(readPack(fileOf('Title', '9'), limit)[0].text).moveLimit;
    expect([limitWith(undefined), limitWith(50), limitWith(null)]).toEqual([9, 50, null]);
  });

  it('has long rows cut and missing ones added', () => {
    const { rows } = replay(`@X${':'.repeat(50)}`, '');
    expect(rows).toEqual([`@X${':'.repeat(38)}`, ...Array(15).fill(' '.repeat(40))]);
  });

  it('makes rock of lettering and of spare players', () => {
    expect(replay('@ é@. X', 'LR').rows[0].trimEnd()).toBe('@ é@. X');
    expect(replay('<T  @', 'R').rows[0].trimEnd()).toBe('<T   @');
  });

  it('warns of late tiles, which are rock, and of a missing exit', () => {
    expect(readPack(`~@B${'\n'.repeat(16)}Title`)[0].warnings).toEqual([
      expect.stringContaining('line 1, column 1: "~"'),
      expect.stringContaining('line 1, column 3: "B"'),
      expect.stringContaining('no exit'),
    ]);
    expect(replay('~@B', 'LR').rows[0].trimEnd()).toBe('~@B');
  });

  it('holds several screens, parted only after a title', () => {
    const pack = trim([fileOf('---'), fileOf('Two', '5'), fileOf('Three'), 'me@example.org\n'].join('---\n'));
    for (const file of [pack, indent(pack, '  ')]) {
      expect(readPack(file).map(({ title }) => title)).toEqual(['---', 'Two', 'Three']);
      for (const { text } of readPack(file)) expect(replay(text, '').rows).toEqual(BOARD);
    }
  });

  it('ignores later lines, and says so if they could be a screen', () => {
    expect(readPack(fileOf('Title', '5', 'Some notes'))).toEqual(readPack(fileOf('Title', '5')));
    expect(readPack(fileOf('One') + fileOf('Two').replace('---', ''))[0].warnings).toEqual([
      expect.stringMatching(/^line 19, column 1: .*---/),
    ]);
  });

  it.each([
    [' \n', 'empty: line 1'],
    [`${'\n'.repeat(20)}---`, 'empty: line 1'],
    ['Just words', 'no-player: line 1'],
    [`${fileOf('One')}---\n${fileOf('Two').replace('@', ' ')}`, 'no-player: line 19'],
    ['title: Dig\n\n@:*X', 'mode="dig"'],
    ['####\n#@.X#\n####', 'mode="dig"'],
    ['[[block]]\nx = 1', 'mode="slide"'],
    ['<!DOCTYPE html><p>me@example.org', 'not-a-level'],
    ['@X\0\0', 'not-a-level'],
    [Array(501).fill(fileOf('T')).join('---\n'), 'too-many-levels'],
    ['@'.repeat(1_100_000), 'too-large'],
  ])('is refused: %#', (file, message) => expect(errorOf(file)).toContain(message));
});

describe('our own screens', () => {
  const screens = readPack(readFileSync('levels/classic-screens.txt', 'utf8'));
  const LESSONS = [['pushed'], ['popped'], ['teleported', 'capsule-taken'], ['monster-killed'], ['caged']];

  it('are five, with no warnings', () => {
    expect(screens.map(({ warnings }) => warnings)).toEqual([[], [], [], [], []]);
  });

  it("have titles in the page's language, while an author's title stays as it is", () => {
    const text = createTranslate(() => [german]);
    const shown = (title, mode = 'classic') => captionOf(text, mode, { seed: null, level: { title } });
    expect(shown(screens[0].title)).toBe('Schieb Steine. Sie rollen voneinander ab.');
    for (const { title } of screens) expect(shown(title)).not.toBe(title);
    for (const title of ['Bucket brigade', '{count} {KeyZ}']) expect(shown(title, 'dig')).toBe(title);
  });

  it.each([0, 1, 2, 3, 4])('at index %i is won by its solution, which shows its lesson', (index) => {
    const { text } = screens[index];
    const { moves, score } = solutions[index];
    expect(replay(text, moves)).toMatchObject({ status: 'won', score, moves: moves.length });
    let state = start(text);
    const seen = Array.from(moves).flatMap((move) => {
      const step = classicRules.step(state, move);
      state = step.state;
      return step.events.map(({ type }) => type);
    });
    expect(seen).toEqual(expect.arrayContaining(LESSONS[index]));
  });
});
