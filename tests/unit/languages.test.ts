import { readdirSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { readGlyphs } from '../../scripts/art/glyphs.ts';
import { strings as english } from '../../src/languages/en/strings.ts';
import { MODES } from '../../src/games/registry.ts';
import { createTranslate } from '../../src/shell/strings.ts';

const LANGUAGES = readdirSync('src/languages').filter((name) => name !== 'en');
/** A new mode may wait for its translations. */
const TRANSLATED = ['dig', 'slide', 'classic', 'dodge', 'quest'];
const untranslated = MODES.filter((mode) => !TRANSLATED.includes(mode));
const required = Object.keys(english).filter(
  (key) => !untranslated.some((mode) => key.split('.').includes(mode)),
);
const glyphs = readGlyphs();

const placeholdersOf = (text: string) => [...new Set(text.match(/\{\w+\}/g))].sort();
const singular = (key: string) => (key in english ? key : key.replace(/\.(one|few|many)$/, ''));

describe.each(LANGUAGES)('%s', async (language) => {
  const { strings } = await import(`../../src/languages/${language}/strings.ts`);

  it('has every key and no other, each with the same placeholders', () => {
    expect(required.filter((key) => !strings[key])).toEqual([]);
    for (const [key, text] of Object.entries(strings))
      expect([key, placeholdersOf(text)]).toEqual([key, placeholdersOf(english[singular(key)])]);
  });

  // Japanese is set in the system's font throughout.
  it.runIf(language !== 'ja')('needs no letter that the pixel font lacks', () => {
    const letters = new Set(Object.values(strings).join('').replace(/\s/g, ''));
    expect([...letters].filter((letter) => !glyphs.has(letter))).toEqual([]);
  });
});

it('a text has its plural form and its numbers as the language writes them', () => {
  const text = createTranslate(
    () => [{ n: '{count} ruchów', 'n.one': '1 ruch', 'n.few': '{count} ruchy' }],
    () => 'pl',
  );
  expect([1, 22, 25, 12_345].map((count) => text('n', { count }))).toEqual([
    '1 ruch',
    '22 ruchy',
    '25 ruchów',
    '12\u00a0345 ruchów',
  ]);
});

it("a mode's own form of a text outranks the shell's, and a page's text outranks both", () => {
  const tables = [{ 'menu.dodge': 'Options' }, { menu: 'Menu' }];
  const menuOf = (mode, own = {}) =>
    createTranslate(
      () => [own, ...tables],
      undefined,
      () => mode,
    )('menu');
  expect([menuOf('dodge'), menuOf('dig'), menuOf('dodge', { menu: 'More' })]).toEqual([
    'Options',
    'Menu',
    'More',
  ]);
});
