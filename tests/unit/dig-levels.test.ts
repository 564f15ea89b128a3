import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { decodeText } from '../../src/core/read-file.ts';
import { formatLevel, formatPack } from '../../src/games/dig/rules/level.ts';
import { parseLevel, parsePack } from '../../src/games/dig/rules/parse.ts';
import { anyRows, SEEDED } from './support/arbitraries.ts';
import { refusalBy } from './support/level-errors.ts';

const MEGABYTE = 1024 * 1024;
const ROWS = ['#######', 'OX:.*.#', '#@.</\\!', '#>.....'];
const LEVEL = { title: 'Café – 1: “go”', author: 'A miner', moveLimit: 30, rows: ROWS };
const HEADER = `title: ${LEVEL.title}\nauthor: A miner\nmoves: 30\n`;
const BOARD = ROWS.join('\n');
const CLEAN = `${HEADER}\n${BOARD}\n`;

const textOf = (file) => (typeof file === 'string' ? file : decodeText(file));
const indent = (text, margin) => text.replace(/^/gm, margin);
const utf16 = (text) => Buffer.from(text, 'utf16le');
const ansi = (text) =>
  Buffer.from(text.replace('–', '\x96').replace('“', '\x93').replace('”', '\x94'), 'latin1');

const errorOf = refusalBy(parsePack);

describe('a level as people save it', () => {
  it.each([
    ['clean', CLEAN],
    ['UTF-8', Buffer.from(CLEAN)],
    ['UTF-8 with a mark', Buffer.from(`\ufeff${CLEAN}`)],
    ['a mark left in the text', `\ufeff${CLEAN}`],
    ['UTF-16', utf16(`\ufeff${CLEAN}`)],
    ['UTF-16, big-endian', utf16(`\ufeff${CLEAN}`).swap16()],
    ['Windows-1252', ansi(CLEAN)],
    ...['\r\n', '\r', '\r\r\n', '\v', '\f', '\u0085', '\u2028', '\u2029'].map((end) => [
      `lines that end in ${encodeURI(end)}`,
      CLEAN.replaceAll('\n', end),
    ]),
    ['mixed line ends', `${HEADER.replaceAll('\n', '\r\n')}\r${BOARD}`],
    ['indented by spaces', indent(CLEAN, '    ')],
    ['indented by tabs', indent(CLEAN, '\t\t')],
    ['indented by no-break spaces', indent(CLEAN, '\u00a0 \u00a0')],
    ['one row indented by a tab, the rest by spaces', indent(CLEAN, '    ').replace('    OX', '\tOX')],
    ['only the rows indented', HEADER + indent(BOARD, '  ')],
    ...[' ', '\u00a0', '\u2003', '\u202f', '\u3000'].map((space) => [
      `${encodeURI(space)} for an empty square`,
      CLEAN.replace('.*.', `${space}*${space}`),
    ]),
    ['unseen marks', CLEAN.replace('@', '\u202a\u200b@\u00ad\u200e\u2060')],
    ['lower-case o and x', CLEAN.replace('OX', 'ox')],
    ['a header in capitals', CLEAN.replace(/^(title|author|moves)/gm, (key) => key.toUpperCase())],
    ['a header with wide spacing', CLEAN.replace(/^(\w{5,}): /gm, ' $1 \t:\t ')],
    ['a header with no spacing', CLEAN.replace(/^(\w{5,}): /gm, '$1:')],
    ['a header in another order', `moves: 030\n\nauthor: A miner\ntitle: ${LEVEL.title}\n${BOARD}`],
    ['a header padded with NUL', CLEAN.replace('miner', 'miner\0\0')],
    ['blank lines around', `\n \n\t\n${CLEAN}\n\u00a0\n\n`],
    ['trailing blanks', CLEAN.replaceAll('\n', ' \t\u00a0\n')],
    ['a short row', CLEAN.replace('#>.....', '#>')],
    ['separators around', `---\n${CLEAN}---\n`],
  ])('%s', async (_, file) => expect(parsePack(await textOf(file))).toEqual([LEVEL]));

  it.each(['São João', 'Très lourd à côté', 'Größe', 'Søren', '£5'])(
    'in Windows-1252 keeps the title %s',
    async (title) => expect(parseLevel(await decodeText(ansi(`title: ${title}\n@*X`))).title).toBe(title),
  );

  it('in UTF-8 with one damaged byte keeps its other letters', async () => {
    const file = Buffer.concat([
      Buffer.from('title: Подземный лабиринт старого гнома '),
      Buffer.of(0xff),
      Buffer.from('\n@*X'),
    ]);
    expect(parseLevel(await decodeText(file)).title).toBe('Подземный лабиринт старого гнома \ufffd');
  });

  it.each([
    ['little', utf16(CLEAN)],
    ['big', utf16(CLEAN).swap16()],
  ])('in %s-endian UTF-16 with no mark is refused, with the cause', async (_, file) =>
    expect(errorOf(await decodeText(file)).message).toContain('UTF-16 with no byte order mark'),
  );

  it.each([
    ['a row that looks like a header', 'OX:..\n@', ['OX:..', '@....']],
    ['the same with spaces', 'o x :\n@', ['O.X.:', '@....']],
    ['a row that looks like a tag', '<oxo>\n@', ['<OXO>', '@....']],
    ['indentation that only some rows have', '    @\n  X', ['..@', 'X..']],
    ['a blank line between rows', '@\n\nX', ['@', '.', 'X']],
  ])('reads %s as tiles', (_, file, rows) => expect(parsePack(file)).toEqual([{ moveLimit: null, rows }]));

  it.each(['moves:', 'moves: None', 'title:'])('takes "%s" as not given', (header) => {
    expect(parsePack(`${header}\n@X`)).toEqual([{ moveLimit: null, rows: ['@X'] }]);
  });

  it.each(['---', '  ------ ', '—', '–', '—-', '-—', '---\n\n---'])('splits a pack at %j', (line) => {
    const file = `${CLEAN}${line}\n\ufeff\t@X`;
    expect(parsePack(file)).toEqual([LEVEL, { moveLimit: null, rows: ['@X'] }]);
    expect(parseLevel(file)).toEqual(LEVEL);
  });
});

