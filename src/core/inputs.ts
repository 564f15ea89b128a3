/**
 * The inputs of a real-time game, one bit each: four directions to move, the same four in lower case to aim,
 * and six buttons whose meaning each game defines.
 */
const LETTERS = ['U', 'D', 'L', 'R', 'u', 'd', 'l', 'r', 'A', 'B', 'E', 'F', 'H', 'M'] as const;

export type InputName = (typeof LETTERS)[number];

export const INPUT = Object.fromEntries(LETTERS.map((letter, at) => [letter, 1 << at])) as Readonly<
  Record<InputName, number>
>;

/** One input, held for some ticks. */
export interface Hold {
  readonly input: number;
  readonly ticks: number;
}

/** Reads inputs such as `R30 UR12 .5`: the letters held, or a dot for none, and for how many ticks. */
export function parseInputs(text: string): Hold[] {
  const holds: Hold[] = [];
  for (const { input, ticks } of eachHold(text)) extendInputs(holds, input, ticks);
  return holds;
}

/** A lazy `parseInputs`, which does not merge equal neighbours. */
export function* eachHold(text: string): Generator<Hold, void> {
  const compact = text.replace(/[\s,]/g, '');
  const pattern = new RegExp(`(\\.|[${LETTERS.join('')}]+)(\\d{1,7})(?!\\d)`, 'y');
  while (pattern.lastIndex < compact.length) {
    const at = pattern.lastIndex;
    const [, letters, ticks] = pattern.exec(compact) ?? [];
    if (letters === undefined) {
      throw new RangeError(
        `"${compact.slice(at, at + 10)}" is no input; give the letters held (${LETTERS.join(' ')}, or . for none) ` +
          'and a number of ticks, as in R30 UR12 .5',
      );
    }
    const input = LETTERS.reduce((bits, letter) => bits | (letters.includes(letter) ? INPUT[letter] : 0), 0);
    yield { input, ticks: Number(ticks) };
  }
}

export function formatInputs(holds: readonly Hold[]): string {
  const lettersOf = (input: number) => LETTERS.filter((letter) => input & INPUT[letter]).join('') || '.';
  return holds.map(({ input, ticks }) => `${lettersOf(input)}${ticks}`).join('');
}

/** Appends to `holds` in place, extending the last hold if its input is the same. */
export function extendInputs(holds: Hold[], input: number, ticks = 1): void {
  const last = holds.at(-1);
  if (last?.input === input) holds[holds.length - 1] = { input, ticks: last.ticks + ticks };
  else if (ticks > 0) holds.push({ input, ticks });
}

/** The input of each tick in turn. */
export function* eachTick(holds: readonly Hold[]): Generator<number, void> {
  for (const { input, ticks } of holds) for (let tick = 0; tick < ticks; tick++) yield input;
}

export function ticksIn(holds: readonly Hold[]): number {
  return holds.reduce((sum, { ticks }) => sum + ticks, 0);
}
