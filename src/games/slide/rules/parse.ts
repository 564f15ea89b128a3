import * as v from 'valibot';
import { lostLineBreaks, markupError, soleLine } from '../../../core/garbled.ts';
import { LevelError } from '../../../core/level-error.ts';
import { splitPack } from '../../../core/pack.ts';
import type { Task } from '../../../core/task.ts';
import { shorten } from '../../../core/limits.ts';
import { splitLines, type Line } from '../../../core/text-file.ts';
import { guessFileKind, wrongFile } from '../../file-kind.ts';
import { checkComplete, checkLayout, checkUnsolved } from './checks.ts';
import { levelOf } from './document.ts';
import type { Level } from './level.ts';
import { BLOCK, DOCUMENT, PORTAL, REMEDIES } from './schema.ts';
import { HEADING, Source, type Place } from './source.ts';

/** Strictness: `unfinished` may lack agents or goals, `complete` may not, and `unsolved` must also not start won. */
export type Demand = 'unfinished' | 'complete' | 'unsolved';

/** The row of a dig level that has the player. */
const DIG_ROW = /^[\s#:*OX<>/\\!.]*@[\s#:*OX<>/\\!.]*$/i;
const ENTRIES = { level: DOCUMENT.entries, block: BLOCK.entries, portal: PORTAL.entries };

const ADVICE = 'write a dimension and some [[block]] tables';
const TABLES_AT_A_TIME = 100;
/** Far more than a header and `TABLES_AT_A_TIME` tables take up when `formatLevel` writes them. */
const MOST_CHARACTERS_AT_A_TIME = 50_000;

/** Blanks comment lines, so that a section of only comments, as at the top of a pack, is not taken for a level. */
const blankComment = (line: Line) => (/^\s*#/.test(line.text) ? { ...line, text: '' } : line);

/** Reads every level of a file, or throws a `LevelError`. */
export function parsePack(file: string, demand: Demand = 'complete'): Level[] {
  const lines = splitLines(file);
  try {
    const sections = splitPack(lines.map(blankComment), ADVICE);
    return sections.map((section) => parseSource(new Source(section), demand));
  } catch (error) {
    const kind = guessFileKind(lines) ?? (lines.some(({ text }) => DIG_ROW.test(text)) ? 'dig' : 'slide');
    if (kind !== 'slide') throw wrongFile(kind, 'slide');
    throw (error instanceof LevelError && garblingBehind(error, lines)) || error;
  }
}

/** A clearer error, if the real cause is that Markdown or a minifier mangled the level. */
function garblingBehind({ code, line }: LevelError, lines: readonly Line[]): LevelError | undefined {
  const sole = soleLine(lines);
  if (sole && /dimension\s*=/i.test(sole.text) && /\[\[\s*block|block\s*=/i.test(sole.text))
    return lostLineBreaks(sole);
  // Some Markdown renderers join the line after a blank one to the line before, which may be a comment.
  const glued = lines.slice(0, line).find(({ text }) => /<(p|code)>(\[\[|\w+ = )/.test(text));
  const suspect = glued ?? (code === 'bad-toml' ? lines[line - 1] : undefined);
  return suspect && markupError('bad-toml', suspect);
}

/** Reads a level file; of a pack, the first level. */
export function parseLevel(file: string): Level {
  return parsePack(file)[0]!;
}

/** Reads an `unsolved` level a few tables at a time. Read at once, a full board would hold up a page. */
export function* parseInSteps(text: string): Task<Level> {
  const lines = splitPack(splitLines(text).map(blankComment), ADVICE)[0]!;
  yield;
  const tables = [...lines.keys()].filter((index) => HEADING.test(lines[index]!.text));
  const header = lines.slice(0, tables[0]);
  const parts: Level[] = [];
  for (let at = 0; at === 0 || at < tables.length; at += TABLES_AT_A_TIME) {
    const part = header.concat(lines.slice(tables[at] ?? lines.length, tables[at + TABLES_AT_A_TIME]));
    if (part.reduce((sum, line) => sum + line.text.length + 1, 0) > MOST_CHARACTERS_AT_A_TIME)
      throw new LevelError('too-large', 1, 1, 'its lines are too long');
    parts.push(readSource(new Source(part)));
    yield;
  }
  const blocks = parts.flatMap((part) => part.blocks);
  const portals = parts.flatMap((part) => part.portals);
  return checkLevel({ ...parts[0]!, blocks, portals }, new Source(lines), 'unsolved');
}

function parseSource(source: Source, demand: Demand): Level {
  return checkLevel(readSource(source), source, demand);
}

function readSource(source: Source): Level {
  const result = v.safeParse(DOCUMENT, tidyTable(source, source.read(), {}), { abortEarly: true });
  if (!result.success) {
    const path = result.issues[0].path ?? [];
    const [first, index, inner] = path.map((step) => step.key);
    const place = (
      inner === undefined ? { key: first } : { table: first, index, key: inner }
    ) as Required<Place>;
    const { value } = path[inner === undefined ? 0 : 2]!;
    const problem = value === undefined ? 'is missing' : complaintAbout(value);
    throw source.error('bad-value', place, `${place.key} ${problem}; ${REMEDIES[place.key]!}`);
  }
  return levelOf(result.output);
}

function checkLevel(level: Level, source: Source, demand: Demand): Level {
  checkLayout(level, source);
  if (demand !== 'unfinished') checkComplete(level, source);
  if (demand === 'unsolved') checkUnsolved(level, source);
  return level;
}

function complaintAbout(value: unknown): string {
  const written = JSON.stringify(value);
  // TOML has no null, so one here stands for something else, such as `inf`, and quoting it would mislead.
  return written.includes('null') ? 'has the wrong form' : `cannot be ${shorten(written)}`;
}

/** Puts keys and names in lower case, and refuses the keys that do not belong. */
function tidyTable(source: Source, table: object, within: Place): object {
  const known = Object.keys(ENTRIES[within.table ?? 'level']);
  const tidy: Record<string, unknown> = {};
  for (const [written, value] of Object.entries(table)) {
    const key = written.toLowerCase();
    const refuse = (problem: string) =>
      source.error('bad-key', { ...within, key }, `"${shorten(written)}" ${problem}`);
    if (!known.includes(key)) throw refuse(`is no key here; ${remedyFor(key, known)}`);
    if (key in tidy) throw refuse('is given twice; remove one');
    if (key === 'title' || key === 'author' || key === 'tip') tidy[key] = value;
    else if ((key === 'block' || key === 'portal') && Array.isArray(value)) {
      tidy[key] = value.map((item: unknown, index) =>
        item && typeof item === 'object' && !Array.isArray(item)
          ? tidyTable(source, item, { table: key, index })
          : null,
      );
    } else tidy[key] = tidyNames(value);
  }
  return tidy;
}

function tidyNames(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(tidyNames);
  return typeof value === 'string' ? value.trim().toLowerCase().replace(/[ _–]/g, '-') : value;
}

function remedyFor(key: string, known: readonly string[]): string {
  if (Object.hasOwn(ENTRIES.level, key))
    return 'move it above the first [[block]], or start a new level with a line ---';
  for (const table of ['block', 'portal'] as const) {
    if (Object.hasOwn(ENTRIES[table], key)) return `it belongs under a line [[${table}]]`;
  }
  return `use one of ${known.join(', ')}`;
}
