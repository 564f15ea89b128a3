/** Splits text into one-character moves, skipping spaces and commas. `choice` lists the valid ones in the error. */
export function splitMoves(moves: string, allowed: string, choice: string): string[] {
  const stranger = new RegExp(`[^${allowed}\\s,]`, 'u').exec(moves);
  if (stranger) {
    throw new RangeError(`"${stranger[0]}" at position ${stranger.index + 1} is no move; use ${choice}`);
  }
  return moves.match(/\w/g) ?? [];
}

/** Like `splitMoves`, but accepts `letters` in either case and returns capitals. */
export function parseLetters(moves: string, letters: string, choice: string): string[] {
  return splitMoves(moves, letters + letters.toLowerCase(), choice).map((move) => move.toUpperCase());
}

/** Limits are integers, so a dot before three digits is a thousands separator. Spreadsheets add `.0` or `,00`. */
const LIMIT =
  /^\+?(\d{1,15}|[1-9]\d{0,2}([,. '’_])(?:\d{2,3}\2){0,3}\d{3})(?:[.,]00?)?(?: *(?:move|turn|step)s?)?\.?$/i;

/** Reads a number of moves as people write it: `1000`, `1,000`, `1 000`, `1.000` or `500 moves`. */
export function parseMoveCount(text: string): number | undefined {
  const digits = LIMIT.exec(text.normalize('NFKC'))?.[1];
  return digits === undefined ? undefined : Number(digits.replace(/\D/g, ''));
}
