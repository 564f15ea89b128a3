// A level is read as it was meant, or the message names the real cause.
import { describe, expect, it } from 'vitest';
import * as classic from '../../dist/lib/classic.js';
import * as dig from '../../dist/lib/dig.js';
import * as slide from '../../dist/lib/slide.js';
import { mazeDig } from './support/cli.ts';
import { newTab, ready, site, stateOf, tag, textOf, visit } from './support/site.ts';

const WALL = '#'.repeat(40);
const row = (tiles = '') => `#${tiles.padEnd(38)}#`;
const ROWS = [WALL, row(' @: *'), ...Array(13).fill(row()), `${'#'.repeat(20)}X${'#'.repeat(19)}`];
const lines = (...parts) => `${parts.flat().join('\n')}\n`;
const screenWith = (tiles) => lines(ROWS.with(2, row(tiles)), 'Mine');
const SCREEN = lines(ROWS, 'Mine', 300);
const dotted = (rows) => rows.map((tiles) => tiles.replaceAll(' ', '.'));
const BORDERED = [`##${WALL}`, ...ROWS.map((tiles) => `#${tiles}#`), `##${WALL}`];
const WANDERER_2020 = lines(
  '40x17',
  ROWS,
  WALL,
  'Time:300',
  'Author:Me',
  'Title:Mine',
  'Solution:',
  '9 4',
  'LL',
);
const HOLYER = lines('42 18 300', 'Mine', dotted(BORDERED));
const DIG = 'title: First\n\n#########\n#@:*.O.<#\n#.:::*:X#\n#########\n';
const SLIDE =
  'dimension = [3, 1]\n\n[[block]]\nat = [0, 0]\nagents = 1\n\n[[block]]\nat = [2, 0]\ngoal = 1\n';

/** Plays each text inline, and gives its state and all that the page was told. */
async function inline(mode, ...texts) {
  const before = () => {
    window.told = [];
    addEventListener('maze-dig-error', ({ target, detail }) => window.told.push([target, detail.message]));
  };
  const page = await visit(texts.map((text) => tag(`mode="${mode}" storage="off"`, text)).join(''), {
    before,
  });
  return page.evaluate(() =>
    games().map((game) => ({
      ...game.state,
      told: window.told.flatMap(([target, message]) => (target === game ? message : [])).join('\n'),
    })),
  );
}

describe('a move limit', () => {
  const THOUSAND = ['1,000', '1 000', '1.000', "1'000", '1000 moves', '1000.0'];

  it.each([
    ['dig', (limit) => `moves: ${limit}\n@*X`, THOUSAND],
    ['slide', (limit) => `moves = ${limit} # Plenty\n${SLIDE}`, [...THOUSAND, '"1000"']],
    [
      'classic',
      (limit) => lines(ROWS, 'Mine', limit),
      [...THOUSAND, 'moves: 1000', 'Time=1,000', '\n1000', '1000 ; hard'],
    ],
  ])('is read as people write it in %s', async (mode, levelWith, limits) => {
    const texts = limits.map(levelWith);
    const states = await inline(mode, ...texts);
    expect(states.map(({ moveLimit, told }) => [moveLimit, told])).toEqual(limits.map(() => [1000, '']));
  });

  it.each(['2.5', '1,23', '10k', '1e3', 'moves: 1 00'])('of %j is refused in classic', (limit) => {
    expect(() => classic.replay(lines(ROWS, 'Mine', limit), '')).toThrow(/line 18.*is no move limit/);
  });
});

