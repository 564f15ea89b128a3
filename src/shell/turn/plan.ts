import type { LevelText } from '../../core/rules.ts';
import type { Course } from '../../replay/recording.ts';
import { searchOf, type TurnGame } from '../../stage/game.ts';
import type { Opening, Trial } from '../driver.ts';
import { modeUnavailable } from '../failure.ts';
import { fetchLevelFile } from '../level-file.ts';
import type { Panel } from '../panel.ts';
import { packLevels } from '../run/levels.ts';
import { courseOf, planGenerated } from '../run/plan.ts';
import type { Plan } from '../run/session.ts';
import { recognisePack } from '../storage/known-packs.ts';
import { SaveSlot } from '../storage/save-slot.ts';
import { reviveInPack, slotOfPack, tableOfPack, type Pack } from './pack-saves.ts';
import { TurnRun } from './run.ts';

export interface TurnPlan extends Plan<TurnRun> {
  /** Adds the page of levels to what is shown while `run` is played. */
  readonly addLevelsPage?: (panel: Panel, run: TurnRun) => Panel;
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

function planLevels({ mode }: TurnGame, { levels, name }: Pack, course: Course): TurnPlan {
  const scoreTable = { game: tableOfPack(mode, name, course.moveLimit), firstLevel: course.firstLevel };
  return { mode, course, levels: packLevels(levels), seed: null, generator: 0, scoreTable };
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

  const shelf = shelves
    ? new shelves.Shelf(game, host, { levels, name }, course, limitOf(course), signal)
    : undefined;
  const pack = shelf?.chosen.pack ?? { levels, name };
  const slotName = shelf?.chosen.slot ?? slotOfPack(game.mode, name, course);
  const slot = new SaveSlot(
    host.store,
    slotName,
    (stored) => reviveInPack(game.rules, pack.levels, stored),
    signal,
  );
  const stored = slot.load()?.run;
  if (stored || shelf?.hasFiles) remember?.();
  return {
    ...planLevels(game, pack, course),
    course: { ...course, firstLevel: shelf?.chosen.firstLevel ?? course.firstLevel },
    slot,
    saved: remember,
    resumed: shelf ? shelf.resumable(stored) : stored,
    addLevelsPage: shelf?.addLevelsPage,
  };
}

function nameOfPack({ mode, rules }: TurnGame, { host, inline }: Opening, course: Course, file: string) {
  const { store, settings } = host;
  const levels = rules.readPack(file);
  // A game's built-in levels never move, and a lone inline level is nothing but its text.
  if (settings.src === null && (inline === null || levels.length === 1))
    return { name: inline ?? '', remember: undefined };
  const source = settings.src === null ? file : new URL(settings.src, document.baseURI).href;
  const path = (settings.src === null ? location.href : source).replace(/[?#].*/s, '');
  const hasSaves = (name: string) => store.keys(`save:${slotOfPack(mode, name, course)}:`).length > 0;
  return recognisePack(store, { mode, source, path, levels }, hasSaves);
}

/** A trial of levels from a file goes on past the replay's end if they are the page's own. */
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
  const recorded = levels.map(({ text, title, author }) => ({ text, title, author }));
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
