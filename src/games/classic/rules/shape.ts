// Checks that a screen is 16 rows of 40, a title and a limit, and says what is amiss if it is not.
import { markupError } from '../../../core/garbled.ts';
import { LevelError } from '../../../core/level-error.ts';
import type { Line } from '../../../core/text-file.ts';
import { hasWords } from './lettering.ts';
import { COLUMNS, ROWS, UNTITLED } from './level.ts';
import { isLimit } from './limit.ts';
import type { Doubt, Screen } from './sections.ts';
import { EXIT, GLYPHS, PLAYER } from './tiles.ts';

const LAYOUT = `a screen is ${ROWS} rows of ${COLUMNS} tiles, then a title, then perhaps a move limit`;

const shapeError = ({ number }: Line, problem: string, column = 1) =>
  new LevelError('bad-shape', number, column, problem);
const widthOf = ({ text }: Line) => Array.from(text).length;
const isTiles = ({ text }: Line) => text !== '' && Array.from(text).every((glyph) => GLYPHS.includes(glyph));
/** Checks the length too, since a title such as `*** SOS ***` is also made only of tiles. */
const isRow = (line: Line) => line.text.length >= COLUMNS && !hasWords(line.text) && /[#=:*]/.test(line.text);

/** Takes the lines of one screen apart. Throws if they cannot be what their author meant. */
export function readShape(lines: readonly Line[], doubts: Doubt[]): Screen {
  checkMarkup(lines);
  checkSpacing(lines);
  const rows = lines.slice(0, ROWS);
  const [title, ...rest] = lines.slice(ROWS);
  const notes = rest.filter(({ text }) => text !== '');
  checkWidth(rows, doubts);
  if (!title) {
    checkShort(rows, doubts);
    return { rows, title: '' };
  }
  if (lines.length >= 2 * ROWS && notes.some(({ text }) => text.includes(PLAYER)) && !isOverflow(title)) {
    const problem = 'the rest is ignored; to start another screen, put a line --- after the title or limit';
    const limit = notes.slice(0, 1).find(isLimit);
    doubts.push({ error: shapeError(lines[ROWS + 2]!, problem), lossy: true });
    return { rows, title: title.text, limit };
  }
  // Some ports write out the wall below the board, or label the title and the limit and swap them.
  const [next, last] = notes;
  const labelled = notes.find(({ text }) => /^\s*title *:/i.test(text));
  if (labelled && (isLimit(title) || UNTITLED.test(title.text)))
    return { rows, title: labelled.text.replace(/^.*?:/, ''), limit: [title, ...notes].find(isLimit) };
  if (next && last && UNTITLED.test(title.text) && hasWords(next.text) && !isLimit(next) && isLimit(last))
    return { rows, title: next.text, limit: last };
  checkHeight(rows, title, notes, doubts);
  return { rows, title: title.text, limit: next };
}

const isOverflow = (title: Line) => isRow(title) && !UNTITLED.test(title.text);

function checkMarkup(lines: readonly Line[]): void {
  lines.forEach((line, y) => {
    // Added markup changes a row's width, and a title or a note may hold any text.
    const suspect = y < ROWS ? widthOf(line) !== COLUMNS : y > ROWS && /<\/?(p|pre|hr)>/.test(line.text);
    const error =
      suspect && markupError('bad-tile', line, 'write - in each empty row, remove other blank lines');
    if (error) throw error;
  });
}

function checkSpacing(lines: readonly Line[]): void {
  const spread = lines.slice(0, 2 * ROWS - 1);
  if (spread.length === 2 * ROWS - 1 && spread.every(({ text }, y) => (text === '') === (y % 2 === 1)))
    throw shapeError(lines[1]!, 'every other line is blank; remove those lines');
}

function checkWidth(rows: readonly Line[], doubts: Doubt[]): void {
  const cut = rows.map(({ text }) => Array.from(text).slice(COLUMNS).join(''));
  const wide = rows[cut.findIndex((tiles) => /[^ -]/.test(tiles))];
  if (wide) {
    const problem = `this row is ${widthOf(wide)} tiles wide, but Wanderer's are ${COLUMNS}, so its end is cut off`;
    const remedy = rows.some(({ text }) => /^\s/.test(text)) ? ', or indent every line alike' : '';
    const error = shapeError(wide, `${problem}; shorten it${remedy}`, COLUMNS + 1);
    const kept = rows.map(({ text }) => text.slice(0, COLUMNS)).join('');
    if (losesEssentials(kept, cut.join(''))) throw error;
    doubts.push({ error, lossy: true });
  }
  // Equal short rows suggest a narrower board. Rows that merely lost trailing spaces would differ in length.
  const width = widthOf(rows[0]!);
  if (rows.length === ROWS && width > 1 && width < COLUMNS && rows.every((row) => widthOf(row) === width)) {
    const problem = `the rows are ${width} tiles wide, but Wanderer's are ${COLUMNS}, so the rest is empty; fill it with #`;
    doubts.push({ error: shapeError(rows[0]!, problem, width + 1) });
  }
}

const losesEssentials = (kept: string, lost: string) =>
  [PLAYER, EXIT].some((glyph) => lost.includes(glyph) && !kept.includes(glyph));

/** With too few rows, the title and the limit land on the board. */
function checkShort(rows: readonly Line[], doubts: Doubt[]): void {
  const last = rows.at(-1)!;
  if (rows.length > 2 && /^\S/.test(last.text) && isLimit(last))
    throw shapeError(last, `this move limit comes after only ${rows.length - 1} lines; ${LAYOUT}`);
  if (rows.length < ROWS || isCaption(last))
    doubts.push({
      error: shapeError(last, `rows are missing, and all up to here is read as tiles; ${LAYOUT}`),
    });
}

/** Whether a line looks like a title: words that start at the left edge and stop short of the right one. */
const isCaption = ({ text }: Line) => /^[^\s#=:*-]/.test(text) && text.length < COLUMNS && hasWords(text);

function checkHeight(rows: readonly Line[], title: Line, notes: readonly Line[], doubts: Doubt[]): void {
  const doubt = (line: Line, problem: string) =>
    doubts.push({ error: shapeError(line, `${problem}; ${LAYOUT}`) });
  const kept = rows.map(({ text }) => text).join('');
  const lost = [title, ...notes].filter((line) => isRow(line) || isTiles(line));
  const tooTall = `this is row ${ROWS + 1}, one more than Wanderer has`;
  const [next] = notes;
  if (next && !isLimit(next)) {
    const lostTiles = lost.map(({ text }) => text).join('');
    if (isOverflow(title) || (isRow(title) && isRow(next)) || losesEssentials(kept, lostTiles))
      throw shapeError(title, `${tooTall}; ${LAYOUT}`);
  }
  if (isOverflow(title)) doubt(title, `${tooTall}, so it is read as the title`);
  else if (!next && isLimit(title))
    doubt(title, `this is line ${ROWS + 1}, so it is read as the title, not as a limit`);
  else if (isRow(title) && isCaption(rows[0]!) && rows.slice(1).every(isRow))
    doubt(rows[0]!, 'these words are read as the first row');
}