describe('an error gives a code, a place and a remedy', () => {
  const wide = (row, count) => `${row.repeat(40)}\n`.repeat(count);
  const screen = `${'@ =T X'.padEnd(39)}#\n${wide('#', 15)}`;

  it.each([
    ['', 'empty', 1, 1, 'write rows of tiles'],
    [' \n---\n', 'empty', 1, 1, 'write rows of tiles'],
    ['---\ntitle: A\n---\n@X', 'empty', 2, 1, 'no line --- between'],
    [
      '  name: A\n@X',
      'bad-header',
      1,
      3,
      '"name" is no header; use title, author, tip, hint, date, moves or par',
    ],
    ['Move limit: 9\n@X', 'bad-header', 1, 1, '"move limit" is no header'],
    ['title: A\nTitle: B\n@X', 'bad-header', 2, 1, 'remove one'],
    ...['0', '-3', '2.5', '1,23', 'ten', '9'.repeat(16)].map((limit) => [
      `moves:  ${limit}\n@X`,
      ...['bad-header', 1, 9, 'write a whole number from 1'],
    ]),
    ['  @X\n  moves: 9', 'bad-header', 2, 3, 'move it up'],
    ['@X\n---\n\n  @X\n  .%', 'bad-tile', 5, 4, '"%" is no tile; use one of . # : * O < > / \\ ! X @'],
    ['First steps\nmoves: 9\n@X', 'bad-tile', 1, 1, 'words go in a header'],
    ['# my level\n@X', 'bad-tile', 1, 3, 'words go in a header'],
    ['@0X', 'bad-tile', 1, 2, 'the letter O'],
    ['@…X', 'bad-tile', 1, 2, 'write ... again'],
    ['@&gt;X', 'bad-tile', 1, 2, 'as they are'],
    ['@X<br />\n##', 'bad-tile', 1, 3, 'remove the HTML tags'],
    ['@,*,X', 'bad-tile', 1, 2, 'side by side'],
    ['@;*;X', 'bad-tile', 1, 2, 'side by side'],
    ['"@*X"', 'bad-tile', 1, 1, 'side by side'],
    ['@\t*\tX', 'bad-tile', 1, 2, 'a tab is no tile; write the tiles side by side'],
    ['  @*X\n\t#', 'bad-tile', 2, 1, 'indent all rows alike'],
    ['@X\n===\n@X', 'bad-tile', 2, 1, 'the line between levels is ---'],
    ['@X\x1a', 'bad-tile', 1, 3, 'U+001A'],
    ['@X\u0301', 'bad-tile', 1, 3, 'U+0301'],
    ['@\u{1f48e}X', 'bad-tile', 1, 2, '"\u{1f48e}" is no tile'],
    ['<oxo>\n@%', 'bad-tile', 2, 2, 'use one of'],
    [ROWS.join('\n\n'), 'bad-tile', 2, 1, 'every other line is blank'],
    ['title: A\n\n*X', 'no-player', 3, 1, 'add one @'],
    [' @X\n\n .@', 'many-players', 3, 3, 'on line 1 already; keep one @'],
    ['@X\n---\n@*', 'no-exit', 3, 1, 'add an X'],
    ['dimension = 4\n[[block]]', 'wrong-mode', 1, 1, 'mode="slide"'],
    ['# A level\n\n[[ portal ]]', 'wrong-mode', 1, 1, 'mode="slide"'],
    [`${screen}A title\n500\n`, 'wrong-mode', 1, 1, 'mode="classic"'],
    [`${screen}One\n---\n${screen}Two\n`, 'wrong-mode', 1, 1, 'mode="classic"'],
    [screen + wide('#', 1), 'wrong-mode', 1, 1, 'mode="classic"'],
    [`${'Well done...'.padEnd(39)}-\n${wide('#', 16)}`, 'wrong-mode', 1, 1, 'mode="classic"'],
    // Dig levels with a slip, which only have a Wanderer screen's size.
    [`@.%X\n${wide('#', 16)}`, 'bad-tile', 1, 3, 'use one of'],
    [`Title: A\n@ %X\n${wide('#', 15)}`, 'bad-tile', 2, 3, 'use one of'],
    ['\n<!DOCTYPE html>\n<title>Not found', 'not-a-level', 1, 1, 'web page'],
    ['<h1>404</h1>', 'not-a-level', 1, 1, 'web page'],
    ['{\\rtf1\\ansi @X}', 'not-a-level', 1, 1, 'save the level as plain text'],
    [Buffer.from('PK\x03\x04\x14\0\0\0'), 'not-a-level', 1, 1, 'save the level as plain text'],
  ])('%#: %j', async (file, code, line, column, remedy) => {
    const error = errorOf(await textOf(file));
    expect(error).toMatchObject({ code, line, column });
    expect(error.message).toContain(`line ${line}, column ${column}: `);
    expect(error.message).toContain(remedy);
  });
});

