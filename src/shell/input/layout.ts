// What is printed on the visitor's keys, so that the help can name those that work.

/** By code. Chromium tells all of them, and elsewhere they are learnt as they are pressed. */
const printed = new Map<string, string>();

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

export const knowsLayout = (): boolean => printed.size > 0;
