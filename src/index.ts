import './shell/old-browser.ts';
import './shell/define.ts';
import { MazeDigBoard } from './shell/board/element.ts';
import { MazeDigGame } from './shell/element.ts';
import type { MazeDigEventMap } from './shell/events.ts';

export { MazeDigBoard, MazeDigGame };
export type { BoardState } from './shell/board/element.ts';
export type { Snapshot } from './games/snapshot.ts';
export type { MazeDigEventMap, Problem } from './shell/events.ts';

declare global {
  interface HTMLElementTagNameMap {
    'maze-dig-game': MazeDigGame;
    'maze-dig-board': MazeDigBoard;
  }
  // The events bubble, so any element, the document and the window can hear them.
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface GlobalEventHandlersEventMap extends MazeDigEventMap {}
}
