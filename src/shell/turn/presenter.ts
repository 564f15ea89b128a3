import { shellSounds } from '../../../sounds/shell.ts';
import type { Direction, Point } from '../../core/geometry.ts';
import type { Step, TurnState } from '../../core/rules.ts';
import type { Controls } from '../../stage/controls.ts';
import type { TurnGame } from '../../stage/game.ts';
import type { SpriteSheet, TurnScene } from '../../stage/scene.ts';
import type { Stage } from '../driver.ts';

/** Turns what the rules report into pictures, and into sounds that keep time with them. */
export class Presenter {
  /** Whether the last step's animation has finished. */
  settled = true;
  readonly controls: Controls<TurnState>;
  readonly #host: Stage;
  readonly #scene: TurnScene;

  constructor(game: TurnGame, host: Stage) {
    let previous: unknown;
    this.#host = host;
    const { scene, controls } = game.mount({
      reached(event) {
        const sound = game.soundOf(event, previous);
        previous = event;
        if (sound) host.sound(sound);
      },
      settled: () => {
        this.settled = true;
        host.changed();
      },
      repaint() {
        host.screen.wake();
        host.changed();
      },
    });
    this.#scene = scene;
    this.controls = controls;
  }

  /** The scene's sprite sheet, which includes the worlds' art once that has loaded. */
  get sheet(): SpriteSheet {
    return this.#scene.sheet;
  }

  /** Resolves once the level is drawn. */
  async enter(state: TurnState, level: number): Promise<void> {
    this.#scene.enter(state, level);
    this.settled = true;
    await this.#host.screen.show(this.#scene);
  }

  animate({ state, events }: Step<TurnState, unknown>): void {
    this.settled = false;
    this.#scene.show(state, events.length > 0 ? events : undefined);
    this.#host.screen.wake();
  }

  snap(state: TurnState): void {
    this.animate({ state, events: [] });
    this.settled = true;
  }

  bump(direction: Direction | undefined): void {
    if (direction) this.#scene.bump(direction);
    this.#host.sound(shellSounds.bump);
    this.#host.screen.wake();
  }

  point(state: TurnState, square: Point | undefined): boolean {
    const shown = this.controls.point?.(state, square) ?? false;
    this.#host.screen.wake();
    return shown;
  }

  prompt(): void {
    this.#scene.prompt?.(matchMedia('(pointer: coarse)').matches ? 'touch' : 'keys');
    this.#host.screen.wake();
  }

  mark(actions: string): void {
    this.#scene.hint(actions);
    this.#host.screen.wake();
  }
}
