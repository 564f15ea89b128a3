import { blankSnapshot, type Snapshot } from '../../core/snapshot.ts';
import type { Recording } from '../../replay/recording.ts';
import type { GameCommand } from '../command.ts';
import type { Driver, DriverHost, Opening } from '../driver.ts';
import { randomName, randomSeed } from '../ids.ts';
import type { Panel } from '../panel.ts';
import { TODAY, type Route } from '../route.ts';
import type { LevelSource } from '../sources/source.ts';
import type { Scores } from '../storage/scores.ts';
import { Canceller } from '../timing.ts';
import type { NumberedLevel } from './levels.ts';
import type { Run, RunStart } from './run.ts';
import type { Place, Runs } from './runs.ts';

export interface SessionHost extends DriverHost {
  readonly scores: Scores;
  readonly navigation: { readonly dayHasEnded: boolean; go(route: Route): void };
}

/** What one session hands the next, when the element is moved. */
interface Carried<GameRun> {
  readonly run: GameRun;
  readonly place: Place | undefined;
}

/**
 * The driver for play. It owns the run in every mode: its seed, level changes, save, score and recording.
 * A subclass adds how input becomes steps, and how steps are shown.
 */
export abstract class Session<GameRun extends Run> implements Driver {
  /** Undefined until a new game has its first level. */
  run: GameRun | undefined;
  abstract readonly playing: boolean;
  protected readonly host: SessionHost;
  protected readonly source: LevelSource<GameRun>;
  /** The current level's loading stage: being generated, being drawn, or taking input. */
  protected stage: 'making' | 'drawing' | 'ready' = 'making';
  /** Its signal aborts when the current level is left. */
  protected readonly levelLife: Canceller;
  /** Whether the run has changed since it was saved. */
  protected unsaved = false;
  /** Kept here, since the host's become another player's before this session ends. */
  protected readonly scores: Scores;
  readonly #carried: Carried<GameRun> | undefined;
  #firstSeed: string | undefined;
  #seed: string | null = null;
  /** The first level of the run that was started last. */
  #firstLevel = 1;

  constructor({ host, carried, firstSeed, signal }: Opening<SessionHost>, source: LevelSource<GameRun>) {
    this.host = host;
    this.scores = host.scores;
    this.#carried = carried as Carried<GameRun> | undefined;
    this.#firstSeed = firstSeed;
    this.source = source;
    this.levelLife = new Canceller(signal);
    signal.addEventListener('abort', () => this.save());
  }

  abstract panel(): Panel;
  abstract command(command: GameCommand, repeated?: boolean): void;
  abstract restart(): void;
  abstract hostChanged(): void;
  protected abstract createRun(start: RunStart): GameRun;
  /** Resolves once the level is drawn. */
  protected abstract show(run: GameRun): Promise<void>;
  /** Whether a win leads to the next level without being asked. */
  protected abstract goesOn(run: GameRun): boolean;
  /** The options that levels are to be made with. */
  protected levelOptions?(): readonly string[];

  get levelFile(): string | undefined {
    return this.source.levelFile;
  }

  get choosesDifficulty(): boolean {
    return this.source.runs !== undefined && this.source.levels.count === Infinity;
  }

  get untouched(): boolean {
    return !this.run?.progress.moves && !this.run?.finished.length;
  }

  get resumesHere(): boolean {
    const { run, source } = this;
    const isSaved = !this.untouched && !this.unsaved && !!source.runs?.isResumed;
    return isSaved && this.stage === 'ready' && run?.state.status === 'playing';
  }

  get outdated(): boolean {
    return this.source.isOutdated?.() ?? false;
  }

  start(): void {
    const { runs, levels } = this.source;
    const { run, place } = this.#carried ?? {};
    // A level file is fetched again after a move, and may have lost that level.
    const carriesOn = run && (run.seed !== null || run.level.number <= levels.count);
    if (carriesOn && place) runs?.enter(place);
    this.open(carriesOn ? run : runs?.resume());
    this.#firstSeed = undefined;
  }

  handOver(): Carried<GameRun> | undefined {
    return this.run && { run: this.run, place: this.source.runs?.place };
  }

  /** Starts a separate run on that level. The current run stays saved. */
  openLevel(number: number): void {
    this.switchRun((runs) => runs.startAnother(), number);
  }

  catchUp(): void {
    this.save();
    this.source.stars?.load();
    this.source.catchUp?.();
    const further = this.source.runs?.catchUp(this.untouched);
    if (further) this.open(further.run);
  }

