import { dateAt, EARLIEST_ZONE, FIRST_DAY, isDate, isTimeZone } from '../core/daily.ts';
import { isSeed, LEAST_MOVE_LIMIT, MAX_SEED_LENGTH, shorten } from '../core/limits.ts';
import { DIFFICULTIES, type Difficulty } from '../core/search.ts';
import { MODES, type Mode } from '../games/registry.ts';
import { EFFECTS } from '../stage/dimmer.ts';

const HIDEABLE = ['fullscreen', 'share', 'scores', 'hints', 'time'] as const;
export type Hideable = (typeof HIDEABLE)[number];
type Switch = 'on' | 'off';

interface Row<Value, Property = Value> {
  readonly fallback: Value;
  /** Describes the valid values, for the warning about an invalid one. */
  readonly expected: string;
  /** Returns undefined for an invalid value. */
  read(trimmed: string): Value | undefined;
  /** Converts the value for the property's getter, where the two differ. */
  toProperty?(value: Value): Property;
  /** Whether a change starts another game. */
  readonly restarts?: boolean;
  /** Whether a link to `embed.html` passes it on. */
  readonly shared?: boolean;
}

const GAME = { restarts: true, shared: true };

/** An empty value gives the default. */
function row<Value, Property = Value>(definition: Row<Value, Property>): Row<Value, Property> {
  return { ...definition, read: (text) => (text ? definition.read(text) : definition.fallback) };
}

function choice<Value extends string>(
  values: readonly Value[],
  fallback: Value,
  kind: object = GAME,
): Row<Value> {
  const read = (text: string) => values.find((value) => value === text.toLowerCase());
  return row({ ...kind, fallback, expected: `one of ${values.join(', ')}`, read });
}

function flag(name: string, fallback: boolean): Row<boolean> {
  const on = new RegExp(`^(|on|true|yes|1|${name})$`, 'i');
  const read = (text: string) =>
    on.test(text) ? true : /^(off|false|no|0)$/i.test(text) ? false : undefined;
  return { fallback, expected: 'on or off', read };
}

function toggle(name: string, fallback = true): Row<boolean, Switch> {
  return { ...flag(name, fallback), toProperty: (on) => (on ? 'on' : 'off') };
}

function address(of: string): Row<string | null> {
  const read = (text: string) => (webAddress(text, 'https://example.com') ? text : undefined);
  return row<string | null>({ fallback: null, expected: `the address of ${of}`, read });
}

function wholeNumber(text: string, least: number): number | undefined {
  return /^\+?\d{1,15}$/.test(text) && Number(text) >= least ? Number(text) : undefined;
}

/** Every attribute. A row also gives the element its property, and the manifest its description. */
const TABLE = {
  /** Any text; `daily` is one maze a day. Null is a random seed, which `state.seed` shows. */
  seed: row<string | null>({
    ...GAME,
    fallback: null,
    expected: `text of at most ${MAX_SEED_LENGTH} characters`,
    read: (text) => (isSeed(text) ? text : undefined),
  }),
  /** With `seed="daily"`, the day to show, as `YYYY-MM-DD`. Null is today. */
  date: row<string | null>({
    ...GAME,
    fallback: null,
    expected: 'a day that has begun, as YYYY-MM-DD',
    read: (text) => (isDate(text) && text <= dateAt(Date.now(), EARLIEST_ZONE) ? text : undefined),
  }),
  /** The daily's number 1, and where its calendar begins, as `YYYY-MM-DD`. */
  'first-day': row<string>({
    ...GAME,
    fallback: FIRST_DAY,
    expected: 'a date, as YYYY-MM-DD',
    read: (text) => (isDate(text) ? text : undefined),
  }),
  /** An IANA name, for the daily's midnight. Null is the visitor's. */
  'time-zone': row<string | null>({
    ...GAME,
    fallback: null,
    expected: 'a name such as Europe/Paris',
    read: (text) => (isTimeZone(text) ? text : undefined),
  }),
  /** A whole number from 2, or `none`. Null fits the limit to each level. */
  'move-limit': row<number | 'none' | null>({
    ...GAME,
    fallback: null,
    expected: `a whole number from ${LEAST_MOVE_LIMIT}, or none`,
    read: (text) => (/^none$/i.test(text) ? 'none' : wholeNumber(text, LEAST_MOVE_LIMIT)),
  }),
  /** On by default, and silent until the first gesture. The property reports a player's mute, and can undo it. */
  sound: toggle('sound'),
  /** Off by default. `sound="off"` silences it too. */
  music: toggle('music', false),
  /** The game. */
  mode: choice<Mode>(MODES, 'dig'),
  /** `auto`, the default, starts easy and rises. */
  difficulty: choice<Difficulty>(DIFFICULTIES, 'auto'),
  /** The level to start on. The one being played is `state.level`. */
  level: row<number>({
    ...GAME,
    fallback: 1,
    expected: 'a whole number from 1',
    read: (text) => wholeNumber(text, 1),
  }),
  /** The URL of a level file or pack or, with `seed="daily"`, of dated levels. A `<script type="text/plain">` child gives one inline. */
  src: row<string | null>({ restarts: true, fallback: null, expected: 'a URL', read: String }),
  /** A replay code to watch. */
  replay: row<string | null>({ restarts: true, fallback: null, expected: 'a replay code', read: String }),
  /** `off` removes undo and hints. */
  assist: { ...toggle('assist'), shared: true },
  /** `off` keeps nothing in the browser. Turning it on later saves what was played, and loads what was saved. */
  storage: toggle('storage'),
  /** Any text. Each value has its own progress, name and scores. Null is the browser's one player. */
  player: row<string | null>({ fallback: null, expected: 'any text', read: String }),
  /** Stops play. The property reports a player's pause, and can undo it. */
  paused: flag('paused', false),
  /** Any of `fullscreen share scores hints time`, separated by spaces. */
  hide: row<readonly Hideable[], string>({
    shared: true,
    fallback: [],
    expected: `any of ${HIDEABLE.join(', ')}, separated by spaces`,
    read(text) {
      const words: string[] = text.toLowerCase().match(/[^\s,]+/g) ?? [];
      const known = HIDEABLE.filter((name) => words.includes(name));
      return known.length === new Set(words).size ? known : undefined;
    },
    toProperty: (names) => names.join(' '),
  }),
  /** `auto` follows the page. */
  theme: choice<'dark' | 'light' | 'auto'>(['dark', 'light', 'auto'], 'dark', {}),
  /** The URL of a skin: a JSON file with the site's own pictures, sounds, colours and words. */
  skin: row<string | null>({ fallback: null, expected: 'a URL', read: String }),
  /** WebGL's lighting. `auto`, the default, drops it where frames are slow. */
  effects: choice<'auto' | 'on' | 'off'>(EFFECTS, 'auto', {}),
  /** `lazy` starts nothing until the widget is near the view. */
  loading: choice<'eager' | 'lazy'>(['eager', 'lazy'], 'eager', {}),
  /** The URL of the folder that holds the script's other files. Null is the script's own. */
  base: address('a folder'),
  /** The address that shared links lead to. Null is the page's own. */
  'share-url': address('a web page'),
};

