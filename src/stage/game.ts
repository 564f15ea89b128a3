import type { Point } from '../core/geometry.ts';
import type { Rules, TurnState } from '../core/rules.ts';
import type { KeyPieceQuestion, Search, SearchProgram, Spot } from '../core/search.ts';
import type { Recipe } from '../core/synth/synth.ts';
import type { Task } from '../core/task.ts';
import type { Controls } from './controls.ts';
import type { SceneListener, SpriteSheet, TurnScene } from './scene.ts';
import type { WorldArt } from './worlds.ts';

/** Looks up a text and fills in its `{placeholders}`. */
export type Translate<Key extends string = string> = (
  key: Key,
  values?: Readonly<Record<string, string | number>>,
) => string;

/** A game-specific counter in the HUD. */
export interface Figure {
  readonly sprite: string;
  /** The key of its label. */
  readonly label: string;
  readonly value: number;
}

/** An animated example in the help: a few moves on a tiny level that show one rule. */
export interface Demo<Event = unknown> {
  /** The key of its text. */
  readonly caption: string;
  readonly level: string;
  readonly moves: string;
  /** Whether a move with these events uses the rule. */
  isUsedBy(events: readonly Event[]): boolean;
}

/** What the widget shows of any mode: its texts, its pictures and its help. */
export interface GameFace {
  readonly mode: string;
  readonly sheet: SpriteSheet;
  readonly strings: Readonly<Record<string, string>>;
  /** The sprites that the help explains. */
  readonly legend: readonly string[];
  /** The game's own shortcuts, for the help: maps a letter, or the string key of a key's name, to its label's key. */
  readonly keys?: Readonly<Record<string, string>>;
}

/**
 * A turn-based mode, as the shell sees it. Besides its own, `strings` has these texts under the mode's name:
 * - `name`; `goal` and `touch`, the help's lines on the aim and on touch controls
 * - `lesson.basics`, the aim as shown on a visitor's first level, and `lesson.<lesson>` for any generated lesson
 * - `cleared`, the title of a win, and `tryIt`, the button that plays a replay's level
 * - `died.<cause>` and `advice.<cause>` for each cause, and `thing.<sprite>` and `legend.<sprite>` for the legend
 *
 * Its sheet has the sprites `cheer` and `dead-<cause>`.
 */
export interface TurnGame<State extends TurnState = TurnState, Event = unknown> extends GameFace {
  readonly pace: 'turn';
  readonly rules: Rules<State, Event>;
  /** Where levels come from when the page gives none: a generator, which brings hints too, or a level file. */
  readonly levels:
    | {
        readonly search: SearchProgram;
        /** A generator that is quick enough for the main thread, in place of the search's. */
        readonly generate?: Search['generate'];
        readonly version: number;
      }
    | string;
  /** Whether players may open level files of their own, and pick a level. `strings` then has `shelfStrings`. */
  readonly opensFiles?: boolean;
  /** For a game whose generated levels lie in worlds. `strings` then has `world.<number>`, `arrival.<number>` and the `ending`'s texts. */
  readonly loadWorlds?: () => Promise<WorldArt>;
  /** Whether points are what the game is played for. Otherwise the HUD leaves the score to the cards and the menu. */
  readonly scoresPoints?: boolean;
  /** The emoji for the goal in a shared result. A diamond by default. */
  readonly prize?: string;
  /** The help's animated examples, from the plainest rule to the least obvious. */
  readonly demos?: readonly Demo<Event>[];
  mount(listener: SceneListener<Event>): { scene: TurnScene<State, Event>; controls: Controls<State> };
  /** The HUD's counter of what is left to do. */
  goal(state: State): Figure;
  /** The key of a text that the player should see in this position. `teaching` is true on a level with a lesson. */
  tip(state: State, teaching: boolean): string | undefined;
  /** The key of the advice for a death, if that is not always `advice.<cause>`. `events` are the fatal step's. */
  advice?(cause: string, events: readonly Event[]): string;
  /**
   * For a game that points things out. `strings` then has `say.position`, `piece.<thing>` for each key piece, and
   * `sealed.<thing>` and `sealed.several`.
   */
  readonly spots?: {
    /** The goals that are out of reach for good. */
    sealed(state: State): readonly Spot[];
    /** The piece that matters most to a win. */
    key(question: KeyPieceQuestion<State>): Task<Spot | undefined>;
    /** Whether a thing is still where it was. */
    has(state: State, spot: Spot): boolean;
  };
  soundOf(event: Event, previous: Event | undefined): Recipe | undefined;
  /** Whether an event counts as progress. A hint ends at the first move that has one. */
  isProgress(event: Event): boolean;

  /** One short announcement of a move that led to `state`. */
  narrate(state: State, events: readonly Event[], text: Translate): string;
  /** Says why an action was blocked. */
  narrateBlocked(state: State, action: string, text: Translate): string;
  /** Says why the controls found no way to a tapped square. */
  narrateNoWay?(state: State, square: Point, text: Translate): string;
  /** Describes a sequence of actions in words. */
  narrateWay(actions: string, text: Translate): string;
  /** The surroundings, and the way to the nearest goal. */
  describe(state: State, text: Translate): string;
}

/** A game's generator and solver, if it has them. */
export function searchOf({ levels }: TurnGame): Exclude<TurnGame['levels'], string> | undefined {
  return typeof levels === 'string' ? undefined : levels;
}
