// Detects damage done to an inline level by Markdown, blog editors and minifiers. Most of it cannot be repaired:
// Markdown drops backslashes and indentation, and a minifier's space may have been a square or a line break.
import { LevelError, type LevelErrorCode } from './level-error.ts';
import type { Line } from './text-file.ts';

/** The tags that Markdown and WordPress put where a blank line was. */
const BLOCK_TAG = /<\/?(p|pre|h[1-6r]|blockquote|[ou]l)( ?\/)?>/i;
const INLINE_TAG = /<\/?(br|em|strong|code|del|li|div|span)( ?\/)?>/i;
const ENTITY = /&(#\d{2,5}|#x[\da-f]{2,4}|[a-z]{2,6});/i;
const USE_SRC = 'load the level from a file with src';

/** The error for a line that holds HTML or Markdown, if it does. */
export function markupError(
  code: LevelErrorCode,
  { text, number }: Line,
  blankLineRemedy = 'remove its blank lines',
): LevelError | undefined {
  if (/^\s*```/.test(text))
    return new LevelError(code, number, 1, 'this line is a Markdown code fence; remove it and its partner');
  const block = BLOCK_TAG.exec(text);
  const tag = block ?? INLINE_TAG.exec(text);
  const found = tag ?? ENTITY.exec(text);
  if (!found) return undefined;
  const damage = block
    ? `broke this level at a blank line and added ${found[0]}`
    : `put ${found[0]} in this level`;
  const remedy = block ? blankLineRemedy : tag ? 'remove the HTML tags' : 'write the characters as they are';
  const problem = `Markdown or a blog editor such as WordPress ${damage}; ${remedy}, or ${USE_SRC}`;
  return new LevelError(code, number, found.index + 1, problem);
}

/** WordPress escapes every `&`, even inside a script element, where no browser turns it back. */
export const restoreAmpersands = (text: string): string => text.replaceAll('&#038;', '&');

/** The file's only non-blank line, or undefined if it has several or none. */
export function soleLine(lines: readonly Line[]): Line | undefined {
  const [first, second] = lines.filter(({ text }) => text !== '');
  return second ? undefined : first;
}

export function lostLineBreaks({ number }: Line, otherwise = ''): LevelError {
  const problem = `this level's line breaks were lost, as happens when a page is minified; put them back, or ${USE_SRC}`;
  return new LevelError('no-line-breaks', number, 1, problem + otherwise);
}
