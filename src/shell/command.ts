import type { Difficulty } from '../core/search.ts';
import type { Button } from '../stage/controls.ts';

/** What the player can ask of a turn-based game or a replay, by key, touch, button or gamepad. */
export type TurnCommand =
  | Button
  | 'try'
  | 'undo'
  | 'redo'
  | 'restart'
  | 'new-game'
  | 'give-up'
  | 'hint'
  | 'show-me'
  | 'go-back'
  | 'retry'
  | 'end-visit'
  | 'solution'
  | 'look'
  | 'close';

/** The buttons of a real-time game's own panel add a few. */
export type GameCommand =
  | TurnCommand
  | 'start'
  | 'hold'
  | 'resume'
  | 'continue'
  | 'reset'
  | 'quit'
  | 'confirm'
  | `option:${string}`
  // An option that would end the run. Unlike the others, it closes the menu to ask for confirmation.
  | `costly-option:${string}`;

/** Commands that the widget handles itself, rather than its driver. */
export type ShellCommand =
  | 'help'
  | 'menu'
  | 'levels'
  | 'ending'
  | 'days'
  | 'rules'
  | 'records'
  | 'scores'
  | 'share'
  // To a `Route`, as text.
  | `go:${string}`
  | 'sound'
  | 'music'
  | `difficulty:${Difficulty}`
  | 'fullscreen'
  | 'map'
  | 'pause'
  | 'reload'
  | 'back';

export type Command = GameCommand | ShellCommand;
