/** Reads moves that are single `letters`, in either case, skipping spaces and commas. `choice` lists them for people. */
export function parseLetters(moves: string, letters: string, choice: string): string[] {
  const stranger = new RegExp(`[^${letters}\\s,]`, 'iu').exec(moves);
  if (stranger) {
    throw new RangeError(`"${stranger[0]}" at position ${stranger.index + 1} is no move; use ${choice}`);
  }
  return moves.toUpperCase().match(/[A-Z]/g) ?? [];
}
