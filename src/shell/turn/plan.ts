import type { LevelText } from '../../core/rules.ts';
import type { Course } from '../../replay/recording.ts';
import { searchOf, type TurnGame } from '../../stage/game.ts';
import type { Opening } from '../driver.ts';
import { modeUnavailable } from '../failure.ts';
import { fetchLevelFile } from '../level-file.ts';
import type { Trial } from '../navigation.ts';
import type { LevelList, LevelsView } from '../panel.ts';
import { packLevels } from '../run/levels.ts';
import { courseOf, planGenerated, type Plan } from '../run/plan.ts';
import { recognisePack } from '../storage/known-packs.ts';
import { progressInPack, slotOfPack, tableOfPack, type Pack } from './pack-saves.ts';
import { TurnRun } from './run.ts';

export interface TurnPlan extends Plan<TurnRun> {
  /** Its levels, unless they are generated. */
  readonly pack?: Pack;
  /** For a game that opens files: puts them on the page of levels, beside the list of the pack in play. */
  readonly addFiles?: (list: LevelList) => LevelsView;
}

const limitOf = ({ moveLimit }: Course) => (moveLimit === 'none' ? null : (moveLimit ?? undefined));

/** Gathers the levels of a turn-based game, which may come from a file, and any run to resume. */
export async function planTurns(game: TurnGame, opening: Opening): Promise<TurnPlan> {
  const { trial, signal } = opening;
  const generator = searchOf(game);
  const isGenerated =
    trial && trial.recording.seed !== null && trial.recording.generator === generator?.version;
  if (trial && !isGenerated) return planTrial(game, opening, trial);
  const levelFile = trial ? undefined : await levelFileOf(opening);
  const source = levelFile ?? game.levels;
  signal.throwIfAborted();
  if (typeof source === 'string') return { ...(await planPack(game, opening, source)), levelFile };
  return planGenerated(game, source, opening, (stored) => TurnRun.revive(game.rules, stored));
}

/** The level file that the page gives, if any. */
async function levelFileOf({ host, inline, signal }: Opening): Promise<string | undefined> {
  const { src } = host.settings;
  return src === null ? (inline ?? undefined) : fetchLevelFile(src, signal);
}

function planLevels({ mode }: TurnGame, pack: Pack, course: Course): TurnPlan {
  const scoreTable = { game: tableOfPack(mode, pack.name, course.moveLimit), firstLevel: course.firstLevel };
  return { mode, course, pack, levels: packLevels(pack.levels), seed: null, generator: 0, scoreTable };
}

async function planPack(game: TurnGame, opening: Opening, file: string): Promise<TurnPlan> {
  const { host, signal } = opening;
  const course = courseOf(opening);
  const levels = game.rules.readPack(file, limitOf(course));
  for (const message of levels.flatMap(({ warnings = [] }) => warnings))
    host.warn({ code: 'odd-level', message });
  if (course.firstLevel > levels.length) {
    const message = `level="${course.firstLevel}" is past the file's last level, ${levels.length}, so the game starts on the first.`;
    host.warn({ code: 'bad-attribute', message });
    course.firstLevel = 1;
  }
  const { name, remember } = nameOfPack(game, opening, course, file);
  const shelves = game.opensFiles && (await import('../shelf/shelf.ts').catch(modeUnavailable));
  signal.throwIfAborted();

  const given = { levels, name };
  const shelf = shelves ? new shelves.Shelf(game, opening, given, course, limitOf(course)) : undefined;
  const plan = shelf
    ? { ...planLevels(game, shelf.pack, course), ...shelf.plan }
    : { ...planLevels(game, given, course), ...progressInPack(game, opening, given, course) };
  if (plan.runs.slot.peek() || shelf?.hasFiles) remember?.();
  return { ...plan, saved: remember };
}

function nameOfPack({ mode, rules }: TurnGame, { host, inline }: Opening, course: Course, file: string) {
  const { store, settings } = host;
  const levels = rules.readPack(file);
  // No need to recognise these: built-in levels never move, and a single inline level is identified by its text.
  if (settings.src === null && (inline === null || levels.length === 1))
    return { name: inline ?? '', remember: undefined };
  const source = settings.src === null ? file : new URL(settings.src, document.baseURI).href;
  const path = (settings.src === null ? location.href : source).replace(/[?#].*/s, '');
  const hasSaves = (name: string) => store.keys(`save:${slotOfPack(mode, name, course)}:`).length > 0;
  return recognisePack(store, { mode, source, path, levels }, hasSaves);
}

/** Plans a trial of recorded levels. If they are the page's own, it can go on past the replay's last level. */
async function planTrial(
  game: TurnGame,
  opening: Opening,
  { recording, levels, level }: Trial,
): Promise<TurnPlan> {
  const course = courseOf(opening);
  const index = level - recording.firstLevel;
  const own = await ownLevels(game, opening, course).catch(() => []);
  if (own[level - 1]?.text === levels[index]?.text)
    return planLevels(game, { levels: own, name: 'trial' }, course);
  const recorded = levels.map(({ text, title, author, tip, par }) => ({ text, title, author, tip, par }));
  return planLevels(
    game,
    { levels: recorded, name: 'trial' },
    { ...course, moveLimit: null, firstLevel: index + 1 },
  );
}

async function ownLevels(game: TurnGame, opening: Opening, course: Course): Promise<LevelText[]> {
  const file = (await levelFileOf(opening)) ?? game.levels;
  return typeof file === 'string' ? game.rules.readPack(file, limitOf(course)) : [];
}
