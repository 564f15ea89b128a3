import type { TurnGame } from '../../stage/game.ts';
import type { Driver, Host } from '../driver.ts';
import { fingerprint, resolveSeed } from '../ids.ts';
import { fetchLevelFile } from '../level-file.ts';
import { SaveSlot } from '../storage/save-slot.ts';
import { generatedLevels, packLevels } from './levels.ts';
import { Run } from './run.ts';
import { TurnDriver } from './turn-driver.ts';

export interface Opening {
  readonly host: Host;
  /** The level file that the element holds, if any. A `src` comes before it. */
  readonly inline: string | null;
  /** What the last driver returned, when the element was only moved. */
  readonly carried: unknown;
  /** Aborts when this game is no longer wanted. */
  readonly signal: AbortSignal;
}

/** Gathers the levels that the settings ask for and any run to resume, and makes a driver for them. */
export async function openTurnGame(
  game: TurnGame,
  { host, inline, carried, signal }: Opening,
): Promise<Driver> {
  const { mode, src, difficulty, level, seed, 'move-limit': limit } = host.settings;
  const file = src === null ? inline : await fetchLevelFile(src, signal);
  signal.throwIfAborted();

  const moveLimit = limit === 'none' ? null : (limit ?? undefined);
  const levels =
    file === null
      ? generatedLevels(game, { difficulty, moveLimit }, signal)
      : packLevels(game.rules.readPack(file, moveLimit));
  const firstLevel = level <= levels.count ? level : 1;
  if (firstLevel !== level) {
    const message = `level="${level}" is past the last level of the file (${levels.count}), so the game starts on the first.`;
    host.warn({ code: 'bad-attribute', message });
    signal.throwIfAborted();
  }

  // A file is known by its address, so that progress survives an author's additions to it.
  const source =
    file === null ? difficulty : ['file', src === null ? file : new URL(src, document.baseURI).href];
  const fixedSeed = file === null && seed !== null ? resolveSeed(seed) : null;
  const slot = new SaveSlot(host.store, fingerprint(mode, source, limit, fixedSeed, firstLevel));
  const revive = (stored: unknown) => {
    const run = Run.revive(game.rules, stored);
    if (run.level.number > levels.count) throw new RangeError('The pack no longer has that level.');
    const current = levels.peek(run.seed, run.level.number);
    if (current && current.text !== run.level.text) run.replaceLevel(current);
    return run;
  };
  const stored = slot.load(revive);

  return new TurnDriver(game, host, {
    levels,
    firstLevel,
    newSeed: () => (file === null ? (fixedSeed ?? resolveSeed(null)) : null),
    slot,
    scoreTable: fingerprint(mode, source, limit),
    resumed: carried instanceof Run && carried.level.number <= levels.count ? carried : stored,
  });
}
