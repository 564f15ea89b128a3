import { blankSnapshot, type Snapshot } from '../../core/snapshot.ts';
import { checkLength, tickSnapshot } from '../../replay/played-ticks.ts';
import type { Recording } from '../../replay/recording.ts';
import type { TickGame } from '../../stage/tick-game.ts';
import type { Host, Opening, Trial } from '../driver.ts';
import { fingerprint, randomName, resolveSeed } from '../ids.ts';
import { runSearch } from '../searcher.ts';
import { NO_PROGRESS } from '../storage/progress.ts';
import { SaveSlot } from '../storage/save-slot.ts';
import { Options } from './options.ts';
import { TickRun } from './run.ts';

/** What is stored in place of a run that is over. */
const NO_RUN = { progress: NO_PROGRESS, toSaved: () => ({ over: true }) };

const positionOf = ({ identity, level, ticks }: TickRun) => `${identity.id} ${level} ${ticks}`;

/** The runs of one widget: their levels, their saves and their scores. */
export class Career {
  readonly options: Options;
  /** The run that was left when the page was closed, or the element moved. */
  readonly resumed: TickRun | undefined;
  readonly #game: TickGame;
  readonly #host: Host;
  readonly #signal: AbortSignal;
  readonly #course: Pick<Recording, 'seed' | 'difficulty' | 'firstLevel'>;
  /** Undefined for a trial, which leaves no trace. */
  readonly #slot: SaveSlot<TickRun | typeof NO_RUN> | undefined;
  /** Where the run stood when it was last saved or loaded. */
  #saved = '';
  /** In a trial of levels that are no seed's: those levels, from the one being tried. */
  readonly #recorded: Trial['levels'] | undefined;
  #coming: { key: string; text: Promise<string> } | undefined;

  constructor(game: TickGame, { host, trial, carried, signal }: Opening) {
    const { seed, difficulty, level } = trial ? { ...trial.recording, level: trial.level } : host.settings;
    this.#game = game;
    this.#host = host;
    this.#signal = signal;
    if (trial && seed === null) this.#recorded = trial.levels.slice(level - trial.recording.firstLevel);
    this.#course = { seed: seed && resolveSeed(seed), difficulty, firstLevel: level };
    const revive = (stored: unknown) =>
      (stored as { over?: boolean }).over ? NO_RUN : TickRun.revive(game.rules, stored);
    this.#slot = trial ? undefined : new SaveSlot(host.store, fingerprint(game.mode, this.#course), revive);
    const saved = this.#slot?.load();
    if (saved instanceof TickRun) this.#saved = positionOf(saved);
    this.resumed = [carried, saved].find((run) => run instanceof TickRun);
    this.options = new Options(game, host.store);
    const text = this.resumed?.text ?? trial?.levels[0]?.text;
    if (text) this.options.follow(game.rules.optionsOf(text));
  }

  /** Whether another tab has played on or started over, so that this one must load its game again. */
  get overtaken(): boolean {
    return this.#slot?.load() !== undefined;
  }

  /** False in a trial of levels that are no seed's. */
  get seeded(): boolean {
    return !this.#recorded;
  }

  get fixedSeed(): boolean {
    return this.#course.seed !== null;
  }

  /** A new run, on a new seed unless one is given or set. */
  async begin(seed = this.#course.seed ?? resolveSeed(null)): Promise<TickRun> {
    const { firstLevel } = this.#course;
    const identity = { id: randomName(10), seed, firstLevel, generator: this.#game.levels.version };
    return new TickRun(this.#game.rules, identity, await this.#level(seed, firstLevel));
  }

  /** The text of the level after this one. Asking early has it ready in time. */
  next({ identity, level }: TickRun): Promise<string> {
    return this.#level(identity.seed, level + 1);
  }

  /** Turns to the high scores of this kind of game. */
  follow(run: TickRun): void {
    const { difficulty, firstLevel } = this.#course;
    this.#host.scores.open({ game: fingerprint(this.#game.mode, difficulty), firstLevel }, run.identity.id);
  }

  enterScore({ state, level, identity }: TickRun): void {
    if (this.#slot)
      this.#host.scores.enter({ score: state.score, level, seed: identity.seed, assisted: false }, 0);
  }

  /** A run that has not begun is not worth a save, and must not replace one. */
  save(run: TickRun): void {
    if (positionOf(run) === this.#saved && !this.#host.store.failing) return;
    this.#saved = positionOf(run);
    if (run.state.status === 'dead') this.forget();
    else if (run.begun) this.#slot?.save(run);
  }

  forget(): void {
    this.#slot?.startOver();
    this.#slot?.save(NO_RUN);
  }

  snapshot(run: TickRun | undefined): Snapshot {
    const { mode, rules } = this.#game;
    const { seed, firstLevel } = this.#course;
    if (!run) return blankSnapshot({ mode, seed, level: firstLevel });
    const { state, level, text, ticks, identity } = run;
    return tickSnapshot(rules, state, {
      mode,
      seed: this.#recorded ? null : identity.seed,
      level,
      text,
      ticks,
    });
  }

  recording({ identity: { seed, firstLevel, generator }, levels }: TickRun): Recording {
    checkLength(levels);
    const { difficulty } = this.#course;
    return {
      mode: this.#game.mode,
      seed: this.#recorded ? null : seed,
      difficulty,
      moveLimit: null,
      firstLevel,
      generator,
      assisted: false,
      levels,
    };
  }

  release(): void {
    this.#slot?.release();
  }

  #level(seed: string, level: number): Promise<string> {
    const recorded = this.#recorded?.[level - this.#course.firstLevel];
    if (recorded) return Promise.resolve(recorded.text);
    const wanted = { seed, level, difficulty: this.#course.difficulty, options: this.options.forLevels };
    const key = JSON.stringify(wanted);
    if (this.#coming?.key !== key) {
      const made = runSearch(this.#game.levels.search, 'generate', [wanted], this.#signal);
      this.#coming = { key, text: made.then(({ text }) => text) };
    }
    return this.#coming.text;
  }
}
