import { MODES } from '../games/registry.ts';
import { decodeRecording } from '../replay/code.ts';
import { ReplayError } from '../replay/error.ts';
import { imageOf } from '../stage/assets.ts';
import { searchOf, type TurnGame } from '../stage/game.ts';
import type { Driver, Opening } from './driver.ts';
import { Failure, modeUnavailable } from './failure.ts';
import { loadGame, loadTickShell, type Game } from './registry.ts';
import { DailySession, hasEndlessDaily } from './turn/daily.ts';
import { planTurns } from './turn/plan.ts';
import { TurnRun } from './turn/run.ts';
import { TurnSession } from './turn/session.ts';
import { openTurnViewer } from './turn/viewer.ts';

/** Old libraries, such as Prototype.js and MooTools, replace built-ins with versions that would break the game. */
function checkBuiltIns(): void {
  const sound = {
    'Array.from': Array.from(new Set([1]), (one) => one + 1)[0] === 2,
    'Array.prototype.entries': 'next' in [].entries(),
    'JSON.stringify': JSON.stringify([]) === '[]',
  };
  for (const [name, works] of Object.entries(sound))
    if (!works) throw new Failure('unexpected', `a script of this page has broken ${name}.`);
}

/** Loads the mode, passes it to `loaded`, and creates the driver: a viewer for a replay `code`, or else a session. */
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
  // Start decoding the sprites while the level is generated. A failure is reported later, by the first draw.
  imageOf(game.sheet).catch(() => undefined);
  if (game.pace === 'tick') return (await loadTickShell()).openTickDriver(game, opening, recording);
  return recording ? openTurnViewer(game, opening, recording) : openTurnSession(game, opening);
}

async function openTurnSession(game: TurnGame, opening: Opening): Promise<Driver> {
  const { host, inline, trial, day, destination, carried, signal } = opening;
  const generator = inline === null && host.settings.src === null && !trial && searchOf(game);
  if (generator && day && (destination || !hasEndlessDaily(opening)))
    return new DailySession(game, generator, opening, day);
  const plan = await planTurns(game, opening);
  signal.throwIfAborted();
  const moved = carried instanceof TurnRun && carried.level.number <= plan.levels.count;
  return new TurnSession(game, opening, moved ? { ...plan, carried } : plan);
}
