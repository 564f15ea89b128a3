import { MAX_BOARD_SIDE } from './board.ts';
import { KNOWN_HEADER } from './level.ts';

/**
 * Whether a one-line level is really several rows whose line breaks were lost, not one row such as `@ * X`.
 * `unbroken` means that the text has no line break even at its ends, which is how a minifier leaves it.
 */
export function isJoined(line: string, unbroken: boolean): boolean {
  const text = line.trim();
  if (!text.includes('@')) return false;
  // Headers and separators need their own lines, and a space between two rocks is most likely a lost line break.
  if (KNOWN_HEADER.test(text) || /\s---+\s|#\s+#/.test(text)) return true;
  const parts = text.split(/\s+/);
  if (parts.length === 1) return unbroken && foldsIntoWalls(text);

  // An author who writes dots for empty squares would not also use spaces.
  const dotted = text.includes('.');
  const width = parts[0]!.length;
  const even = width > 1 && parts.every((part) => part.length === width);
  // A leading space is what a minifier leaves of the line break after the `<script>` tag.
  if (unbroken && /^\s/.test(line)) return even || (dotted && parts.filter((part) => part[1]).length > 1);
  return dotted ? even : even && unbroken && width > 2 && parts.length > 2;
}

/** Whether the text can be split into rows of equal width with a border of rock all round. */
function foldsIntoWalls(text: string): boolean {
  for (let width = 3; text.startsWith('#'.repeat(width + 1)) && width <= MAX_BOARD_SIDE; width++) {
    if (new RegExp(`^#{${width}}(#.{${width - 2}}#)+#{${width}}$`).test(text)) return true;
  }
  return false;
}
