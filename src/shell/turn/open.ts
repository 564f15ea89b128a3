import { searchOf, type TurnGame } from '../../stage/game.ts';
import type { Driver, Opening } from '../driver.ts';
import { DailySession, hasEndlessDaily } from './daily.ts';
import { planTurns } from './plan.ts';
import { TurnRun } from './run.ts';
import { TurnSession } from './session.ts';

export async function openTurnSession(game: TurnGame, opening: Opening): Promise<Driver> {
  const { host, inline, trial, day, detour, carried, signal } = opening;
  const generator = inline === null && host.settings.src === null && !trial && searchOf(game);
  if (generator && day && (detour || !hasEndlessDaily(opening)))
    return new DailySession(game, generator, opening, day);
  const plan = await planTurns(game, opening);
  signal.throwIfAborted();
  const moved = carried instanceof TurnRun && carried.level.number <= plan.levels.count;
  return new TurnSession(game, opening, moved ? { ...plan, carried } : plan);
}
