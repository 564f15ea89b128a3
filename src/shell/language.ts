import type { Strings } from './strings.ts';

const FILES = import.meta.glob<Strings>('../languages/*/strings.ts', { import: 'strings' });

const fileOf = (language: string) => FILES[`../languages/${language}/strings.ts`];

export const LANGUAGES = Object.keys(FILES).map((path) => path.split('/')[2]!);

/** Every language has the same keys. A mode that is not translated yet shows in English. */
export type StringKey = keyof typeof import('../languages/es/strings.ts').strings;

export interface Language {
  /** As the page wrote it, such as `pt-BR`. */
  readonly tag: string;
  readonly strings: Strings;
}

export const ENGLISH: Language = { tag: 'en', strings: {} };

/** Falls back to English if there is no such translation, or it fails to load. */
export async function loadLanguage(
  lang: string,
  failed: (error: unknown) => undefined = warn,
): Promise<Language> {
  const [tag = '', language = ''] =
    /^([a-z]{2})\b(-[a-z]{2}\b)?/.exec(lang.trim().toLowerCase().replace('_', '-')) ?? [];
  const strings = language === 'en' ? {} : await fileOf(language)?.().catch(failed);
  return strings ? { tag, strings } : ENGLISH;
}

type LoadPages = () => Promise<{ strings: Strings }>;

/** The keys that no mode has, with commas between. The full English table is fetched only if a key is not in the `known` ones. */
export async function unknownKeys(
  keys: readonly string[],
  known: readonly Strings[],
  loadPages: LoadPages,
): Promise<string> {
  const strangersTo = (tables: readonly Strings[]) =>
    keys.filter((key) => !tables.some((table) => key.replace(/\.(one|few|many)$/, '') in table)).join(', ');
  // The pages' texts come first, since the one-file script holds them.
  if (strangersTo(known)) known = [...known, (await loadPages().catch(warn))?.strings ?? {}];
  return strangersTo(known) && strangersTo([...known, (await fileOf('en')!().catch(warn)) ?? {}]);
}

export async function checkKeys(
  given: Strings,
  known: readonly Strings[],
  loadPages: LoadPages,
): Promise<void> {
  const strangers = await unknownKeys(Object.keys(given), known, loadPages);
  if (strangers) warn(new Error(`strings has no key ${strangers}`));
}

function warn(error: unknown): undefined {
  console.warn(`<maze-dig-game>: ${(error as Error).message}.`);
}
