/** Reads moves that are single characters, skipping spaces and commas. `choice` lists the `allowed` for people. */
export function splitMoves(moves: string, allowed: string, choice: string): string[] {
  const stranger = new RegExp(`[^${allowed}\\s,]`, 'u').exec(moves);
  if (stranger) {
    throw new RangeError(`"${stranger[0]}" at position ${stranger.index + 1} is no move; use ${choice}`);
  }
  return moves.match(/\w/g) ?? [];
}

/** The same, for capital `letters` that may be written in either case. */
export function parseLetters(moves: string, letters: string, choice: string): string[] {
  return splitMoves(moves, letters + letters.toLowerCase(), choice).map((move) => move.toUpperCase());
}
