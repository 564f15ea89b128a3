// The browser build loads this on demand, as maze-dig-game-encoding.js, since few levels need it.
import { analyse } from 'chardet';

/**
 * The encoding of text that has no byte order mark. A level has too few words to tell one Latin
 * alphabet from another, so the choice is between the two that level files may use.
 */
export function detectEncoding(bytes: Uint8Array): string {
  const best = analyse(bytes).find(({ name }) => ['UTF-8', 'ISO-8859-1', 'windows-1252'].includes(name));
  return best?.name ?? 'windows-1252';
}
