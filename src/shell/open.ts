import { MODES } from '../games/registry.ts';
import { decodeRecording } from '../replay/code.ts';
import { ReplayError } from '../replay/error.ts';
import type { Recording } from '../replay/recording.ts';
import { imageOf } from '../stage/assets.ts';
import { searchOf, type TurnGame } from '../stage/game.ts';
import type { Driver, Opening } from './driver.ts';
import { checkBuiltIns, modeUnavailable } from './failure.ts';
import { loadGame, loadTickShell, type Game } from './registry.ts';
import type { ViewerHost } from './run/viewer.ts';
import type { ShelfHost } from './shelf/shelf.ts';
import { dailySource, type DailyHost } from './sources/daily.ts';
import { datedSource, holdsDailies } from './sources/dated.ts';
import { generatedTurnSource } from './sources/generated.ts';
import { levelFileOf, packSource, readGivenPack } from './sources/pack.ts';
import type { TurnSource } from './sources/source.ts';
import { turnTrial } from './sources/trial.ts';
import { TurnSession, type TurnHost } from './turn/session.ts';
import { openTurnViewer } from './turn/viewer.ts';

type Sourcing = Opening<DailyHost & ShelfHost>;

/** Loads the mode, waits until the language and skin are `prepared`, has `loaded` dress it, and creates the driver. */
export async function openDriver(
  opening: Sourcing & Opening<TurnHost & ViewerHost>,
  prepared: Promise<unknown>,
  loaded: (game: Game) => Game,
): Promise<Driver> {
  const { host, route, signal } = opening;
  checkBuiltIns();
  const recording = 'code' in route ? await decodeRecording(route.code) : undefined;
  const wanted = (recording ?? host.settings).mode;
  const mode = MODES.find((known) => known === wanted);
  if (!mode) throw new ReplayError('newer');
  const [plain] = await Promise.all([loadGame(mode).catch(modeUnavailable), prepared]);
  signal.throwIfAborted();
  const game = loaded(plain);
  // Start decoding the sprites while the level is generated. A failure is reported later, by the first draw.
  imageOf(game.sheet).catch(() => undefined);
  if (game.pace === 'tick')
    return (await loadTickShell().catch(modeUnavailable)).openTickDriver(game, opening, recording);
  if (recording && route.kind === 'replay') return openTurnViewer(game, opening, recording);
  const source = await chooseSource(game, opening, recording);
  signal.throwIfAborted();
  return new TurnSession(game, opening, source);
}

/** Picks where a turn-based game's levels come from. */
async function chooseSource(
  game: TurnGame,
  opening: Sourcing,
  tried: Recording | undefined,
): Promise<TurnSource> {
  const { host, route, inline, day, signal } = opening;
  if (tried && route.kind === 'trial') return turnTrial(game, opening, tried, route.level);
  const isDated = holdsDailies(host.element, game) && (host.settings.src ?? inline) !== null;
  if (isDated && day) return datedSource(game, searchOf(game)!, opening, day);
  const levelFile = isDated ? undefined : await levelFileOf(opening);
  const levels = levelFile ?? game.levels;
  signal.throwIfAborted();
  if (typeof levels !== 'string')
    return day ? dailySource(game, levels, opening, day) : generatedTurnSource(game, levels, opening);

  const given = readGivenPack(game, opening, levels);
  const shelves = game.opensFiles && (await import('./shelf/shelf.ts').catch(modeUnavailable));
  signal.throwIfAborted();
  const shelf = shelves ? new shelves.Shelf(game, opening, given) : undefined;
  const source = shelf?.source ?? packSource(game, opening, given.pack, given.course);
  if (source.runs.slot.peek() || shelf?.hasFiles) given.remember?.();
  return {
    ...source,
    levelFile,
    saved: given.remember,
    isOutdated: () => given.isOutdated() || !!shelf?.isOutdated,
  };
}
