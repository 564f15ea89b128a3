import type { Point } from '../../core/geometry.ts';
import { History, RESTART } from '../../core/history.ts';
import { isKilled, type LevelText, type Step, type TurnState } from '../../core/rules.ts';
import { directionOf, type Controls } from '../../stage/controls.ts';
import type { FigureGame, ShownGame } from '../../stage/figure.ts';
import type { Translate } from '../../stage/game.ts';
import type { TurnScene } from '../../stage/scene.ts';
import type { Command } from '../command.ts';
import { Canceller, playPaced } from '../timing.ts';
import type { Line } from './line.ts';

const WALK_MS = 105;

export type FigureCommand = Command | 'end';

/** Words for a screen reader. They are made on demand, since a figure without the focus says nothing. */
export type Words = (game: FigureGame, text: Translate) => string;

/** Where each command leads in a line. Up and down are left to the page, which the reader is scrolling through. */
const STEPS: Partial<Record<FigureCommand, number>> = {
  L: -1,
  undo: -1,
  R: 1,
  redo: 1,
  action: 1,
  restart: -Infinity,
  end: Infinity,
};

/** A level's position and its scene. With a `line` it steps through that, and without one it is played. */
export class Player {
  readonly history: History;
  readonly scene: TurnScene;
  readonly #game: ShownGame;
  readonly #controls: Controls<TurnState>;
  readonly #changed: (words?: Words) => void;
  readonly #walk = new Canceller();

  constructor(
    game: ShownGame,
    readonly level: LevelText,
    readonly line: Line | undefined,
    changed: (words?: Words) => void,
  ) {
    const { scene, controls } = game.mount({ reached: () => undefined, settled: () => undefined });
    this.history = new History(game.rules, level.text, line?.actions, 0);
    this.scene = scene;
    this.#game = game;
    this.#controls = controls;
    this.#changed = changed;
    scene.show(this.history.state);
  }

  takes(command: FigureCommand): boolean {
    if (command === 'look') return true;
    if (this.line) return this.line.actions !== '' && command in STEPS;
    return !!directionOf(command) || (command in STEPS && command !== 'end');
  }

  command(command: FigureCommand, repeated = false): void {
    const { history } = this;
    const direction = directionOf(command);
    if (!this.takes(command)) return;
    this.stopWalking();
    if (command === 'look') this.#changed((game, text) => this.#describe(game, text));
    else if (this.line) this.seek(history.cursor + STEPS[command]!);
    else if (direction) this.#press(direction, repeated);
    else if (command === 'redo') this.#show(history.redo());
    else if (command === 'restart') this.#show(history.play(RESTART));
    else if (command === 'undo' && history.canUndo) {
      history.undo();
      this.#jumped((_, text) => text('say.undo'));
    }
  }

  /** Goes to the position after so many moves. A step to the next one can be `animated`. */
  seek(position: number, animated = true): void {
    const { history } = this;
    const before = history.cursor;
    if (animated && position === before + 1) {
      this.#show(history.redo());
      return;
    }
    history.seek(position);
    const place = { number: history.cursor, total: history.actions.length };
    if (history.cursor !== before) this.#jumped((_, text) => text('board.move', place));
  }

  tap(square: Point): void {
    const { history } = this;
    if (this.line || history.state.status !== 'playing') return;
    const way = this.#controls.tap(history.state, square) ?? '';
    playPaced(way, this.#walk.cancel(), (action, rest) => {
      this.#press(action, false, rest !== '');
      return WALK_MS;
    });
  }

  stopWalking(): void {
    this.#walk.cancel();
  }

  #press(action: string, repeated: boolean, quietly = false): void {
    const { state } = this.history;
    // A held key stops silently at a wall, and before a step that would kill.
    if (repeated && isKilled(this.#game.rules.step(state, action).state)) return;
    const step = this.history.play(action);
    if (step || repeated) this.#show(step, quietly);
    else if (state.status !== 'playing') this.command('look');
    else {
      this.scene.bump(directionOf(action)!);
      this.#changed((game, text) => game.narrateBlocked(state, action, text));
    }
  }

  #show(step: Step<TurnState, unknown> | undefined, quietly = false): void {
    if (!step) return;
    const { state, events } = step;
    if (events.length === 0) {
      this.#jumped((_, text) => text('say.restart'));
      return;
    }
    this.scene.show(state, events);
    const words: Words = (game, text) =>
      state.status === 'playing' ? game.narrate(state, events, text) : this.#describe(game, text);
    this.#changed(quietly ? undefined : words);
  }

  #jumped(words: Words): void {
    this.scene.show(this.history.state);
    this.#changed(words);
  }

  #describe(game: FigureGame, text: Translate): string {
    const { state } = this.history;
    return state.status === 'playing' ? game.describe(state, text) : text(game.outcomeOf(state)!);
  }
}
