import { dig } from '../games/dig/game.ts';
import type { Mode } from '../games/registry.ts';
import type { TurnGame } from '../stage/game.ts';
import type { TickGame } from '../stage/tick-game.ts';

export type Game = TurnGame | TickGame;

/** Dig is bundled in the main script. Its strings and sprites stand in while another mode loads. */
export const DEFAULT_GAME: Game = dig;

const FETCHED = import.meta.glob<{ game: Game }>(['../games/*/game.ts', '!../games/dig/*']);

export const loadTickShell = () => import('./tick/open.ts');

/** The chunk with every full-size dialog but the menu: help, map, scores, sharing, calendar and records. */
export const loadPages = () => import('./pages/pages.ts');
export type Pages = Awaited<ReturnType<typeof loadPages>>;

/** Loads a mode. This file is the shell's only import of a game's code. */
export async function loadGame(mode: Mode): Promise<Game> {
  return (await FETCHED[`../games/${mode}/game.ts`]?.())?.game ?? DEFAULT_GAME;
}
