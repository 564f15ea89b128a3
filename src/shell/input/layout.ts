// What is printed on the visitor's keys, so that the help can name those that work.

/** Key labels by `code`. Chromium reports the whole layout; elsewhere keys are learnt as they are pressed. */
const printed = new Map<string, string>();

export async function askForLayout(): Promise<void> {
  const { keyboard } = navigator as { keyboard?: { getLayoutMap(): Promise<Map<string, string>> } };
  // This can be forbidden in an iframe.
  const layout = await keyboard?.getLayoutMap().catch(() => undefined);
  layout?.forEach((key, code) => learnKey({ code, key }));
}

export function learnKey({ code, key }: Pick<KeyboardEvent, 'code' | 'key'>): void {
  // Skip non-Latin letters: such keyboards also have the QWERTY ones printed on them.
  if (!code.startsWith('Key') || !/^[!-ÿ]$/.test(key)) return;
  printed.set(code, key.toUpperCase());
  if (/^(Wz|Zw|Aq|Qa)$/i.test(code.slice(3) + key)) printed.set('KeyW', 'Z').set('KeyA', 'Q');
}

/** Maps QWERTY letters to the labels of the same physical keys in the visitor's layout. */
export function keysAt(letters: string): string {
  return letters.replace(/./g, (letter) => printed.get(`Key${letter}`) ?? letter);
}

export const knowsLayout = (): boolean => printed.size > 0;
