// The screen files of two ports of Wanderer. Both open with the board's size, and write out the wall round it.
import { markupError } from '../../../core/garbled.ts';
import { LevelError } from '../../../core/level-error.ts';
import type { Line } from '../../../core/text-file.ts';
import { COLUMNS, ROWS } from './level.ts';
import type { Screen } from './sections.ts';
import { findStrays } from './lettering.ts';
import { EMPTY, WALL } from './tiles.ts';

const WANDERER_2020 = /^\s*(\d+) *[x×] *(\d+)$/i;
const HOLYER = /^\s*(\d+) +(\d+) +(-?\d+)$/;
/** Wanderer2020's bomb, rug, second kind of soil, edge and wrapping edge. */
const FOREIGN_TILES = 'B~FEW';

/** Reads a file if it is a port's. One that does not fit Wanderer's board or tiles is a `LevelError`. */
export function readPort(file: readonly Line[]): Screen | undefined {
  const start = file.findIndex(({ text }) => text !== '');
  const size = file[start];
  if (!size) return undefined;
  const indent = size.text.search(/\S/);
  const lines = file
    .slice(start + 1, file.findLastIndex(({ text }) => text !== '') + 1)
    .map(({ text, number }) => ({ text: text.slice(Math.min(indent, text.search(/\S|$/))), number }));

  const holyer = HOLYER.exec(size.text);
  const [, width, height, limit] = holyer ?? WANDERER_2020.exec(size.text) ?? [];
  if (!width) return undefined;
  const port = new Port(holyer ? "Ian Holyer's port (csijh/wanderer)" : 'the port Wanderer2020', size);
  const another = lines.find(({ text }) => (holyer ? HOLYER : WANDERER_2020).test(text));
  if (another) throw port.error('a file of that port holds one screen; move this one to its own', another);
  const shape = [Number(width), Number(height)] as const;
  return limit === undefined
    ? readWanderer2020(port, lines, ...shape)
    : { ...readHolyer(port, lines, ...shape), limit: { ...size, text: limit } };
}

/** The size, the rows, then lines such as `Time:300` and `Title:Mine`, and perhaps a solution. */
function readWanderer2020(port: Port, lines: readonly Line[], width: number, height: number): Screen {
  const end = lines.findIndex(({ text }) => /^(time|title|author|solution|under) *:/i.test(text));
  const [rows, fields] = end < 0 ? [lines, []] : [lines.slice(0, end), lines.slice(end)];
  const field = (name: string) => fields.find(({ text }) => text.toLowerCase().startsWith(name));
  const hidden = field('under');
  if (hidden)
    throw port.error('it puts one tile under another, which Wanderer cannot; remove this line', hidden);
  const board = port.fit(rows, width, height);
  for (const { glyph, x, line } of findStrays(board)) {
    if (FOREIGN_TILES.includes(glyph))
      throw port.error(`its tile "${glyph}" is not one of Wanderer's; replace it`, line, x + 1);
  }
  const title = field('title');
  return { rows: board, title: title?.text.replace(/^.*?:/, '') ?? '', limit: field('time') };
}

/** The size and limit, the title, then rows with dots for empty. Early files have the title last. */
function readHolyer(port: Port, lines: readonly Line[], width: number, height: number): Screen {
  const titleFirst = lines[0]?.text !== WALL.repeat(Math.min(width, 2 * COLUMNS));
  const title = lines[titleFirst ? 0 : height]?.text ?? '';
  const rows = (titleFirst ? lines.slice(1) : lines.slice(0, height)).map((line) => ({
    ...line,
    text: line.text.replaceAll('.', EMPTY),
  }));
  return { rows: port.fit(rows, width, height), title };
}

class Port {
  readonly #name: string;
  readonly #size: Line;

  constructor(name: string, size: Line) {
    this.#name = name;
    this.#size = size;
  }

  error(problem: string, { number } = this.#size, column = 1): LevelError {
    return new LevelError('other-port', number, column, `this screen is from ${this.#name}, and ${problem}`);
  }

  /** Beyond the edge is wall, so an outer line of wall can be dropped or added without changing the game. */
  fit(lines: readonly Line[], width: number, height: number): Line[] {
    const tooLarge = () =>
      this.error(
        `its ${width} × ${height} tiles do not fit Wanderer's ${COLUMNS} × ${ROWS}; make it smaller`,
      );
    if (width > COLUMNS + 2 || height > ROWS + 2) throw tooLarge();
    const surplus = lines.find(({ text }, y) => text.length > (y < height ? width : 0));
    const markup = surplus && markupError('bad-tile', surplus);
    if (markup) throw markup;
    if (surplus || lines.length < height || height === 0) {
      throw this.error(
        `its rows are not the ${width} × ${height} of its first line; correct either`,
        surplus,
      );
    }
    let rows = lines.slice(0, height).map((line) => ({ ...line, text: line.text.padEnd(width) }));
    const isWall = (tiles: string) => /^(#+|E+)$/.test(tiles);
    const sideIsWall = (x: number) => isWall(rows.map(({ text }) => text.at(x)).join(''));
    const slice = (from: number, to?: number) =>
      rows.map((row) => ({ ...row, text: row.text.slice(from, to) }));
    if (rows.length > ROWS && isWall(rows.at(-1)!.text)) rows.pop();
    if (rows.length > ROWS && isWall(rows[0]!.text)) rows.shift();
    if (width > COLUMNS && sideIsWall(-1)) rows = slice(0, -1);
    if (rows[0]!.text.length > COLUMNS && sideIsWall(0)) rows = slice(1);
    if (rows.length > ROWS || rows[0]!.text.length > COLUMNS) throw tooLarge();
    return Array.from({ length: ROWS }, (_, y) => ({
      text: (rows[y]?.text ?? '').padEnd(COLUMNS, WALL),
      number: (rows[y] ?? this.#size).number,
    }));
  }
}
