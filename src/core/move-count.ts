/** A limit is whole, so a point before three digits groups thousands. Spreadsheets add `.0` or `,00`. */
const LIMIT =
  /^\+?(\d{1,15}|[1-9]\d{0,2}([,. '’_])(?:\d{2,3}\2){0,3}\d{3})(?:[.,]00?)?(?: *(?:move|turn|step)s?)?\.?$/i;

/** Reads a number of moves as people write it: `1000`, `1,000`, `1 000`, `1.000` or `500 moves`. */
export function parseMoveCount(text: string): number | undefined {
  const digits = LIMIT.exec(text.normalize('NFKC'))?.[1];
  return digits === undefined ? undefined : Number(digits.replace(/\D/g, ''));
}