  snapshot(): Snapshot {
    const { run, source } = this;
    const { mode } = source;
    const snapshot =
      run?.snapshot(mode) ?? blankSnapshot({ mode, seed: this.#seed, level: this.#firstLevel });
    return {
      ...snapshot,
      stars: run?.stars ?? 0,
      progress: source.stars?.list ?? [],
      daily: null,
      ...source.snapshot?.(),
    };
  }

  recording(): Recording | undefined {
    if (!this.run) return undefined;
    const { seed, generator, assisted, firstLevel, levels } = this.run;
    return { mode: this.source.mode, ...this.source.course, seed, generator, assisted, firstLevel, levels };
  }

  /** Resumes a run or, without one, starts a new one. */
  protected open(run: GameRun | undefined): void {
    if (!run) this.#begin(this.#newSeed(), false);
    else {
      this.#restoreStars(run);
      this.#changeLevel(run.level, () => run);
      if (run.state.status === 'won' && this.goesOn(run)) this.nextLevel(run);
    }
  }

  /** Replaces the run with a new one. `again` keeps its seed and first level. */
  protected newGame(again = false): void {
    const { run, source } = this;
    if (!this.#stop()) return;
    if (!again && this.host.navigation.dayHasEnded) {
      this.host.navigation.go(TODAY);
      return;
    }
    if (!again && source.runs?.visiting) source.runs.goHome();
    if (again) this.#begin(this.#seed, run?.resumable ?? true, run?.firstLevel ?? this.#firstLevel);
    else this.#begin(this.#newSeed(), run?.resumable ?? true);
  }

  /** Sets the run aside, and resumes the one that `choose` returns, or else starts one on level `number`. */
  protected switchRun(choose: (runs: Runs<GameRun>) => GameRun | undefined, number?: number): void {
    const { runs, levels } = this.source;
    if (number && number > levels.count)
      throw new RangeError(`${number} is no level; the last is ${levels.count}`);
    if (!this.#stop()) return;
    if (this.run) runs?.leave(this.run);
    const run = runs && choose(runs);
    if (run) this.open(run);
    else this.#begin(this.#seed, false, number);
  }

  /** Records the level's stars, if it is won. */
  protected award({ level: { number, text }, stars }: GameRun): void {
    if (stars > 0) this.source.stars?.award([{ level: number, text, stars }]);
  }

  protected nextLevel(run: GameRun): void {
    this.#changeLevel(this.#level(run.seed, run.level.number + 1), (level) => {
      run.advance(level);
      this.saveSoon();
      return run;
    });
  }

  protected isLast(run: GameRun): boolean {
    return run.level.number >= this.source.levels.count;
  }

  /** Generates the next level ahead of time. Called only once play begins, since most visitors never play. */
  protected prepareNextLevel(run: GameRun): void {
    if (!this.isLast(run)) void this.#level(run.seed, run.level.number + 1);
  }

  /** `least` is the lowest score that is worth an entry. */
  protected enterScore({ score, level, seed, assisted }: GameRun, least?: number): void {
    if (this.source.runs?.visiting === false)
      this.scores.enter({ score, level: level.number, seed, assisted }, least);
  }

  /** Saves in a microtask, so that many moves played in one call make one write. */
  protected saveSoon(): void {
    queueMicrotask(() => this.save());
    this.unsaved = true;
  }

  save(): void {
    const { run, source, unsaved } = this;
    this.unsaved = false;
    if (!unsaved || !run) return;
    if (run.resumable) source.runs?.slot.save(run);
    else source.runs?.slot.clear();
    source.runs?.remember();
    source.saved?.();
  }

  /** Saves, and cancels the current level's work. Returns the next level's signal. */
  protected leaveLevel(): AbortSignal {
    this.save();
    this.stage = 'making';
    return this.levelLife.cancel();
  }

  /** The level is drawn, and takes input. */
  protected ready(): void {
    this.host.emit('ready');
  }

  /** Leaves the level and fires `stop` while the run is still readable. False if a listener then started another. */
  #stop(): boolean {
    const signal = this.leaveLevel();
    this.host.changed();
    return !signal.aborted;
  }

  /** A save may have wins with no stars recorded, so give each at least one. */
  #restoreStars({ finished, firstLevel, level, stars }: GameRun): void {
    const { stars: known } = this.source;
    const wins = [
      ...finished.map(({ text, shown }, index) => ({
        level: firstLevel + index,
        text,
        stars: Number(!shown),
      })),
      { level: level.number, text: level.text, stars },
    ];
    known?.restore(wins.filter((win) => win.stars > 0));
  }

  #newSeed(): string | null {
    return this.source.seed === undefined ? (this.#firstSeed ?? randomSeed()) : this.source.seed;
  }

  #level(seed: string | null, number: number): NumberedLevel | Promise<NumberedLevel> {
    return this.source.levels.get(seed, number, this.levelOptions?.());
  }

  #begin(seed: string | null, replacesSave: boolean, number = this.source.course.firstLevel): void {
    const { generator, runs } = this.source;
    this.run = undefined;
    this.#seed = seed;
    this.#firstLevel = number;
    if (replacesSave) runs?.slot.startOver();
    this.#changeLevel(this.#level(seed, number), (level) => {
      if (replacesSave) this.saveSoon();
      const run = this.createRun({ id: randomName(10), seed, generator, level });
      this.source.begun?.(run);
      return run;
    });
  }

  /** Goes to a level. One that is already available is entered synchronously, so that `state` is up to date. */
  #changeLevel(
    coming: NumberedLevel | Promise<NumberedLevel>,
    runFor: (level: NumberedLevel) => GameRun,
  ): void {
    const { host, source } = this;
    const signal = this.leaveLevel();
    const enter = async () => {
      const level = coming instanceof Promise ? await coming : coming;
      signal.throwIfAborted();
      const run = (this.run = runFor(level));
      this.#seed = run.seed;
      this.stage = 'drawing';
      this.scores.open(source.scoreTable, run.id);
      await this.show(run);
      signal.throwIfAborted();
      this.stage = 'ready';
      this.ready();
    };
    host.busy();
    enter().catch((error: unknown) => host.fail(error, signal));
  }
}