describe('the limits', () => {
  const board = (width, height) => `${'@X'.padEnd(width, ':')}${'\n#'.repeat(height - 1)}`;

  it.each([
    ['1 MB of text', (extra) => '@X'.padEnd(MEGABYTE + extra), 'too-large', 1, 1],
    ['500 levels', (extra) => '@X\n---\n'.repeat(500 + extra), 'too-many-levels', 1001, 1],
    ['128 columns', (extra) => indent(board(128 + extra, 128), '  '), 'too-large', 1, 131],
    ['128 rows', (extra) => board(128, 128 + extra), 'too-large', 129, 1],
  ])('allow %s and no more', (_, make, code, line, column) => {
    expect(errorOf(make(0))).toBeUndefined();
    expect(errorOf(make(1))).toMatchObject({ code, line, column });
  });

  it('allow 1 MB of bytes and no more', async () => {
    const file = (extra) => utf16('\ufeff@X'.padEnd(MEGABYTE / 2 + extra));
    expect(errorOf(await decodeText(file(0)))).toBeUndefined();
    await expect(decodeText(file(1))).rejects.toMatchObject({ code: 'too-large', line: 1, column: 1 });
  });

  // A pattern that backtracks would take hours over any of these.
  it.each([' ', '\t', '-', '—', 'a', 'o', 'a ', '['])('refuse a megabyte of %j briefly', (unit) => {
    for (const opening of ['', 'a', '<', 'moves: ']) {
      const { message } = errorOf(`${opening.padEnd(MEGABYTE - 9, unit)}%\n@X`);
      expect(message.length).toBeLessThan(160);
    }
  });
});

describe('any input', () => {
  const fragment = fc.constantFrom(...'@Xxo#:.* \t\n\n\r\u00a0%', '@X', '---', 'title:', 'moves:', '7', '\n');
  const nearLevel = fc.string({ unit: fragment, maxLength: 14 });

  it.each([
    ['text', fc.string({ unit: 'binary' })],
    ['bytes', fc.uint8Array()],
    ['fragments of levels', nearLevel.map((text) => `@X\n${text}`)],
    ['fragments in UTF-16', nearLevel.map((text) => utf16(`\ufeff${text}`))],
  ])('gives levels that round-trip, or a LevelError: %s', async (_, files) => {
    await fc.assert(
      fc.asyncProperty(files, async (saved) => {
        const file = await textOf(saved);
        const error = errorOf(file);
        if (error) expect(Math.min(error.line, error.column)).toBeGreaterThan(0);
        else expect(parsePack(formatPack(parsePack(file)))).toEqual(parsePack(file));
      }),
      { ...SEEDED, numRuns: 1500 },
    );
  });

  const words = fc.stringMatching(/^[!-~é]([ -~é]*[!-~])?$/);
  const level = fc.record(
    { title: words, author: words, moveLimit: fc.option(fc.integer({ min: 1 })), rows: anyRows },
    { requiredKeys: ['moveLimit', 'rows'] },
  );

  it('reads back the pack that it wrote', async () => {
    await fc.assert(
      fc.asyncProperty(fc.array(level, { minLength: 1, maxLength: 4 }), async (pack) => {
        expect(parsePack(await decodeText(utf16(`\ufeff${indent(formatPack(pack), '\t')}`)))).toEqual(pack);
      }),
      SEEDED,
    );
  });

  it('keeps a title with line breaks out of the rows', () => {
    expect(parsePack(formatLevel({ ...LEVEL, title: 'A\n---\r\n@X' }))).toEqual([
      { ...LEVEL, title: 'A --- @X' },
    ]);
  });
});
