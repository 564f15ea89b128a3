import { blankSnapshot, type Snapshot } from '../core/snapshot.ts';
import { decodeRecording } from '../replay/code.ts';
import { ReplayError } from '../replay/error.ts';
import type { Detour, Driver, Host } from './driver.ts';
import type { Report } from './events.ts';
import { Failure, modeUnavailable } from './failure.ts';
import { loadGame, loadTickDriver, MODES, type Game } from './registry.ts';
import type { Settings } from './settings.ts';
import { openTurnGame } from './turn/open.ts';
import { watchTurnGame } from './watch/turn-watcher.ts';

/** What the element hears from its session. */
export interface SessionListener {
  /** The level stopped taking input, or is ready for it (or never will be). */
  setBusy(busy: boolean): void;
  /** Something has changed, and the page is to hear these events. */
  changed(...reports: Report[]): void;
}

export type Services = Omit<Host, 'busy' | 'emit' | 'warn' | 'fail' | 'changed'>;

/** What, besides its attributes, tells an element what to show. */
export interface Surroundings {
  /** The level file that it holds. */
  readonly inline: string | null;
  /** The replay code that the page's address holds for it. */
  readonly linked: string | null;
}

/** All that names a game. A change to any of it starts another session. */
export function identityOf(settings: Settings, { inline, linked }: Surroundings): string {
  const { mode, seed, difficulty, level, src, replay, 'move-limit': moveLimit } = settings;
  return JSON.stringify([
    mode,
    seed,
    difficulty,
    level,
    moveLimit,
    src,
    src === null && inline,
    replay,
    linked,
  ]);
}

/** One game in a widget, from loading it to its end or failure. */
export class Session {
  game: Game | undefined;
  driver: Driver | undefined;
  failure: Failure | undefined;
  /** Whether it shows a replay. */
  watching = false;
  readonly #services: Services;
  readonly #listener: SessionListener;
  readonly #life = new AbortController();
  /** Held for the next session, in case this one ends before it has a driver. */
  #carried: unknown;

  constructor(services: Services, listener: SessionListener) {
    this.#services = services;
    this.#listener = listener;
  }

  /** `carried` is what `end` returned for the same game. */
  async open(surroundings: Surroundings, detour: Detour | undefined, carried: unknown): Promise<void> {
    this.#carried = carried;
    this.#listener.setBusy(true);
    try {
      const driver = await this.#createDriver(surroundings, detour);
      if (this.#life.signal.aborted) driver.dispose();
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
    this.#listener.changed(['error', { code, message: this.#services.text(`error.${code}`, { detail }) }]);
  }

  /** Returns what a new session of the same game needs to carry on. */
  end(): unknown {
    if (this.driver) this.#carried = this.driver.dispose();
    this.driver = undefined;
    this.#life.abort();
    return this.#carried;
  }

  async #createDriver({ inline, linked }: Surroundings, detour: Detour | undefined): Promise<Driver> {
    const { settings } = this.#services;
    const trial = detour === 'own' ? undefined : detour;
    const code = detour ? null : (linked ?? settings.replay);
    this.watching = code !== null;
    const recording = code === null ? undefined : await decodeRecording(code);
    const wanted = (recording ?? trial?.recording ?? settings).mode;
    const mode = MODES.find((known) => known === wanted);
    if (!mode) throw new ReplayError('newer');
    const game = await loadGame(mode).catch(modeUnavailable);
    this.#life.signal.throwIfAborted();
    this.game = game;
    // If this fails, so will the first picture, which reports it.
    this.#services.screen.prepare(game.sheet).catch(() => undefined);
    const host = this.#createHost();
    const opening = { host, inline, trial, carried: this.#carried, signal: this.#life.signal };
    if (game.pace === 'turn')
      return recording ? watchTurnGame(game, opening, recording) : openTurnGame(game, opening);
    const { openTickGame } = await loadTickDriver();
    opening.signal.throwIfAborted();
    return openTickGame(game, opening, recording);
  }

  #createHost(): Host {
    const listener = this.#listener;
    const own: Omit<Host, keyof Services> = {
      busy: () => listener.setBusy(true),
      changed: () => listener.changed(),
      warn: (problem) => listener.changed(['error', problem]),
      fail: (error) => this.fail(error),
      emit: (...names) => {
        if (names.includes('ready')) listener.setBusy(false);
        const snapshot = this.snapshot();
        listener.changed(...names.map((name) => [name, snapshot] as const));
      },
    };
    // The services stay live: some of them are getters.
    return Object.assign(Object.create(this.#services) as Services, own);
  }
}
