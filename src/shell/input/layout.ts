// What is printed on the visitor's keys, so that the help can name those that work.

/** By code. Chromium tells all of them, and elsewhere they are learnt as they are pressed. */
const printed = new Map<string, string>();

/** For a shortcut whose letter lies where the player moves, as Z does on AZERTY. */
const SECOND_CHOICES: Readonly<Record<string, string>> = { Z: 'U', E: 'Q', R: 'T' };

export async function askForLayout(): Promise<void> {
  const { keyboard } = navigator as { keyboard?: { getLayoutMap(): Promise<Map<string, string>> } };
  // An iframe may not ask.
  const layout = await keyboard?.getLayoutMap().catch(() => undefined);
  layout?.forEach((key, code) => learnKey({ code, key }));
}

export function learnKey({ code, key }: Pick<KeyboardEvent, 'code' | 'key'>): void {
  // A keyboard in another script has the Latin letters too, where they usually are.
  if (!code.startsWith('Key') || !/^[!-ÿ]$/.test(key)) return;
  printed.set(code, key.toUpperCase());
  if (/^(Wz|Zw|Aq|Qa)$/i.test(code.slice(3) + key)) printed.set('KeyW', 'Z').set('KeyA', 'Q');
}

/** The keys that are where these letters are on QWERTY. */
export function keysAt(letters: string): string {
  return letters.replace(/./g, (letter) => printed.get(`Key${letter}`) ?? letter);
}

/** The key for the shortcut of this letter, if any is free. Z is named only where it is known to work. */
export function keyFor(letter: string): string | undefined {
  const moves = keysAt('WASD') + (printed.size > 0 ? '' : 'Z');
  return [letter, SECOND_CHOICES[letter]].find((key) => key && !moves.includes(key));
}
