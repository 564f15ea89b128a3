// Reads a skin. A part that is wrong is reported and left out, and the rest is used.
import { shorten } from '../../core/limits.ts';
import type { Recipe } from '../../core/synth/synth.ts';
import { oneLine } from '../../core/text-file.ts';
import { MODES } from '../../games/registry.ts';
import { LANGUAGES, unknownKeys, type Language } from '../language.ts';
import { DEFAULT_GAME, loadPages, type Game } from '../registry.ts';
import { shellStrings, type Strings } from '../strings.ts';
import { dresser } from './dress.ts';
import { fetchFile, isRecord, NO_OBJECT, parseSkin, refuse, type Fetching } from './files.ts';
import { blankCanvas, type Colours } from './ground.ts';
import { COLOURS, FRAME_COLOURS, SPRITES } from './names.ts';
import { loadPicture, loadSheet, type Pictures } from './pictures.ts';
import { loadSound, recipesOf, SOUNDS } from './sounds.ts';
import { textsIn, type Words } from './words.ts';

/** The game waits for the skin's file and pictures, for this long in all. It does not wait for sounds. */
const WAIT_MS = 8000;
const SOUNDS_WAIT_MS = 20_000;
const MOST_PROBLEMS = 20;
const LONGEST = { name: 60, emoji: 16, word: 40, text: 300 };

const PARTS = ['name', 'emoji', 'sprites', 'sounds', 'colours', 'strings'];

export interface Skin {
  /** Sets the frame's colours, so that the page's own rules for the element outrank them. */
  readonly css: string;
  /** What plays in place of a recipe. It fills up as the files arrive. */
  readonly sounds: ReadonlyMap<Recipe, AudioBuffer>;
  dress(game: Game): Game;
  strings(language: Language): Strings;
}

function textOf(value: unknown, longest: number): string {
  const text = typeof value === 'string' && value.length <= longest && oneLine(value).trim();
  return text || refuse(`must be text of 1 to ${longest} characters`);
}

/** Any opaque CSS colour in sRGB, as `#rrggbb`. */
function colourOf(value: unknown): string {
  const context = blankCanvas({ width: 0, height: 0 });
  context.fillStyle = 'transparent';
  context.fillStyle = String(value);
  return /^#\w{6}$/.exec(context.fillStyle)?.[0] ?? refuse('must be a solid colour, such as "#6f4e37"');
}

function diamondOf(value: unknown, language: string): [string, string] {
  // Japanese has no plural.
  const forms: unknown = typeof value === 'string' && language === 'ja' ? [value, value] : value;
  if (!Array.isArray(forms) || forms.length !== 2) refuse('must give one and many, as ["bean", "beans"]');
  return [textOf(forms[0], LONGEST.word), textOf(forms[1], LONGEST.word)];
}

async function checkKey(key: string): Promise<void> {
  if (await unknownKeys([key], [shellStrings, DEFAULT_GAME.strings], loadPages))
    refuse('is no text of the game');
}

/** `report` is given a sentence for each part that is wrong. Never rejects. */
export async function loadSkin(
  address: string,
  signal: AbortSignal,
  report: (message: string) => void,
): Promise<Skin> {
  const pictures: Pictures = {};
  const colours: Colours = {};
  const sounds = new Map<Recipe, AudioBuffer>();
  const words = new Map<string, Words>();
  const titles: Partial<Record<string, string>> = {};
  const within = (ms: number) => AbortSignal.any([signal, AbortSignal.timeout(ms)]);
  let fetching: Fetching = { base: document.baseURI, signal: within(WAIT_MS) };
  let problems = 0;

  async function attempt(part: string, value: unknown, read: () => unknown): Promise<void> {
    try {
      await read();
    } catch (error) {
      const given = isRecord(value) ? value.src : value;
      const quoted =
        typeof given === 'string' && !/^(data|blob):/.test(given) ? ` ("${shorten(given, 80)}")` : '';
      if (!signal.aborted && problems++ < MOST_PROBLEMS)
        report(`The skin's ${shorten(part, 80)}${quoted} ${(error as Error).message}.`);
    }
  }

  /** Reads each entry of an object, whose name must be among the `known` ones if those are given. */
  function each(
    path: string,
    entries: unknown,
    known: readonly string[] | undefined,
    read: (name: string, value: unknown) => unknown,
  ) {
    if (!isRecord(entries)) refuse(NO_OBJECT);
    return Promise.all(
      Object.entries(entries).map(([name, value]) =>
        attempt(path + name, value, () =>
          known && !known.includes(name) ? refuse(`is unknown. Use ${known.join(', ')}`) : read(name, value),
        ),
      ),
    );
  }

  function readWords(tag: string, entries: unknown) {
    const language = /^([a-z]{2})(-[a-z]{2})?$/i.exec(tag)?.[1]?.toLowerCase() ?? '';
    if (!LANGUAGES.includes(language)) refuse(`is no language. Put texts under ${LANGUAGES.join(', ')}`);
    const own: Words = { texts: {} };
    words.set(tag.toLowerCase(), own);
    return each(`strings.${tag}.`, entries, undefined, (key, value) => {
      if (key === 'diamond') return (own.diamond = diamondOf(value, language));
      own.texts[key] = textOf(value, LONGEST.text);
      // The check may fetch a file, which the game need not wait for.
      return void attempt(`strings.${tag}.${key}`, undefined, () => checkKey(key));
    });
  }

  function readPart(part: string, value: unknown) {
    const path = `${part}.`;
    if (part === 'name' || part === 'emoji') return (titles[part] = textOf(value, LONGEST[part]));
    if (part === 'strings') return each(path, value, undefined, readWords);
    if (part === 'colours') return each(path, value, COLOURS, (name, it) => (colours[name] = colourOf(it)));
    if (part === 'sounds') {
      const later = { ...fetching, signal: within(SOUNDS_WAIT_MS) };
      return void each(path, value, SOUNDS, async (name, file) => {
        const sound = await loadSound(file, later);
        for (const recipe of recipesOf(name)) sounds.set(recipe, sound);
      });
    }
    if (typeof value === 'string')
      return loadSheet(value, fetching).then((all) => Object.assign(pictures, all));
    return each(path, value, SPRITES, async (name, it) => (pictures[name] = await loadPicture(it, fetching)));
  }

  await attempt('file', address, async () => {
    const { bytes, url } = await fetchFile(address, fetching);
    fetching = { ...fetching, base: url };
    await each('', parseSkin(bytes), PARTS, readPart);
  });

  const { name, emoji } = titles;
  const names = name ? Object.fromEntries(MODES.map((mode) => [`${mode}.name`, name])) : {};
  const declarations = FRAME_COLOURS.map((key) => (colours[key] ? `--maze-dig-${key}:${colours[key]};` : ''));
  return {
    css: `:host{${declarations.join('')}}`,
    sounds,
    dress: dresser(colours, pictures, emoji),
    strings: (language) => ({ ...names, ...textsIn(language, words) }),
  };
}
