// The line of a screen that gives its move limit.
import { LevelError } from '../../../core/level-error.ts';
import { parseMoveCount } from '../../../core/moves.ts';
import { shorten } from '../../../core/limits.ts';
import { type Line } from '../../../core/text-file.ts';

const LIMIT_LABEL = /^(max(imum)?[ _-]?)?(moves?|time|turns|steps|limit)([ _-]?(limit|allowed))? *[:=]? */i;
const NO_LIMIT = /^(none|no limit|unlimited|-\d+|\d{16,}|)$/i;

export const isLimit = ({ text }: Line): boolean =>
  parseMoveCount(text.trim().replace(LIMIT_LABEL, '').replace(/^-/, '')) !== undefined;

/** Null is no limit. A line that was meant as a limit, but gives no whole number, is a `LevelError`. */
export function readLimit(line: Line | undefined, warn: (doubt: LevelError) => void): number | null {
  if (!line) return null;
  const written = line.text.trim();
  const value = written.replace(LIMIT_LABEL, '');
  if (NO_LIMIT.test(value)) return null;
  const count = parseMoveCount(value);
  if (count !== undefined) return count || null;

  const error = (problem: string) =>
    new LevelError(
      'bad-header',
      line.number,
      1,
      `"${shorten(written)}" ${problem}; write a whole number alone`,
    );
  // Wanderer itself reads the number and skips any remark after it.
  const [, number = '', remark = ''] = /^(.{0,24}?\d)(\s*[#;(]|,?\s+[^\d\s])/.exec(value) ?? [];
  const remarked = NO_LIMIT.test(number) && number ? 0 : parseMoveCount(number);
  if (remarked === undefined && /^[+-]?[\d.]/.test(value)) throw error('is no move limit');
  if (remarked === undefined) warn(error('is no move limit, so the screen has none'));
  else if (/\p{L}/u.test(remark)) warn(error(`is read as ${remarked} moves`));
  return remarked === undefined || remarked === 0 ? null : remarked;
}