type Table = typeof TABLE;
export type Attribute = keyof Table;
export const ATTRIBUTES = Object.keys(TABLE) as Attribute[];

/** The parsed values of the attributes. */
export type Settings = { readonly [Name in Attribute]: Table[Name]['fallback'] };

type CamelCase<Name> = Name extends `${infer Head}-${infer Tail}` ? `${Head}${Capitalize<Tail>}` : Name;
type Unset = null | undefined;

/** Properties whose setters accept more types than their getters return, which a mapped type cannot express. */
interface WideSetters {
  get seed(): string | null;
  set seed(value: string | number | Unset);
  get player(): string | null;
  set player(value: string | number | Unset);
  get firstDay(): string;
  set firstDay(value: string | Unset);
  get moveLimit(): number | 'none' | null;
  set moveLimit(value: number | string | Unset);
  get sound(): Switch;
  set sound(value: Switch | boolean | Unset);
  get music(): Switch;
  set music(value: Switch | boolean | Unset);
  get mode(): Mode;
  set mode(value: Mode | Unset);
  get difficulty(): Difficulty;
  set difficulty(value: Difficulty | Unset);
  get level(): number;
  set level(value: number | string | Unset);
  get src(): string | null;
  set src(value: string | URL | Unset);
  get skin(): string | null;
  set skin(value: string | URL | Unset);
  get replay(): string | null;
  set replay(value: string | Unset);
  get assist(): Switch;
  set assist(value: Switch | boolean | Unset);
  get storage(): Switch;
  set storage(value: Switch | boolean | Unset);
  get paused(): boolean;
  set paused(value: boolean | Unset);
  get hide(): string;
  set hide(value: string | Unset);
}

/** The element's property for each attribute. */
export type Properties = WideSetters & {
  -readonly [Name in Attribute as Exclude<CamelCase<Name>, keyof WideSetters>]: ReturnType<
    NonNullable<Table[Name]['toProperty']>
  >;
};

const rowOf = (name: Attribute): Row<unknown, unknown> => TABLE[name];

export const propertyOf = (name: Attribute): string =>
  name.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());

export const attributesThat = (has: 'restarts' | 'shared'): Attribute[] =>
  ATTRIBUTES.filter((name) => rowOf(name)[has]);

export function readAttribute<Name extends Attribute>(element: Element, name: Name): Settings[Name] {
  const text = element.getAttribute(name)?.trim();
  return ((text === undefined ? undefined : rowOf(name).read(text)) ??
    TABLE[name].fallback) as Settings[Name];
}

export function readSettings(element: Element): Settings {
  return Object.fromEntries(ATTRIBUTES.map((name) => [name, readAttribute(element, name)])) as Settings;
}

export function toProperty(name: Attribute, value: unknown): unknown {
  return rowOf(name).toProperty?.(value) ?? value;
}

/** As on the browser's own elements, setting a property sets its attribute. */
export function writeProperty(
  element: Element,
  name: Attribute,
  value: string | number | boolean | URL | Unset,
): void {
  const isFlag = TABLE[name].fallback === false && !rowOf(name).toProperty;
  if (isFlag && typeof value === 'boolean') value = value ? '' : null;
  if (value === null || value === undefined) element.removeAttribute(name);
  else element.setAttribute(name, String(value));
}

/** Says what is wrong with an attribute's value, if anything. */
export function complaintAbout(element: Element, name: Attribute): string | undefined {
  const text = element.getAttribute(name);
  if (text === null || rowOf(name).read(text.trim()) !== undefined) return undefined;
  return `${name}="${shorten(text, 40)}" makes no sense, so the default is used. Give ${TABLE[name].expected}.`;
}

/** Parses a URL. Undefined unless its scheme is `http`, `https` or `file`. */
export function webAddress(address: string, base: string): URL | undefined {
  const url = URL.canParse(address, base) ? new URL(address, base) : undefined;
  return url && /^(https?|file):$/.test(url.protocol) ? url : undefined;
}

/** Whether the page lets the player ask for hints. */
export const givesHints = ({ assist, hide }: Settings): boolean => assist && !hide.includes('hints');

export function courseOf(settings: Settings) {
  return { difficulty: settings.difficulty, moveLimit: settings['move-limit'], firstLevel: settings.level };
}