describe("a port's screen", () => {
  it('is played as the same screen', async () => {
    const files = [
      WANDERER_2020,
      `\n${WANDERER_2020.replace(/^/gm, '    ')}`,
      HOLYER,
      lines('42 18 300', dotted(BORDERED), 'Mine'),
      lines(ROWS, WALL, 'Time:300', 'Title:Mine'),
      lines(ROWS, WALL, 'Mine', 300),
    ];
    const states = await inline('classic', ...files);
    expect(states.map(({ text, told }) => [text, told])).toEqual(files.map(() => [SCREEN, '']));
  });

  it('is walled in if it is small, and its dots are empty without a header too', () => {
    const small = lines('6 3 0', 'Small', '######', '#@.*X#', '######');
    expect(classic.replay(small, 'DRRR')).toMatchObject({ status: 'won', moves: 4 });
    expect(classic.replay(lines(dotted(ROWS), 'Mine'), '').rows).toEqual(ROWS);
  });

  it.each([
    [lines('40x17', row('*'), ROWS, 'Time:0'), /Wanderer2020.*40 × 17 tiles do not fit/],
    [WANDERER_2020.replace(': *', ':F*'), /line 3, column 5.*Wanderer2020.*"F"/],
    [`${WANDERER_2020}Under:S,1,1`, /Wanderer2020.*under another/],
    [`${WANDERER_2020}---\n${WANDERER_2020}`, /Wanderer2020.*holds one screen/],
    [HOLYER.replace('42 18', '42 17'), /Holyer.*not the 42 × 17/],
    [JSON.stringify({ grid: ROWS, time: 300 }, null, 1), /JSON/],
  ])('is refused by name if it cannot be played: %#', (file, message) => {
    expect(() => classic.replay(file, '')).toThrow(message);
  });

  it('is sent to classic by dig', () => {
    expect(() => dig.replay(HOLYER, '')).toThrow('mode="classic"');
  });
});

