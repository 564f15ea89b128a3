import { blankSnapshot, type Snapshot } from '../../core/snapshot.ts';
import type { Course, Recording } from '../../replay/recording.ts';
import type { GameCommand } from '../command.ts';
import type { Driver, Host, Opening } from '../driver.ts';
import { randomName, resolveSeed } from '../ids.ts';
import type { Panel } from '../panel.ts';
import type { SaveSlot } from '../storage/save-slot.ts';
import type { ScoreTable } from '../storage/scores.ts';
import { Canceller } from '../timing.ts';
import type { Levels, NumberedLevel } from './levels.ts';
import type { Run, RunStart } from './run.ts';

/** What a session plays, and where it keeps it. */
export interface Plan<GameRun extends Run> {
  readonly mode: string;
  readonly course: Course;
  readonly levels: Levels;
  /** The seed of every run. Null is none, and undefined a new one each time. */
  readonly seed: string | null | undefined;
  /** The version of the generator, or 0. */
  readonly generator: number;
  readonly scoreTable: ScoreTable;
  /** Undefined for a trial, which leaves no trace. */
  readonly slot?: SaveSlot<GameRun>;
  readonly resumed?: GameRun;
  /** Called when the run has been saved. */
  readonly saved?: () => void;
  readonly levelFile?: string;
}

/**
 * The one owner of a run, in every mode: its seed, the way from level to level, its save, its score and its
 * recording. A subclass adds how input becomes steps, and how steps are shown.
 */
export abstract class Session<GameRun extends Run> implements Driver {
  /** Undefined until a new game has its first level. */
  run: GameRun | undefined;
  abstract readonly playing: boolean;
  protected readonly host: Host;
  protected readonly plan: Plan<GameRun>;
  /** How far the level has come: it is being made, being drawn, or takes input. */
  protected stage: 'making' | 'drawing' | 'ready' = 'making';
  /** Ends all that belongs to one level. */
  protected readonly levelLife: Canceller;
  /** Whether the run has changed since it was saved. */
  protected unsaved = false;
  #seed: string | null = null;

  constructor({ host, signal }: Opening, plan: Plan<GameRun>) {
    this.host = host;
    this.plan = plan;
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
    return this.plan.levelFile;
  }

  start(): void {
    this.open(this.plan.resumed);
  }

  catchUp(): void {
    this.save();
    const further = this.plan.slot?.load();
    if (further) this.open(further.run);
  }

  snapshot(): Snapshot {
    const { mode, course } = this.plan;
    return this.run?.snapshot(mode) ?? blankSnapshot({ mode, seed: this.#seed, level: course.firstLevel });
  }

  recording(): Recording | undefined {
    if (!this.run) return undefined;
    const { seed, generator, assisted, firstLevel, levels } = this.run;
    return { mode: this.plan.mode, ...this.plan.course, seed, generator, assisted, firstLevel, levels };
  }

  /** Comes back to a run or, without one, starts the first. */
  protected open(run: GameRun | undefined): void {
    if (!run) this.#begin(this.#newSeed(), false);
    else {
      this.#changeLevel(run.level, () => run);
      if (run.state.status === 'won' && this.goesOn(run)) this.nextLevel(run);
    }
  }

  /** Drops the run for a new one. */
  protected newGame(sameSeed = false): void {
    const replacesSave = this.run?.resumable ?? true;
    const signal = this.leaveLevel();
    // The page hears that play has stopped while the old run is still there, and may itself start another.
    this.host.changed();
    if (!signal.aborted) this.#begin(sameSeed ? this.#seed : this.#newSeed(), replacesSave);
  }

  protected nextLevel(run: GameRun): void {
    this.#changeLevel(this.#level(run.seed, run.level.number + 1), (level) => {
      run.advance(level);
      this.saveSoon();
      return run;
    });
  }

  protected isLast(run: GameRun): boolean {
    return run.level.number >= this.plan.levels.count;
  }

  /** Has the next level ready in time. It waits for a first move, since most visitors of a page never play. */
  protected prepareNextLevel(run: GameRun): void {
    if (!this.isLast(run)) void this.#level(run.seed, run.level.number + 1);
  }

  /** `least` is the lowest score that is worth an entry. */
  protected enterScore({ score, level, seed, assisted }: GameRun, least?: number): void {
    if (this.plan.slot) this.host.scores.enter({ score, level: level.number, seed, assisted }, least);
  }

  /** Many moves played in one call make one write. */
  protected saveSoon(): void {
    queueMicrotask(() => this.save());
    this.unsaved = true;
  }

  protected save(): void {
    const { run, plan, unsaved } = this;
    this.unsaved = false;
    if (!unsaved || !run) return;
    if (run.resumable) plan.slot?.save(run);
    else plan.slot?.clear();
    plan.saved?.();
  }

  /** Returns the signal of whatever comes next. */
  protected leaveLevel(): AbortSignal {
    this.save();
    this.stage = 'making';
    return this.levelLife.cancel();
  }

  /** The level is drawn, and takes input. */
  protected ready(): void {
    this.host.emit('ready');
  }

  #newSeed(): string | null {
    return this.plan.seed === undefined ? resolveSeed(null) : this.plan.seed;
  }

  #level(seed: string | null, number: number): NumberedLevel | Promise<NumberedLevel> {
    return this.plan.levels.get(seed, number, this.levelOptions?.());
  }

  #begin(seed: string | null, replacesSave: boolean): void {
    const { course, generator, slot } = this.plan;
    this.run = undefined;
    this.#seed = seed;
    if (replacesSave) slot?.startOver();
    this.#changeLevel(this.#level(seed, course.firstLevel), (level) => {
      if (replacesSave) this.saveSoon();
      return this.createRun({ id: randomName(10), seed, generator, level });
    });
  }

  /** Goes to a level. One that is at hand is entered at once, so that `state` never lags needlessly. */
  #changeLevel(
    coming: NumberedLevel | Promise<NumberedLevel>,
    runFor: (level: NumberedLevel) => GameRun,
  ): void {
    const { host, plan } = this;
    const signal = this.leaveLevel();
    const enter = async () => {
      const level = coming instanceof Promise ? await coming : coming;
      signal.throwIfAborted();
      const run = (this.run = runFor(level));
      this.#seed = run.seed;
      this.stage = 'drawing';
      host.scores.open(plan.scoreTable, run.id);
      await this.show(run);
      signal.throwIfAborted();
      this.stage = 'ready';
      this.ready();
    };
    host.busy();
    enter().catch((error: unknown) => host.fail(error, signal));
  }
}
