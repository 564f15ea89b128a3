import { boardOf } from '../../core/pack.ts';
import type { LevelText, Rules } from '../../core/rules.ts';
import { limitOf, type Course } from '../../replay/recording.ts';
import type { TurnGame } from '../../stage/game.ts';
import { courseOf } from '../attributes.ts';
import type { Opening } from '../driver.ts';
import { fetchLevelFile } from '../level-file.ts';
import { packLevels } from '../run/levels.ts';
import { Runs } from '../run/runs.ts';
import { layoutMark, recognisePack } from '../storage/known-packs.ts';
import { namesOfPack } from '../storage/names.ts';
import { Stars } from '../storage/stars.ts';
import { TurnRun } from '../turn/run.ts';
import { challengeOn, type SourceHost, type TurnSource } from './source.ts';

/** The levels of a file. */
export interface Pack {
  readonly levels: readonly LevelText[];
  /** The `layoutMark` of each level. */
  readonly layouts: string[];
  /** What its saves and scores are filed under. */
  readonly name: string;
  /** What its stars are filed under, if that differs. */
  readonly starsName?: string;
  /** What a report calls it. */
  readonly title: string;
}

/** The page's pack, and how to keep track of it. */
export interface GivenPack {
  readonly pack: Pack;
  readonly course: Course;
  /** Call once something is stored under the pack's name. */
  readonly remember: (() => void) | undefined;
  /** Whether the profile now knows the file by another name. */
  readonly isOutdated: () => boolean;
}

/** The level file that the page gives, if any. */
export async function levelFileOf(
  { host, inline, signal }: Opening<SourceHost>,
  cache?: RequestCache,
): Promise<string | undefined> {
  const { src } = host.settings;
  return src === null ? (inline ?? undefined) : fetchLevelFile(src, signal, cache);
}

/** Reads the page's level file, or the game's own, and finds what the profile knows it as. */
export function readGivenPack(
  { mode, rules }: TurnGame,
  { host, inline }: Opening<SourceHost>,
  file: string,
): GivenPack {
  const { profile, settings } = host;
  const course = courseOf(settings);
  const levels = rules.readPack(file, limitOf(course));
  for (const message of levels.flatMap(({ warnings = [] }) => warnings))
    host.warn({ code: 'odd-level', message });
  if (course.firstLevel > levels.length) {
    const message = `level="${course.firstLevel}" is past the file's last level, ${levels.length}, so the game starts on the first.`;
    host.warn({ code: 'bad-attribute', message });
    course.firstLevel = 1;
  }
  const layouts = levels.map(({ text }) => layoutMark(rules, text));
  const address = settings.src === null ? undefined : new URL(settings.src, document.baseURI);
  const title = address || inline !== null ? titleOf(address, levels) : '';
  // No need to recognise these: built-in levels never move, and a single inline level is identified by its text.
  if (!address && (inline === null || levels.length === 1)) {
    const pack = {
      levels,
      layouts,
      title,
      name: inline ?? '',
      starsName: inline === null ? undefined : layouts[0],
    };
    return { pack, course, remember: undefined, isOutdated: () => false };
  }
  const source = address?.href ?? file;
  const path = (address ?? location).href.replace(/[?#].*/s, '');
  const asWritten = course.moveLimit === null ? levels : rules.readPack(file);
  const hasSaves = (name: string) =>
    profile.ids('save', `${namesOfPack(mode, name, course.moveLimit, course.firstLevel).own}:`).length > 0;
  const recognise = () =>
    recognisePack(profile, { mode, source, path, levels: asWritten, layouts }, hasSaves);
  const { name, remember } = recognise();
  return {
    pack: { levels, layouts, title, name },
    course,
    remember,
    isOutdated: () => recognise().name !== name,
  };
}

/** A pack has no title of its own, so it goes by its file or its page, and by its first and last levels. */
function titleOf(address: URL | undefined, levels: readonly LevelText[]): string {
  const file = address?.protocol.startsWith('http') && address.pathname.split('/').at(-1)!;
  const ends = new Set([levels[0]!.title, levels.at(-1)!.title].filter(Boolean));
  return [file ? decodeName(file) : document.title, [...ends].join(' – ')].filter(Boolean).join(' · ');
}

function decodeName(name: string): string {
  try {
    return decodeURIComponent(name);
  } catch {
    return name;
  }
}

/** A pack's levels, with its runs and stars. `others` names further slots that may hold a run. */
export function packSource(
  { mode, rules }: TurnGame,
  { host: { profile }, route, signal }: Opening<SourceHost>,
  pack: Pack,
  course: Course,
  others?: () => string[],
): TurnSource & Required<Pick<TurnSource, 'runs' | 'stars'>> {
  const { moveLimit, firstLevel } = course;
  const names = namesOfPack(mode, pack.name, moveLimit, firstLevel);
  const starred = [...(pack.starsName ? [namesOfPack(mode, pack.starsName, moveLimit)] : []), names];
  return {
    mode,
    course,
    pack,
    levels: packLevels(pack.levels),
    seed: null,
    generator: 0,
    scoreTable: { game: names.table, firstLevel },
    runs: new Runs(profile, { ...names, others }, (stored) => reviveInPack(rules, pack, stored), signal),
    stars: new Stars(
      profile,
      starred.map(({ group }) => group),
      { ...pack, rules },
    ),
    routeTo: ({ level, state }) => ({ kind: 'level', level: level.number, toBeat: state.moves }),
    toBeat: challengeOn(route),
  };
}

/** Opens a stored run in a pack that may have changed since. A level that was edited starts afresh. */
function reviveInPack(rules: Rules, { levels, layouts }: Pack, stored: unknown): TurnRun {
  const run = TurnRun.revive(rules, stored);
  const { number, text } = run.level;
  const isSame = (level: LevelText | undefined) => !!level && boardOf(level.text) === boardOf(text);
  const edited = levels[number - 1];
  const found = isSame(edited) ? number : levels.findIndex(isSame) + 1;
  if (found > 0) run.level = { ...levels[found - 1]!, number: found };
  else if (
    !edited ||
    (run.finished.length > 0 && !run.levels.some((level) => layouts.includes(layoutMark(rules, level.text))))
  )
    throw new RangeError('The pack no longer has those levels.');
  else if (!run.ended) run.replaceLevel({ ...edited, number });
  return run;
}