describe("a screen that is not Wanderer's", () => {
  it.each([
    [lines(ROWS.toSpliced(2, 0, row(), row()), 'Mine'), /line 17.*row 17/],
    [lines(ROWS.toSpliced(2, 0, row()), 'Mine', 300), /line 17.*row 17/],
    [lines(ROWS.toSpliced(2, 2), 'Mine', 300), /line 16.*limit comes after only 15 lines/],
    [
      lines(
        ROWS.map((tiles) => '#'.repeat(20) + tiles),
        'Mine',
      ),
      /60 tiles wide/,
    ],
    [lines('moves: 300', ROWS.with(2, row('^')), 'Mine'), /no header/],
    [SCREEN.replaceAll('\n', '\n\n'), /every other line is blank/],
  ])('is refused if it would be another game: %#', (file, message) => {
    expect(() => classic.replay(file, '')).toThrow(message);
  });

  it('is played with a message otherwise', async () => {
    const cases = [
      [screenWith('..:..'), /line 3, column 2: "\." is an empty square in Ian Holyer's port/],
      [screenWith(':FF:'), /"F" is a tile only in the port Wanderer2020/],
      [screenWith(' o '), /a boulder is a capital O/],
      [screenWith(' $ '), /"\$" is no tile of Wanderer's/],
      [screenWith(':'.repeat(40)), /line 3, column 41: this row is 42 tiles wide/],
      [
        lines(
          ROWS.map((tiles) => `${tiles.slice(0, 29)}#`),
          'Mine',
        ),
        /30 tiles wide/,
      ],
      [lines(ROWS.toSpliced(2, 1), 'Mine'), /rows are missing/],
      [lines('Mine', ROWS.with(14, ROWS[15]).with(15, WALL)), /read as the first row/],
      [lines(ROWS, 300), /read as the title, not as a limit/],
      [lines(ROWS, 'Mine', 'five hundred'), /is no move limit/],
      [screenWith(' "Well, Few go on..." '), /^$/],
    ];
    const states = await inline('classic', ...cases.map(([file]) => file));
    expect(states.map(({ status, told }) => [status, told])).toEqual(
      cases.map(([, message]) => ['playing', expect.stringMatching(message)]),
    );
  });
});

describe('a level whose lines were joined', () => {
  const minify = (text) => `\n${text}`.replace(/\s+/g, ' ');
  const BOARD = DIG.replace(/^.*\n\n/, '');

  it.each([
    ['dig', [DIG, BOARD, '@..\n.*X\n', '#####\n#@ X#\n#####\n', '@X\n---\n@*X\n']],
    ['slide', [SLIDE, `# Mine\n${SLIDE}`]],
    ['classic', [SCREEN]],
  ])('says so in %s', async (mode, levels) => {
    const texts = levels.flatMap((level) => [minify(level), minify(level).trim()]);
    for (const { status, told } of await inline(mode, ...texts))
      expect([status, told]).toEqual(['error', expect.stringMatching(/line breaks were lost.*src/)]);
  });

  it('says so where not even a space is left', () => {
    expect(() => dig.replay(BOARD.replaceAll('\n', ''), '')).toThrow('line breaks were lost');
  });

  it.each([
    '@.*.X',
    '@ * X',
    ' @ * X ',
    '#@: *X#',
    '@.* X',
    '### @ * X ###',
    '#####@*X#####',
    '@:: ::* ::X\n',
  ])('is not suspected in the one row %j', (level) =>
    expect(dig.replay(level, 'R'.repeat(12)).status).toBe('won'),
  );
});

describe('a level that was turned into HTML', () => {
  const AT_BLANK_LINE = /Markdown or a blog editor such as WordPress broke this level at a blank line.*src/;

  it.each([
    ['an indented block', dig, '\n    title: First\n<pre><code>#@:*.O.&lt;X#\n</code></pre>\n'],
    ['a block with no header', dig, '\n<pre><code>#@:*.O.&lt;X#\n</code></pre>\n'],
    ['paragraphs', dig, '\ntitle: First</p>\n<p>#@:*X#\n'],
    ['paragraphs after a limit', dig, '\nmoves: 30</p>\n<p>#@:*X#\n'],
    ['a first row joined to the title', dig, '\ntitle: First<p>#######\n#@:*.X#\n#######\n'],
    ['a separator', dig, '\n@*X\n<hr>\n<p>@:<em>:</em>X\n'],
    ['tables', slide, SLIDE.replace('\n\n', '\n<p>')],
    ['a table joined to a comment', slide, SLIDE.replace('\n\n', ' # Wide<p>')],
    ['an empty row', classic, lines(ROWS.with(3, `${row()}</p>`).with(4, `<p>${row()}`), 'Mine')],
  ])('names the cause: %s', (_, mode, text) => expect(() => mode.replay(text, '')).toThrow(AT_BLANK_LINE));

  it.each([
    [dig, '@:<em>:</em>X'],
    [dig, '@X\n&#8212;\n@X'],
    [slide, SLIDE.replaceAll('\n', '<br />\n')],
    [classic, screenWith('<').replace('<', '&lt;')],
    [classic, SCREEN.replaceAll('\n', '<br />\n')],
  ])('names the cause of other markup: %#', (mode, text) => {
    expect(() => mode.replay(text, '')).toThrow(/Markdown or a blog editor such as WordPress put [<&]/);
  });

  it.each([
    [dig, DIG],
    [slide, SLIDE],
    [classic, SCREEN],
  ])('names a code fence that was copied with it: %#', (mode, text) => {
    expect(() => mode.replay(`\`\`\`text\n${text}\`\`\`\n`, '')).toThrow('Markdown code fence');
  });

  it("gets back WordPress's &, and leaves the author's own tags in a title", () => {
    const titleOf = (mode, file) =>
      mazeDig(['check', '--json', '--mode', mode], file).json.files[0].levels[0].title;
    expect([
      titleOf('dig', 'title: <p> &#038; <em>\n@X'),
      titleOf('slide', `title = "<p> &#038; <em>"\n${SLIDE}`),
      titleOf('classic', lines(ROWS, '<p> &#038; <em>')),
    ]).toEqual(Array(3).fill('<p> & <em>'));
  });
});

it('reads alike from src, a link and the editor', async () => {
  const served = await visit(tag(`mode="classic" src="${site.put('port.txt', HOLYER)}"`));
  expect((await stateOf(served)).text).toBe(SCREEN);

  const page = await newTab();
  const fragment = (text) => `?mode=classic#${new URLSearchParams({ text })}`;
  await page.goto(`${site.origin}/embed.html${fragment(WANDERER_2020)}`);
  await ready(page);
  expect((await stateOf(page)).text).toBe(SCREEN);

  await page.goto(`${site.origin}/editor.html${fragment(screenWith(':'.repeat(40)))}`);
  await expect.poll(() => textOf(page, 'text=/Cannot open/')).toContain('42 tiles wide');
});

it('checks the files after one that cannot be opened', () => {
  const { status, stdout } = mazeDig(['check', 'missing.txt', 'levels', '-'], '@*X');
  expect(status).toBe(2);
  expect(stdout).toMatch(/missing.txt: there is no such file\n.*levels: it is a folder.*\n.*can be won/);
  const { files } = mazeDig(['check', '--json', 'missing.txt', '-'], '@*X').json;
  expect(files).toMatchObject([{ error: { code: 'unreadable' } }, { levels: [{ verdict: 'solvable' }] }]);
});
