import { dig } from '../games/dig/game.ts';
import type { TurnGame } from '../stage/game.ts';

/** The only place where the shell meets a game. */
const GAMES = { dig } satisfies Record<string, TurnGame>;

export type Mode = keyof typeof GAMES;

export const MODES = Object.keys(GAMES) as Mode[];

export function gameOf(mode: Mode): TurnGame {
  return GAMES[mode];
}
