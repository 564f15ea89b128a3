import { defineGame, MazeDigGame } from './shell/element.ts';
import type { MazeDigEventMap } from './shell/events.ts';
import { Shell } from './shell/shell.ts';

export { MazeDigGame };
export type { Snapshot } from './games/snapshot.ts';
export type { MazeDigEventMap, Problem } from './shell/events.ts';

declare global {
  interface HTMLElementTagNameMap {
    'maze-dig-game': MazeDigGame;
  }
  // The events bubble, so any element, the document and the window can hear them.
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface GlobalEventHandlersEventMap extends MazeDigEventMap {}
}

defineGame((host) => new Shell(host));
