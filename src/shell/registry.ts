import { dig } from '../games/dig/game.ts';
import type { TurnGame } from '../stage/game.ts';
import type { TickGame } from '../stage/tick-game.ts';
import type { Mode } from './attribute-names.ts';

export type Game = TurnGame | TickGame;

export const loadTickDriver = () => import('./tick/open.ts');

/** Fetches the two side by side, where one after the other would take a round trip more. */
async function withTickDriver<Module>(game: Promise<Module>): Promise<Module> {
  return (await Promise.all([game, loadTickDriver()]))[0];
}

/** The only place where the shell meets a game. Dig is in the script; an `import()` is fetched on first use. */
const GAMES = {
  dig: () => Promise.resolve({ game: dig }),
  slide: () => import('../games/slide/game.ts'),
  classic: () => import('../games/classic/game.ts'),
  dodge: () => withTickDriver(import('../games/dodge/game.ts')),
  quest: () => withTickDriver(import('../games/quest/game.ts')),
} satisfies Record<Mode, () => Promise<{ game: Game }>>;

export const MODES = Object.keys(GAMES) as Mode[];

/** The game whose texts and pictures stand in while another is being fetched. */
export const DEFAULT_GAME: Game = dig;

export async function loadGame(mode: Mode): Promise<Game> {
  return (await GAMES[mode]()).game;
}
