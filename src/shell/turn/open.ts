import type { LevelText } from '../../core/rules.ts';
import type { SearchProgram } from '../../core/search.ts';
import type { Course } from '../../replay/recording.ts';
import { searchOf, type TurnGame } from '../../stage/game.ts';
import type { Driver, Opening, Trial } from '../driver.ts';
import { modeUnavailable } from '../failure.ts';
import { fingerprint, resolveSeed } from '../ids.ts';
import { fetchLevelFile } from '../level-file.ts';
import { SaveSlot } from '../storage/save-slot.ts';
import { generatedLevels, packLevels } from './levels.ts';
import { Run } from './run.ts';
import { TurnDriver } from './turn-driver.ts';

/** What to play: the levels of a pack, or those of a seed, where null is a random one. */
type Source = Course &
  ({ pack: readonly LevelText[]; name: string } | { seed: string | null; search: SearchProgram });

const limitOf = ({ moveLimit }: Course) => (moveLimit === 'none' ? null : (moveLimit ?? undefined));

/** Gathers the levels and any run to resume, and makes a driver for them. */
export async function openTurnGame(game: TurnGame, opening: Opening): Promise<Driver> {
  const { host, trial, carried, signal } = opening;
  const given = trial ? sourceOfTrial(game, trial) : await sourceOfSettings(game, opening);
  const shelf =
    game.opensFiles && !trial && 'pack' in given
      ? new (await import('../shelf/shelf.ts').catch(modeUnavailable)).Shelf(
          game,
          host,
          given,
          limitOf(given),
          signal,
        )
      : undefined;
  const source: Source = { ...given, ...shelf?.chosen };
  signal.throwIfAborted();

  const { difficulty, moveLimit, firstLevel } = source;
  const generated = 'seed' in source;
  const levels = generated
    ? generatedLevels(source.search, { difficulty, moveLimit: limitOf(source) }, signal)
    : packLevels(source.pack);
  const seed = generated ? source.seed : null;
  const kind = generated ? difficulty : ['file', source.name];
  const slot = new SaveSlot(
    host.store,
    (trial ? 'trial-' : '') + fingerprint(game.mode, kind, moveLimit, seed, firstLevel),
  );
  const revive = (stored: unknown) => {
    const run = Run.revive(game.rules, stored);
    if (run.level.number > levels.count) throw new RangeError('The pack no longer has that level.');
    const current = levels.peek(run.seed, run.level.number);
    if (current && current.text !== run.level.text) run.replaceLevel(current);
    return run;
  };
  // A trial always starts afresh, and in a slot of its own, where it cannot hide the player's own game.
  const saved = trial ? undefined : slot.load(revive);
  const stored = shelf ? shelf.resumable(saved) : saved;

  return new TurnDriver(game, host, {
    course: { difficulty, moveLimit, firstLevel },
    levels,
    newSeed: () => (generated ? (seed ?? resolveSeed(null)) : null),
    slot,
    scoreTable: fingerprint(game.mode, kind, moveLimit),
    resumed: carried instanceof Run && carried.level.number <= levels.count ? carried : stored,
    furnish: shelf?.furnish,
  });
}

async function sourceOfSettings(game: TurnGame, { host, inline, signal }: Opening): Promise<Source> {
  const { src, seed, difficulty, level, 'move-limit': moveLimit } = host.settings;
  const course = { difficulty, moveLimit, firstLevel: level };
  const file = src === null ? (inline ?? game.levels) : await fetchLevelFile(src, signal);
  if (typeof file !== 'string')
    return { ...course, search: file.search, seed: seed === null ? null : resolveSeed(seed) };

  const pack = game.rules.readPack(file, limitOf(course));
  for (const message of pack.flatMap(({ warnings = [] }) => warnings))
    host.warn({ code: 'odd-level', message });
  if (level > pack.length) {
    const message = `level="${level}" is past the file's last level, ${pack.length}, so the game starts on the first.`;
    host.warn({ code: 'bad-attribute', message });
    course.firstLevel = 1;
  }
  // A file is known by its address, so that progress survives an author's additions to it.
  return { ...course, pack, name: src === null ? (inline ?? '') : new URL(src, document.baseURI).href };
}

/** Where today's generator made the replay's levels, play goes on past their end. */
function sourceOfTrial(game: TurnGame, { recording, levels, level }: Trial): Source {
  const { seed, difficulty, moveLimit, generator, firstLevel } = recording;
  const current = searchOf(game);
  if (seed !== null && generator === current?.version)
    return { seed, search: current.search, difficulty, moveLimit, firstLevel: level };
  const pack = levels.map(({ text, title, author }) => ({ text, title, author }));
  return {
    pack,
    name: JSON.stringify(pack),
    difficulty,
    moveLimit: null,
    firstLevel: level - firstLevel + 1,
  };
}
