import type { Solution } from '../core/search.ts';
import type { Snapshot } from '../core/snapshot.ts';
import type { Report } from './events.ts';
import type { Strings } from './strings.ts';

/** The settings that both the page and the player can switch. */
export type SwitchName = 'sound' | 'music' | 'paused';

export const isSwitch = (name: string): name is SwitchName => ['sound', 'music', 'paused'].includes(name);

/** What does an element's work: the `Shell` or, until the loader has fetched that, the `Starter`. */
export interface Controller {
  /** Undefined until a game has been opened. */
  readonly state: Snapshot | undefined;
  /** The string tables, highest priority first. */
  readonly tables: readonly Strings[];
  /** Starts the game, or makes the element's attributes take effect in it. */
  apply(): void;
  disconnect(): void;
  render(): unknown;
  /** Wraps Lit's update of the DOM. */
  around(update: () => void): void;
  /** A switch as it stands, with the player's choice. Undefined while there is no game. */
  switched(name: SwitchName): boolean | undefined;
  pageSet(name: SwitchName, by: 'attribute' | 'property'): void;

  // The element's public methods.
  focus(options?: FocusOptions): void;
  play(moves: string): void;
  call(method: 'undo' | 'redo' | 'restart' | 'new-game'): void;
  openLevel(level: number): void;
  hint(): Promise<Solution>;
  replayCode(): string;
  shareText(): string;
  exportRecords(): Promise<Record<string, unknown>>;
  importRecords(records: unknown): Promise<void>;
}

/** What a controller needs of its element. */
export interface ControllerHost {
  readonly element: HTMLElement & { readonly ready: Promise<void>; readonly state: Snapshot };
  /** The texts that the page has set. */
  readonly ownStrings: () => Strings;
  /** The root of the shadow DOM, rendered at once if need be. */
  readonly frame: () => HTMLElement;
  /** Schedules a call to `apply`. */
  readonly invalidate: () => void;
  /** Puts `ready` back to pending, or resolves it. */
  readonly setBusy: (busy: boolean) => void;
  /** Renders, and sends these events to the page. */
  readonly changed: (reports: readonly Report[]) => void;
  /** Hands the element to another controller. */
  readonly replace: (controller: Controller) => void;
}
