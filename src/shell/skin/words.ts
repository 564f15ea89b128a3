import type { Language } from '../language.ts';
import type { Strings } from '../strings.ts';
import { skinStrings } from './strings.ts';

/** What a skin says in one language. */
export interface Words {
  readonly texts: Record<string, string>;
  /** What the diamond is called: one, and many. */
  diamond?: readonly [string, string];
}

const capital = (word: string) => word.replace(/^./u, (first) => first.toUpperCase());

function rename([one, many]: readonly [string, string], { strings }: Language, mode: string): Strings {
  const forms: Strings = { one, many, One: capital(one), Many: capital(many) };
  const texts: Record<string, string> = { [`${mode}.thing.diamond`]: one };
  for (const [key, english] of Object.entries(skinStrings)) {
    const text = strings[key] ?? english;
    texts[key.replace('renamed', mode)] = text.replace(/\[(one|many)]/gi, (_, form: string) => forms[form]!);
  }
  const basics = texts[`${mode}.lesson.basics`]!;
  // Classic may have no move limit, and its legend has a pronoun.
  return mode === 'classic' ? { ...texts, 'classic.goal': basics, 'classic.legend.diamond': basics } : texts;
}

/** The skin's texts in one language. Those of another never stand in, since ours are better than a mixture. */
export function textsIn(language: Language, all: ReadonlyMap<string, Words>): Strings {
  const [general, regional] = [all.get(language.tag.slice(0, 2)), all.get(language.tag)];
  const diamond = regional?.diamond ?? general?.diamond;
  return {
    ...(diamond && { ...rename(diamond, language, 'dig'), ...rename(diamond, language, 'classic') }),
    ...general?.texts,
    ...regional?.texts,
  };
}
