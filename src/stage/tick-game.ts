import type { InputName } from '../core/inputs.ts';
import type { Recipe } from '../core/synth/synth.ts';
import type { TickRules, TickSearch, TickState } from '../core/tick-rules.ts';
import type { Figure, GameFace, Translate } from './game.ts';
import type { Scene } from './scene.ts';

/**
 * The picture of a real-time game, always shown whole. While the game is paused its `update` is not
 * called. Before the first tick and after the last it is, so that it can idle or play an ending.
 */
export interface TickScene<State = unknown, Event = unknown> extends Scene {
  /** The interpolation from the previous tick's positions to the current ones, from 0 to 1. */
  between: number;
  /** Cuts to a state, and drops any decoration. */
  enter(state: State): void;
  /** Receives the state and events of the next tick. */
  tick(state: State, events: readonly Event[]): void;
}

/** A game-specific button, with its bindings for keyboard, gamepad and touch. */
export interface GameButton {
  readonly input: InputName;
  /** The `code`s of its keys. */
  readonly keys: readonly string[];
  /** Its numbers in a gamepad's standard mapping. */
  readonly gamepad: readonly number[];
  /** Its picture on screen, and the key of its label. */
  readonly sprite: string;
  readonly label: string;
}

/** A switch in the options, off by default. Its label is the text `<mode>.option.<name>`. */
export interface GameOption {
  readonly name: string;
  /** An input to hold while the option is on. An option without one goes to the generator, and restarts the game. */
  readonly input?: InputName;
}

/** A bar of ten segments. */
export interface Meter {
  /** The key of its label. */
  readonly label: string;
  readonly value: number;
  readonly most: number;
  readonly colour: string;
}

/** The key of a text, and its values. A text `<key>.touch` replaces it for fingers, and `<key>.pad` for a gamepad. */
export type Message = readonly [key: string, values?: Readonly<Record<string, string | number>>];

/** What the page shows of a state. It is asked for in every frame, so it should be cheap. */
export interface Hud {
  /** Counters shown between the level and the score. */
  readonly figures: readonly Figure[];
  readonly meters?: readonly Meter[];
  /** The line under the picture. */
  readonly message?: Message;
  /** Overrides for the buttons' looks, by input. One that is not `usable` is dimmed. */
  readonly buttons?: Partial<Record<InputName, { usable: boolean; count?: number; sprite?: string }>>;
}

/**
 * A real-time mode, as the shell sees it. `strings` has `tickStrings` and, under the mode's name: `name`,
 * `goal`, `touch`, `cleared`, `tryIt`, `lost`, and `died.<cause>`, `thing.<sprite>` and `legend.<sprite>` for
 * each that there is. The sheet has `cheer` and `dead`.
 */
export interface TickGame<State extends TickState = TickState, Event = unknown> extends GameFace {
  readonly pace: 'tick';
  readonly rules: TickRules<State, Event>;
  /** `search` is the game's `tick-search.ts`, imported with `?portable`. */
  readonly levels: { readonly search: () => { readonly search: TickSearch }; readonly version: number };
  /** Whether a win leads to the next level by itself. Otherwise it waits for C, with the message `continue`. */
  readonly autoAdvance: boolean;
  /** Whether it asks for a name and shows the high scores in play. Otherwise that room is for meters and buttons. */
  readonly showsRanking: boolean;
  /** Whether Start, Quit and New game are always in view, and not only in the menu and on the last card. */
  readonly fullToolbar: boolean;
  /** Whether it takes the four aiming inputs: I, J, K and L, the right stick and face buttons, or a second thumb. */
  readonly aims?: boolean;
  readonly buttons: readonly GameButton[];
  readonly options: readonly GameOption[];
  mount(): TickScene<State, Event>;
  /** The scene behind the title screen, in place of the level. With one, Quit leads to the `resting` screen. */
  backdrop?(): Scene;
  hud(state: State): Hud;
  soundOf(event: Event): Recipe | undefined;
  /** Words for a screen reader, for milestones only. */
  narrate(state: State, event: Event, text: Translate): string | undefined;
}
