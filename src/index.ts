import { MazeDigGame } from './shell/element.ts';
import type { MazeDigEventMap } from './shell/events.ts';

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

// A page may include the script twice, and a server may import it.
if (typeof document !== 'undefined' && !customElements.get('maze-dig-game')) {
  customElements.define('maze-dig-game', MazeDigGame);
}
