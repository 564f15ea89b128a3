import type { LevelText } from '../../core/rules.ts';
import type { SearchProgram } from '../../core/search.ts';
import type { Course } from '../../replay/recording.ts';
import { searchOf, type TurnGame } from '../../stage/game.ts';
import type { Driver, Opening, Trial } from '../driver.ts';
import { modeUnavailable } from '../failure.ts';
import { fingerprint, resolveSeed } from '../ids.ts';
import { fetchLevelFile } from '../level-file.ts';
import { recognisePack } from '../storage/known-packs.ts';
import { SaveSlot } from '../storage/save-slot.ts';
import { generatedLevels, packLevels } from './levels.ts';
import { reviveInPack, slotOfPack, tableOfPack, type Pack } from './pack-saves.ts';
import { Run } from './run.ts';
import { TurnDriver, type Plan } from './turn-driver.ts';

const limitOf = ({ moveLimit }: Course) => (moveLimit === 'none' ? null : (moveLimit ?? undefined));

/** Gathers the levels and any run to resume, and makes a driver for them. */
export async function openTurnGame(game: TurnGame, opening: Opening): Promise<Driver> {
  const { host, trial, carried } = opening;
  const plan = await (trial ? planTrial(game, opening, trial) : planOwnGame(game, opening));
  const moved = carried instanceof Run && carried.level.number <= plan.levels.count;
  return new TurnDriver(game, host, moved ? { ...plan, resumed: carried } : plan);
}

/** The level file that the page gives, if any. */
async function levelFileOf({ host, inline, signal }: Opening): Promise<string | undefined> {
  const { src } = host.settings;
  return src === null ? (inline ?? undefined) : fetchLevelFile(src, signal);
}

async function planOwnGame(game: TurnGame, opening: Opening): Promise<Plan> {
  const { host, signal } = opening;
  const { seed, difficulty, level, 'move-limit': moveLimit } = host.settings;
  const course = { difficulty, moveLimit, firstLevel: level };
  const levelFile = await levelFileOf(opening);
  const source = levelFile ?? game.levels;
  signal.throwIfAborted();
  if (typeof source === 'string') return { ...(await planPack(game, opening, course, source)), levelFile };

  const fixedSeed = seed && resolveSeed(seed);
  const slotName = fingerprint(game.mode, difficulty, moveLimit, fixedSeed, level);
  const slot = new SaveSlot(host.store, slotName, (stored) => Run.revive(game.rules, stored));
  return {
    ...planSeed(game, source.search, fixedSeed, course, signal),
    keeping: { slot },
    resumed: slot.load(),
  };
}

function planSeed(
  game: TurnGame,
  search: SearchProgram,
  seed: string | null,
  course: Course,
  signal: AbortSignal,
): Plan {
  const { difficulty, moveLimit, firstLevel } = course;
  return {
    course,
    levels: generatedLevels(search, { difficulty, moveLimit: limitOf(course) }, signal),
    newSeed: () => seed ?? resolveSeed(null),
    scoreTable: { game: fingerprint(game.mode, difficulty, moveLimit), firstLevel },
  };
}

async function planPack(game: TurnGame, opening: Opening, asked: Course, file: string): Promise<Plan> {
  const { host, signal } = opening;
  const levels = game.rules.readPack(file, limitOf(asked));
  for (const message of levels.flatMap(({ warnings = [] }) => warnings))
    host.warn({ code: 'odd-level', message });
  const course = { ...asked };
  if (course.firstLevel > levels.length) {
    const message = `level="${course.firstLevel}" is past the file's last level, ${levels.length}, so the game starts on the first.`;
    host.warn({ code: 'bad-attribute', message });
    course.firstLevel = 1;
  }
  const { name, remember } = nameOfPack(game, opening, course, file);
  const shelves = game.opensFiles && (await import('../shelf/shelf.ts').catch(modeUnavailable));
  signal.throwIfAborted();

  const shelf = shelves
    ? new shelves.Shelf(game, host, { levels, name }, course, limitOf(course), signal)
    : undefined;
  const pack = shelf?.chosen.pack ?? { levels, name };
  const slotName = shelf?.chosen.slot ?? slotOfPack(game.mode, name, course);
  const slot = new SaveSlot(host.store, slotName, (stored) => reviveInPack(game.rules, pack.levels, stored));
  const stored = slot.load();
  if (stored || shelf?.hasFiles) remember?.();
  return {
    ...planLevels(game, pack, course),
    course: { ...course, firstLevel: shelf?.chosen.firstLevel ?? course.firstLevel },
    keeping: { slot, saved: remember },
    resumed: shelf ? shelf.resumable(stored) : stored,
    furnish: shelf?.furnish,
  };
}

function planLevels({ mode }: TurnGame, { levels, name }: Pack, course: Course): Plan {
  return {
    course,
    levels: packLevels(levels),
    newSeed: () => null,
    scoreTable: { game: tableOfPack(mode, name, course.moveLimit), firstLevel: course.firstLevel },
  };
}

function nameOfPack(
  { mode, rules }: TurnGame,
  { host, inline }: Opening,
  course: Course,
  file: string,
): { name: string; remember?: () => void } {
  const { store, settings } = host;
  const levels = rules.readPack(file);
  // A game's built-in levels never move, and a lone inline level is nothing but its text.
  if (settings.src === null && (inline === null || levels.length === 1)) return { name: inline ?? '' };
  const source = settings.src === null ? file : new URL(settings.src, document.baseURI).href;
  const path = (settings.src === null ? location.href : source).replace(/[?#].*/s, '');
  const hasSaves = (name: string) => store.keys(`save:${slotOfPack(mode, name, course)}:`).length > 0;
  return recognisePack(store, { mode, source, path, levels }, hasSaves);
}

/** Play goes on past the replay's end where its levels came from today's generator, or from the page's own file. */
async function planTrial(
  game: TurnGame,
  opening: Opening,
  { recording, levels, level }: Trial,
): Promise<Plan> {
  const { seed, difficulty, moveLimit, generator, firstLevel } = recording;
  const course = { difficulty, moveLimit, firstLevel: level };
  const current = searchOf(game);
  if (seed !== null && generator === current?.version)
    return planSeed(game, current.search, seed, course, opening.signal);

  const own = await ownLevels(game, opening, course).catch(() => []);
  opening.signal.throwIfAborted();
  if (own[level - 1]?.text === levels[level - firstLevel]?.text)
    return planLevels(game, { levels: own, name: 'trial' }, course);
  const recorded = levels.map(({ text, title, author }) => ({ text, title, author }));
  const start = { difficulty, moveLimit: null, firstLevel: level - firstLevel + 1 };
  return planLevels(game, { levels: recorded, name: 'trial' }, start);
}

async function ownLevels(game: TurnGame, opening: Opening, course: Course): Promise<LevelText[]> {
  const file = (await levelFileOf(opening)) ?? game.levels;
  return typeof file === 'string' ? game.rules.readPack(file, limitOf(course)) : [];
}
