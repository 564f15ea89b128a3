import type { Line } from './text-file.ts';

export type FileKind = 'slide' | 'classic' | 'html' | 'rich-text' | 'binary';

const WANDERER_ROWS = 16;
const WANDERER_COLUMNS = 40;

/** Recognises files that are often given to the wrong reader, so that an error can say what they are. */
export function guessFileKind(lines: readonly Line[]): FileKind | undefined {
  const some = (pattern: RegExp) => lines.some((line) => pattern.test(line.text));
  const opening = lines.find((line) => line.text !== '')?.text.trimStart() ?? '';
  if (lines.some((line) => line.text.includes('\0'))) return 'binary';
  if (opening.startsWith('{\\rtf')) return 'rich-text';
  if (/^<(!doctype|!--|\?xml|[a-z][a-z0-9]{2,}[\s>]|(p|h1)[\s>])/i.test(opening)) return 'html';
  if (some(/^\s*(\[\[\s*(block|portal)\s*\]\]|dimension\s*=)/i)) return 'slide';
  if (isWandererScreen(lines)) return 'classic';
  return undefined;
}

function isWandererScreen(lines: readonly Line[]): boolean {
  const widths = lines.slice(0, WANDERER_ROWS).map((line) => line.text.length);
  const rest = lines.slice(WANDERER_ROWS).filter((line) => line.text !== '');
  // A title and perhaps a move limit follow the rows.
  return (
    rest.length >= 1 &&
    rest.length <= 2 &&
    /^-?\d*$/.test(rest[1]?.text.trim() ?? '') &&
    Math.max(...widths) === WANDERER_COLUMNS
  );
}
