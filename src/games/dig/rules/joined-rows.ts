import { KNOWN_HEADER, MAX_BOARD_SIDE } from './level.ts';

/**
 * Whether the only line of a level is several that were joined, rather than one row such as `@ * X`.
 * `unbroken` says that the text has no line break even at its ends, which is how a minifier leaves it.
 */
export function isJoined(line: string, unbroken: boolean): boolean {
  const text = line.trim();
  if (!text.includes('@')) return false;
  // A header or a separator needs a line of its own, and no row shuts a gap in between two rocks.
  if (KNOWN_HEADER.test(text) || /\s---+\s|#\s+#/.test(text)) return true;
  const parts = text.split(/\s+/);
  if (parts.length === 1) return unbroken && foldsIntoWalls(text);

  // Whoever writes dots for empty squares does not also write spaces.
  const dotted = text.includes('.');
  const width = parts[0]!.length;
  const even = width > 1 && parts.every((part) => part.length === width);
  // The line break after the script's tag has become a space.
  if (unbroken && /^\s/.test(line)) return even || (dotted && parts.filter((part) => part[1]).length > 1);
  return dotted ? even : even && unbroken && width > 2 && parts.length > 2;
}

/** Whether rows of some width would have rock all round them. */
function foldsIntoWalls(text: string): boolean {
  for (let width = 3; text.startsWith('#'.repeat(width + 1)) && width <= MAX_BOARD_SIDE; width++) {
    if (new RegExp(`^#{${width}}(#.{${width - 2}}#)+#{${width}}$`).test(text)) return true;
  }
  return false;
}
