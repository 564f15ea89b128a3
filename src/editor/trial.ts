import type { MazeDigGame } from '../index.ts';
import { inlineLevel } from '../shell/host-page.ts';
import { playPaced } from '../shell/timing.ts';

const WATCH_PACE_MS = 200;

/** A test play of the level in the real game element, by the author or by the solver. */
export class Trial {
  readonly game: MazeDigGame = document.createElement('maze-dig-game');
  readonly #watching = new AbortController();

  constructor(mode: string, text: string) {
    const attributes = { mode, storage: 'off', hide: 'share scores fullscreen' };
    for (const [name, value] of Object.entries(attributes)) this.game.setAttribute(name, value);
    this.game.append(inlineLevel(text));
  }

  /** Call once the game is defined and on the page. The author can take over from the `actions` at any time. */
  async begin(actions = ''): Promise<void> {
    this.game.focus({ preventScroll: true });
    await this.game.ready;
    if (!this.game.isConnected) return;
    for (const type of ['keydown', 'pointerdown']) this.game.addEventListener(type, () => this.stop(), true);
    playPaced(actions, this.#watching.signal, (action) => {
      this.game.play(action);
      return WATCH_PACE_MS;
    });
  }

  stop(): void {
    this.#watching.abort();
  }
}
