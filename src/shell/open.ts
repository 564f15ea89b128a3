import { MODES } from '../games/registry.ts';
import { decodeRecording } from '../replay/code.ts';
import { ReplayError } from '../replay/error.ts';
import type { Driver, Opening } from './driver.ts';
import { modeUnavailable } from './failure.ts';
import { loadGame, loadTickShell, type Game } from './registry.ts';
import { openTurnSession } from './turn/open.ts';
import { openTurnViewer } from './turn/viewer.ts';

/** Fetches the mode, tells `loaded` of it, and makes the driver: a viewer for a replay `code`, or else a session. */
export async function openDriver(
  opening: Opening,
  code: string | null,
  loaded: (game: Game) => void,
): Promise<Driver> {
  const { host, trial, signal } = opening;
  const recording = code === null ? undefined : await decodeRecording(code);
  const wanted = (recording ?? trial?.recording ?? host.settings).mode;
  const mode = MODES.find((known) => known === wanted);
  if (!mode) throw new ReplayError('newer');
  const game = await loadGame(mode).catch(modeUnavailable);
  signal.throwIfAborted();
  loaded(game);
  // If this fails, so will the first picture, which reports it.
  host.screen.prepare(game.sheet).catch(() => undefined);
  if (game.pace === 'tick') return (await loadTickShell()).openTickDriver(game, opening, recording);
  return recording ? openTurnViewer(game, opening, recording) : openTurnSession(game, opening);
}
