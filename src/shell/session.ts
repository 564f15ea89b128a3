import type { Driver, Host } from './driver.ts';
import type { GameEventName, Problem, Snapshot } from './events.ts';
import { Failure } from './failure.ts';
import { gameOf } from './registry.ts';
import type { Settings } from './settings.ts';
import { openTurnGame } from './turn/open.ts';

/** What the element hears from its session. */
export interface SessionListener {
  /** The level stopped taking input, or is ready for it (or never will be). */
  setBusy(busy: boolean): void;
  dispatch(name: GameEventName | 'error', detail: Snapshot | Problem): void;
  changed(): void;
}

export type Services = Omit<Host, 'busy' | 'emit' | 'warn' | 'fail' | 'changed'>;

/** The settings that name a game. A change to any of them starts another session. */
export function identityOf(settings: Settings, inline: string | null): string {
  const { mode, seed, difficulty, level, src, 'move-limit': moveLimit } = settings;
  return JSON.stringify([mode, seed, difficulty, level, moveLimit, src, src === null && inline]);
}

/** One game in a widget, from loading it to its end or failure. */
export class Session {
  driver: Driver | undefined;
  failure: Failure | undefined;
  readonly #services: Services;
  readonly #listener: SessionListener;
  readonly #life = new AbortController();

  constructor(services: Services, listener: SessionListener) {
    this.#services = services;
    this.#listener = listener;
  }

  /** `carried` is what `end` returned for the same game. */
  async open(inline: string | null, carried: unknown): Promise<void> {
    const { signal } = this.#life;
    this.#listener.setBusy(true);
    try {
      const game = gameOf(this.#services.settings.mode);
      const driver = await openTurnGame(game, { host: this.#createHost(), inline, carried, signal });
      if (signal.aborted) driver.dispose();
      else (this.driver = driver).start();
    } catch (error) {
      this.fail(error);
    }
  }

  snapshot(): Snapshot {
    const status = this.failure ? 'error' : 'loading';
    return this.driver?.snapshot() ?? blankSnapshot(this.#services.settings, status);
  }

  fail(error: unknown): void {
    if (this.#life.signal.aborted) return;
    const { code, detail } = (this.failure = Failure.from(error));
    this.end();
    this.#listener.setBusy(false);
    this.#listener.changed();
    this.#listener.dispatch('error', { code, message: this.#services.text(`error.${code}`, { detail }) });
  }

  /** Returns what a new session of the same game needs to carry on. */
  end(): unknown {
    const carried = this.driver?.dispose();
    this.driver = undefined;
    this.#life.abort();
    return carried;
  }

  #createHost(): Host {
    const listener = this.#listener;
    const own: Omit<Host, keyof Services> = {
      busy: () => listener.setBusy(true),
      changed: () => listener.changed(),
      warn: (problem) => listener.dispatch('error', problem),
      fail: (error) => this.fail(error),
      emit: (...names) => {
        if (names.includes('ready')) listener.setBusy(false);
        const snapshot = this.snapshot();
        for (const name of names) listener.dispatch(name, snapshot);
      },
    };
    // The services stay live: `settings` is a getter.
    return Object.assign(Object.create(this.#services) as Services, own);
  }
}

export function blankSnapshot({ mode, seed, level }: Settings, status: Snapshot['status']): Snapshot {
  return { mode, seed, level, status, score: 0, assisted: false };
}
