import { isSeed, LEAST_MOVE_LIMIT, MAX_SEED_LENGTH } from '../core/limits.ts';
import { DIFFICULTIES, type Difficulty } from '../core/search.ts';
import { shorten } from '../core/text-file.ts';
import { ATTRIBUTES, type Attribute, type Mode } from './attribute-names.ts';
import { MODES } from './registry.ts';

const HIDEABLE = ['fullscreen', 'share', 'scores'] as const;
export type Hideable = (typeof HIDEABLE)[number];

/** The attributes, understood. */
export interface Settings {
  readonly seed: string | null;
  /** Null fits the limit to each level. */
  readonly 'move-limit': number | 'none' | null;
  readonly sound: boolean;
  readonly mode: Mode;
  readonly difficulty: Difficulty;
  readonly level: number;
  readonly src: string | null;
  readonly replay: string | null;
  readonly assist: boolean;
  readonly storage: boolean;
  readonly paused: boolean;
  readonly hide: readonly Hideable[];
  readonly 'share-url': string | null;
}

interface Reader<Value> {
  readonly fallback: Value;
  readonly expected: string;
  /** Gives undefined for a value that makes no sense. */
  read(trimmed: string): Value | undefined;
}

function choice<Value extends string>(values: readonly Value[], fallback: Value): Reader<Value> {
  return {
    fallback,
    expected: `one of ${values.join(', ')}`,
    read: (text) => (text ? values.find((value) => value === text.toLowerCase()) : fallback),
  };
}

function toggle(name: string, fallback: boolean): Reader<boolean> {
  const on = new RegExp(`^(|on|true|yes|1|${name})$`, 'i');
  return {
    fallback,
    expected: 'on or off',
    read: (text) => (on.test(text) ? true : /^(off|false|no|0)$/i.test(text) ? false : undefined),
  };
}

function wholeNumber(text: string, least: number): number | undefined {
  return /^\+?\d{1,15}$/.test(text) && Number(text) >= least ? Number(text) : undefined;
}

const READERS: { readonly [Name in Attribute]: Reader<Settings[Name]> } = {
  seed: {
    fallback: null,
    expected: `text of at most ${MAX_SEED_LENGTH} characters`,
    read: (text) => (!text ? null : isSeed(text) ? text : undefined),
  },
  'move-limit': {
    fallback: null,
    expected: `a whole number from ${LEAST_MOVE_LIMIT}, or none`,
    read: (text) => (!text ? null : /^none$/i.test(text) ? 'none' : wholeNumber(text, LEAST_MOVE_LIMIT)),
  },
  sound: toggle('sound', true),
  mode: choice(MODES, 'dig'),
  difficulty: choice(DIFFICULTIES, 'auto'),
  level: {
    fallback: 1,
    expected: 'a whole number from 1',
    read: (text) => (text ? wholeNumber(text, 1) : 1),
  },
  src: { fallback: null, expected: 'a URL', read: (text) => text || null },
  replay: { fallback: null, expected: 'a replay code', read: (text) => text || null },
  assist: toggle('assist', true),
  storage: toggle('storage', true),
  paused: toggle('paused', false),
  hide: {
    fallback: [],
    expected: `any of ${HIDEABLE.join(', ')}, separated by spaces`,
    read(text) {
      const words: string[] = text.toLowerCase().match(/[^\s,]+/g) ?? [];
      const known = HIDEABLE.filter((name) => words.includes(name));
      return known.length === new Set(words).size ? known : undefined;
    },
  },
  'share-url': {
    fallback: null,
    expected: 'the address of a web page',
    read(text) {
      const base = 'https://example.com';
      if (!text) return null;
      return URL.canParse(text, base) && /^(https?|file):$/.test(new URL(text, base).protocol)
        ? text
        : undefined;
    },
  },
};

export function readAttribute<Name extends Attribute>(name: Name, text: string | null): Settings[Name] {
  const reader: Reader<Settings[Name]> = READERS[name];
  return (text === null ? undefined : reader.read(text.trim())) ?? reader.fallback;
}

export function readSettings(element: Element): Settings {
  const entries = ATTRIBUTES.map((name) => [name, readAttribute(name, element.getAttribute(name))]);
  return Object.fromEntries(entries) as Settings;
}

/** Says what is wrong with an attribute's value, if anything. */
export function complaintAbout(name: Attribute, text: string | null): string | undefined {
  if (text === null || READERS[name].read(text.trim()) !== undefined) return undefined;
  return `${name}="${shorten(text, 40)}" makes no sense, so the default is used. Give ${READERS[name].expected}.`;
}
