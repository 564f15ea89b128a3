/** Checks classic mode against a folder of Wanderer's `screens/` and recorded `games/`. See docs/classic.md. */
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { decodeText } from '../src/core/read-file.ts';
import { rowsOf } from '../src/games/classic/rules/board.ts';
import { classicRules, replay } from '../src/games/classic/rules/rules.ts';

interface RecordedGame {
  screen: string;
  moves: string;
  /** For each move, the squares that differ afterwards, as `x,y,glyph` with `.` for empty. */
  changes: string[];
  final: string[];
  outcome: string;
  score: number;
}

function expectSame(what: string, found: unknown, wanted: unknown): void {
  if (isDeepStrictEqual(found, wanted)) return;
  throw new Error(`${what} is ${JSON.stringify(found)}, not ${JSON.stringify(wanted)}`);
}

function checkScreen(file: string): void {
  const [level] = classicRules.readPack(file);
  const rows = file.split(/\r?\n/).slice(0, 16);
  const wanted = rows.map((row) => row.padEnd(40).slice(0, 40).replace(/[-A]/g, ' '));
  expectSame('the board', replay(file, '').rows, wanted);
  const trimmed = file.replace(/ +$/gm, '');
  const copies = {
    'with CR LF': file.replace(/\r?\n/g, '\r\n'),
    'with CR': file.replace(/\r?\n/g, '\r'),
    trimmed,
    'without a last line end': trimmed.trimEnd(),
    'in an indented page': `\n${trimmed.replace(/^(?=.)/gm, '    ')}  `,
    'written again': level!.text,
  };
  for (const [how, copy] of Object.entries(copies)) {
    expectSame(`the screen ${how}`, classicRules.readPack(copy)[0]!.text, level!.text);
  }
}

function checkGame(file: string): void {
  const { screen, moves, changes, final, outcome, score } = JSON.parse(file) as RecordedGame;
  let state = classicRules.start(screen);
  const board = rowsOf(state).map((row) => Array.from(row));
  for (const [index, move] of Array.from(moves).entries()) {
    state = classicRules.step(state, move).state;
    for (const [, x, y, glyph] of changes[index]!.matchAll(/(\d+),(\d+),(\S)/g)) {
      board[Number(y)]![Number(x)] = glyph === '.' ? ' ' : glyph!;
    }
    rowsOf(state).forEach((row, y) =>
      expectSame(`after move ${index + 1}, row ${y}`, row, board[y]!.join('')),
    );
  }
  const end = replay(screen, moves);
  expectSame('the end', [end.status, end.score, end.rows], [outcome, score, final]);
}

async function checkAll(folder: string, check: (file: string) => void, success: string): Promise<void> {
  const names = existsSync(folder) ? readdirSync(folder).filter((name) => !name.startsWith('.')) : [];
  const texts = await Promise.all(names.map((name) => decodeText(readFileSync(join(folder, name)))));
  const passed = names.filter((name, index) => {
    try {
      check(texts[index]!);
      return true;
    } catch (error) {
      console.error(`${join(folder, name)}: ${(error as Error).message}`);
      return false;
    }
  });
  if (names.length === 0) console.error(`There are no files in ${folder}.`);
  console.log(`${passed.length} of ${names.length} ${success}`);
  if (names.length === 0 || passed.length < names.length) process.exitCode = 1;
}

const folder = process.argv[2];
if (folder === undefined) {
  console.error('Usage: npm run check:classic -- FOLDER, which holds screens/ and games/');
  process.exit(2);
}
await checkAll(
  join(folder, 'screens'),
  checkScreen,
  'screens load, also with other line ends, trimmed and indented',
);
await checkAll(join(folder, 'games'), checkGame, 'recordings exact');
