import { MODES } from '../games/registry.ts';
import { decodeRecording } from '../replay/code.ts';
import { ReplayError } from '../replay/error.ts';
import { imageOf } from '../stage/assets.ts';
import type { Driver, Opening } from './driver.ts';
import { Failure, modeUnavailable } from './failure.ts';
import { loadGame, loadTickShell, type Game } from './registry.ts';
import { openTurnSession } from './turn/open.ts';
import { openTurnViewer } from './turn/viewer.ts';

/** Old libraries, such as Prototype.js and MooTools, replace built-ins with ones that would make the game nonsense. */
function checkBuiltIns(): void {
  const sound = {
    'Array.from': Array.from(new Set([1]), (one) => one + 1)[0] === 2,
    'Array.prototype.entries': 'next' in [].entries(),
    'JSON.stringify': JSON.stringify([]) === '[]',
  };
  for (const [name, works] of Object.entries(sound))
    if (!works) throw new Failure('unexpected', `a script of this page has broken ${name}.`);
}

/** Fetches the mode, tells `loaded` of it, and makes the driver: a viewer for a replay `code`, or else a session. */
export async function openDriver(
  opening: Opening,
  code: string | null,
  loaded: (game: Game) => void,
): Promise<Driver> {
  const { host, trial, signal } = opening;
  checkBuiltIns();
  const recording = code === null ? undefined : await decodeRecording(code);
  const wanted = (recording ?? trial?.recording ?? host.settings).mode;
  const mode = MODES.find((known) => known === wanted);
  if (!mode) throw new ReplayError('newer');
  const [game] = await Promise.all([loadGame(mode).catch(modeUnavailable), opening.translated]);
  signal.throwIfAborted();
  loaded(game);
  // Decoded while the level is made. If this fails, so will the first picture, which reports it.
  imageOf(game.sheet).catch(() => undefined);
  if (game.pace === 'tick') return (await loadTickShell()).openTickDriver(game, opening, recording);
  return recording ? openTurnViewer(game, opening, recording) : openTurnSession(game, opening);
}
