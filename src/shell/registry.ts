import { dig } from '../games/dig/game.ts';
import { PACES, type Mode } from '../games/registry.ts';
import type { TurnGame } from '../stage/game.ts';
import type { TickGame } from '../stage/tick-game.ts';

export type Game = TurnGame | TickGame;

/** Dig is in the script. Its texts and pictures stand in while another mode is being fetched. */
export const DEFAULT_GAME: Game = dig;

const FETCHED = import.meta.glob<{ game: Game }>(['../games/*/game.ts', '!../games/dig/*']);

export const loadTickShell = () => import('./tick/open.ts');

/** The map, the ending and the moving pictures of the help. */
export const loadPages = () => import('./pages/pages.ts');
export type Pages = Awaited<ReturnType<typeof loadPages>>;

/** The only place where the shell meets a game. */
export async function loadGame(mode: Mode): Promise<Game> {
  // Side by side, since one after the other would take a round trip more.
  const [fetched] = await Promise.all([
    FETCHED[`../games/${mode}/game.ts`]?.(),
    PACES[mode] === 'tick' ? loadTickShell() : undefined,
  ]);
  return fetched?.game ?? DEFAULT_GAME;
}
