import { dateAt, isDate, isTimeZone } from '../core/daily.ts';
import type { TurnEngine } from '../core/engine.ts';
import { WrongMode } from '../core/level-error.ts';
import { isSeed, LEAST_MOVE_LIMIT, MAX_FILE_BYTES, MAX_SEED_LENGTH } from '../core/limits.ts';
import type { LevelText } from '../core/rules.ts';
import { DIFFICULTIES, type Difficulty } from '../core/search.ts';
import { fileTooLarge } from '../core/text-file.ts';
import { ENGINES, TICK_ENGINES } from '../games/engines.ts';
import { Misuse, readText, type Outcome, type Progress } from './terminal.ts';

export interface Call {
  readonly options: Readonly<Record<string, string | undefined>>;
  readonly operands: readonly string[];
  readonly progress: Progress;
}

export interface Command {
  readonly summary: string;
  readonly operands: string;
  /** The placeholder of each one's value, then what it means. A switch has no placeholder. */
  readonly options: Readonly<Record<string, readonly [value: string | null, meaning: string]>>;
  /** What the help says below the options. */
  readonly note?: string;
  readonly exits: string;
  run(call: Call): Promise<Outcome>;
}

const MODES = [...ENGINES.keys()].join(', ');

export const DIFFICULTY_OPTION = ['NAME', `${DIFFICULTIES.join(', ')} (default auto)`] as const;
export const MOVE_LIMIT_OPTION = [
  'N',
  `a whole number from ${LEAST_MOVE_LIMIT}, or none (default fitted to each level)`,
] as const;
export const DAY_OPTIONS = {
  date: ['YYYY-MM-DD', 'with --seed daily, the day (default today)'],
  'time-zone': ['NAME', "where it is today, such as Europe/Paris (default this machine's)"],
} as const;
export const MODE_OPTION = ['MODE', `${MODES} (default dig)`] as const;
/** For a command that needs a generator or a solver. */
export const SEARCH_MODE_OPTION = ['MODE', 'dig or slide (default dig)'] as const;

export async function engineOf({ options: { mode = 'dig' } }: Call): Promise<TurnEngine & { mode: string }> {
  const name = mode.trim().toLowerCase();
  const load = ENGINES.get(name);
  if (load) return { ...(await load()).engine, mode: name };
  if (!TICK_ENGINES.has(name)) throw new Misuse(`--mode "${mode}" is none of ${MODES}`);
  throw new Misuse(
    `${name} is played in real time and has no level files; use one of ${MODES}, or verify a replay`,
  );
}

export function wholeOption(
  { options }: Call,
  name: string,
  least: number,
  most?: number,
): number | undefined {
  const text = options[name]?.trim();
  if (text === undefined) return undefined;
  if (/^\d{1,15}$/.test(text) && Number(text) >= least && Number(text) <= (most ?? Infinity))
    return Number(text);
  throw new Misuse(`--${name} "${text}" is not a whole number from ${least}${most ? ` to ${most}` : ''}`);
}

export function seedOption({ options }: Call): string | undefined {
  const seed = options.seed?.trim();
  if (seed === undefined || isSeed(seed)) return seed;
  throw new Misuse(`--seed takes from 1 to ${MAX_SEED_LENGTH} characters`);
}

export function dateOption({ options }: Call, name: string): string | undefined {
  const date = options[name]?.trim();
  if (date === undefined || isDate(date)) return date;
  throw new Misuse(`--${name} "${date}" is no date; write YYYY-MM-DD`);
}

/** The date that `--seed daily` stands for, or undefined with another seed. */
export function dayOption(call: Call): string | undefined {
  const [date, timeZone] = [dateOption(call, 'date'), call.options['time-zone']?.trim()];
  if (timeZone !== undefined && !isTimeZone(timeZone))
    throw new Misuse(`--time-zone "${timeZone}" is no time zone; write a name such as Europe/Paris`);
  if (seedOption(call) === 'daily') return date ?? dateAt(Date.now(), timeZone);
  if (date ?? timeZone) throw new Misuse('--date and --time-zone need --seed daily');
  return undefined;
}

export function difficultyOption({ options }: Call): Difficulty {
  const named = options.difficulty?.trim().toLowerCase() ?? 'auto';
  const difficulty = DIFFICULTIES.find((name) => name === named);
  if (!difficulty) throw new Misuse(`--difficulty "${named}" is none of ${DIFFICULTIES.join(', ')}`);
  return difficulty;
}

export function moveLimitOption(call: Call): number | 'none' | undefined {
  const unlimited = call.options['move-limit']?.trim().toLowerCase() === 'none';
  return unlimited ? 'none' : wholeOption(call, 'move-limit', LEAST_MOVE_LIMIT);
}

export function soleOperand({ operands }: Call): string {
  if (operands.length > 1) throw new Misuse(`one file is enough, and "${operands[1]!}" is a second`);
  return operands[0] ?? '-';
}

/** Throws a `LevelError` if the file holds no levels. */
export async function readLevels(engine: TurnEngine, file: string): Promise<LevelText[]> {
  return (await readLevelFile(engine, file)).levels;
}

/** The same, with the file's text. `read` takes the place of `readPack`. */
export async function readLevelFile(
  engine: TurnEngine,
  file: string,
  read = (text: string) => engine.rules.readPack(text),
): Promise<{ text: string; levels: LevelText[] }> {
  const text = await readText(file, MAX_FILE_BYTES);
  if (text === undefined) throw fileTooLarge();
  try {
    return { text, levels: read(text) };
  } catch (error) {
    // The error names the mode as an HTML attribute, so reword it as a command-line option.
    if (error instanceof WrongMode)
      error.message = error.message.replace(`mode="${error.owner}"`, `--mode ${error.owner}`);
    throw error;
  }
}
