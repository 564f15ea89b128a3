import { parse, TomlError } from 'smol-toml';
import { restoreAmpersands } from '../../../core/garbled.ts';
import { LevelError, type LevelErrorCode } from '../../../core/level-error.ts';
import { parseMoveCount } from '../../../core/moves.ts';
import type { Line } from '../../../core/text-file.ts';
import { REMEDIES } from './schema.ts';

/** Where an error points: a key, a table or both. With neither, it is the level as a whole. */
export interface Place {
  readonly table?: 'block' | 'portal';
  readonly index?: number;
  readonly key?: string;
}

export const HEADING = /^\s*\[\[\s*(block|portal)\s*\]\]/i;
const KEY = /^(\s*)["']?([^\s="'#]+)["']?\s*=/;
/** Curly quotes round a value, as blog editors make them. Any inside a properly quoted string are left alone. */
const CURLED = /([=[,]\s*)[“”„‘’‚«″](.*?)[“”‘’»″](?=\s*([,\]}#]|$))/g;

/** Move counts are parsed separately, since TOML would read 1.000 as 1 and refuse 1,000. */
const MOVES = /^(\s*["']?(?:moves|par)["']?\s*=\s*)["'“]?([^"”#]{1,40}?)["'”]?\s*(#.*)?$/i;

/** A date is read as text, since TOML's parser would take 30 February for a day in March. */
const BARE_DATE = /^(\s*["']?date["']?\s*=\s*)(\d[^\s"\\#]*)/i;

function straighten(line: string): string {
  const text = line.replace(BARE_DATE, '$1"$2"');
  const [, key, value = ''] = (text.length <= 1000 && MOVES.exec(text)) || [];
  const moves = parseMoveCount(value);
  if (key && moves !== undefined) return `${key}${moves}`;
  if (/^[^=]*=\s*["']/.test(text) || text.length > 1000) return text;
  return text
    .replace(CURLED, (_, lead: string, words: string) => lead + JSON.stringify(words))
    .replace(HEADING, (heading) => heading.toLowerCase())
    .replace(/=\s*(true|false)\b/gi, (flag) => flag.toLowerCase());
}

/** The lines of one level. The TOML parser keeps no positions, so errors find their line here. */
export class Source {
  readonly #lines: readonly Line[];

  constructor(lines: readonly Line[]) {
    this.#lines = lines;
  }

  read(): Record<string, unknown> {
    try {
      return parse(this.#lines.map(({ text }) => straighten(restoreAmpersands(text))).join('\n'), {
        maxDepth: 8,
      });
    } catch (error) {
      if (!(error instanceof TomlError)) throw error;
      const { text, number } = this.#lines[error.line - 1] ?? this.#lines.at(-1)!;
      const reason = /: (.*)/.exec(error.message)?.[1] ?? 'unreadable';
      const key = KEY.exec(text)?.[2]?.toLowerCase() ?? '';
      const remedy = reason.includes('redefine')
        ? 'give each key once, and open each block with a line [[block]]'
        : Object.hasOwn(REMEDIES, key)
          ? REMEDIES[key]!
          : 'write one key = value to a line, with text in double quotes';
      throw new LevelError('bad-toml', number, error.column, `this is not TOML (${reason}); ${remedy}`);
    }
  }

  error(code: LevelErrorCode, place: Place, problem: string): LevelError {
    const { text, number } = this.#find(place);
    const subject = place.table ? `${place.table} ${place.index! + 1}: ` : '';
    return new LevelError(code, number, text.search(/\S/) + 1, subject + problem);
  }

  #find({ table, index = 0, key }: Place): Line {
    const lines = this.#lines;
    const heading = lines.filter(({ text }) => table && HEADING.exec(text)?.[1]?.toLowerCase() === table)[
      index
    ];
    // Tables that are written inline have no heading.
    if (table && !heading) return this.#find({ key: table });
    const after = heading ? lines.slice(lines.indexOf(heading) + 1) : lines;
    const end = after.findIndex(({ text }) => HEADING.test(text));
    const names = ({ text }: Line) =>
      key !== undefined &&
      (KEY.exec(text)?.[2] ?? /^\s*\[+\s*([^\s\]]+)/.exec(text)?.[1])?.toLowerCase() === key;
    return (heading && end >= 0 ? after.slice(0, end) : after).find(names) ?? heading ?? lines[0]!;
  }
}
