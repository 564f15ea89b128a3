import { directionOf } from '../../stage/controls.ts';
import type { FigureGame } from '../../stage/figure.ts';
import { wayToTap } from '../../stage/tiles/pathfinding.ts';
import { cellAt, tileAt, type DigState } from './rules/board.ts';
import type { DigEvent } from './rules/events.ts';
import { digRules } from './rules/rules.ts';
import { has, SOLID, TILES } from './rules/tiles.ts';
import { PlainScene } from './scene/plain-scene.ts';
import { narrate, narrateBlocked, narrator } from './speech.ts';
import { seemsStuck, walker } from './ways.ts';

/** Where no quiet way leads to a tapped square, any is taken that the player survives. A mistake is the lesson. */
const BOLD = { harms: () => false, loses: () => false };

export const digFigure: FigureGame<DigState, DigEvent> = {
  rules: digRules,
  mount: (listener) => ({
    scene: new PlainScene(listener),
    controls: {
      press: (_, button) => directionOf(button),
      tap: (state, square) =>
        wayToTap(walker, state, square, has(tileAt(state, square.x, square.y), SOLID), BOLD),
    },
  }),
  narrate,
  narrateBlocked,
  describe: narrator.describe,
  outcomes: ['cleared', 'died.boulder', 'died.arrow', 'died.bomb', 'died.moves', 'say.stuck'].map(
    (key) => `dig.${key}`,
  ),
  outcomeOf(state) {
    if (state.status !== 'playing') return state.cause ? `dig.died.${state.cause}` : 'dig.cleared';
    return state.moves > 0 && seemsStuck(state) ? 'dig.say.stuck' : undefined;
  },
  readRows(state, text) {
    const nameAt = (x: number, y: number) =>
      text(`dig.${cellAt(state, x, y) === state.player ? 'thing.player' : TILES[tileAt(state, x, y)]!.text}`);
    return Array.from({ length: state.height }, (_, y) =>
      Array.from({ length: state.width }, (_, x) => nameAt(x, y)).join(', '),
    );
  },
};
