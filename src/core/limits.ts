export const MAX_FILE_BYTES = 1024 * 1024;
export const MAX_PACK_LEVELS = 500;
export const MAX_SEED_LENGTH = 256;
export const MAX_NAME_LENGTH = 24;
export const MAX_TIP_LENGTH = 300;
export const LEAST_MOVE_LIMIT = 2;
/** The most that a level file's `moves` can say. */
export const MAX_MOVE_LIMIT = 999_999_999_999_999;

/** Length is counted in code points, so an emoji counts as one. */
export function isSeed(text: string): boolean {
  const { length } = Array.from(text.trim());
  return length > 0 && length <= MAX_SEED_LENGTH;
}

/** Truncates text for quoting in a message. */
export const shorten = (text: string, most = 24): string =>
  text.length > most ? `${text.slice(0, most)}…` : text;
