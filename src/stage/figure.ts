import type { TurnState } from '../core/rules.ts';
import type { Translate, TurnGame } from './game.ts';

/** All that it takes to show a game's moves. */
export type ShownGame<State extends TurnState = TurnState, Event = unknown> = Pick<
  TurnGame<State, Event>,
  'rules' | 'mount'
>;

/** A game as a figure in a text needs it: no sound, solver or generator. */
export interface FigureGame<State extends TurnState = TurnState, Event = unknown>
  extends ShownGame<State, Event>, Pick<TurnGame<State, Event>, 'narrate' | 'narrateBlocked' | 'describe'> {
  /** The keys of the texts that say how a game ended. */
  readonly outcomes: readonly string[];
  /** One of the `outcomes`, unless the game can go on. */
  outcomeOf(state: State): string | undefined;
  /** Names what is on each square, a row at a time. */
  readRows(state: State, text: Translate): string[];
}
