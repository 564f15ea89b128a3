import { shellSounds } from '../../../sounds/shell.ts';
import type { Point } from '../../core/geometry.ts';
import type { Solution } from '../../core/search.ts';
import { blankSnapshot, type Snapshot } from '../../core/snapshot.ts';
import type { Course, Recording } from '../../replay/recording.ts';
import { searchOf, type TurnGame } from '../../stage/game.ts';
import type { Driver, Host } from '../driver.ts';
import type { Panel } from '../panel.ts';
import type { TurnCommand } from '../command.ts';
import { randomName } from '../ids.ts';
import type { SaveSlot } from '../storage/save-slot.ts';
import type { ScoreTable } from '../storage/scores.ts';
import { LevelPlay } from './level-play.ts';
import type { Levels, NumberedLevel } from './levels.ts';
import { resultOf, turnPanel } from './panel.ts';
import { Presenter } from './presenter.ts';
import { Run } from './run.ts';

const CELEBRATION_MS = 1500;
/** A key skips the celebration, but not one pressed in the rush for the exit. */
const LEAST_CELEBRATION_MS = 500;
const SECOND_CHANCES: readonly TurnCommand[] = ['undo', 'redo', 'go-back', 'hint', 'show-me'];

/** Where a run is kept. */
export interface Keeping {
  readonly slot: SaveSlot<Run>;
  /** Called when the run has been saved. */
  readonly saved?: () => void;
}

export interface Plan {
  readonly course: Course;
  readonly levels: Levels;
  readonly levelFile?: string;
  readonly newSeed: () => string | null;
  readonly scoreTable: ScoreTable;
  /** Undefined for a trial, which leaves no trace. */
  readonly keeping?: Keeping;
  readonly resumed?: Run;
  /** Adds to what is shown round the board while `run` is played. */
  readonly furnish?: (panel: Panel, run: Run) => Panel;
}

/** Takes a run from level to level, and keeps it stored. `LevelPlay` has what happens on one level. */
export class TurnDriver implements Driver {
  readonly #game: TurnGame;
  readonly #host: Host;
  readonly #plan: Plan;
  readonly #presenter: Presenter;
  #seed: string | null = null;
  /** Undefined until a new game has its first level. */
  #play: LevelPlay | undefined;
  /** Counts changes of level, so that a slow one can tell that it was overtaken. */
  #changes = 0;
  #waiting = false;
  /** Whether the player is being asked before the run is given up. */
  #confirming = false;
  #celebration: { timer: number; sinceMs: number } | undefined;
  #unsaved = false;

  constructor(game: TurnGame, host: Host, plan: Plan) {
    this.#game = game;
    this.#host = host;
    this.#plan = plan;
    this.#presenter = new Presenter(game, host);
  }

  get playing(): boolean {
    return this.#play?.underWay ?? false;
  }

  get levelFile(): string | undefined {
    return this.#plan.levelFile;
  }

  start(): void {
    const { resumed } = this.#plan;
    if (resumed) this.#resume(resumed);
    else this.#begin(this.#plan.newSeed());
  }

  catchUp(): void {
    this.#save();
    const further = this.#plan.keeping?.slot.load();
    if (further) this.#resume(further);
  }

  snapshot(): Snapshot {
    const { mode } = this.#game;
    const level = this.#plan.course.firstLevel;
    return this.#play?.run.snapshot(mode) ?? blankSnapshot({ mode, seed: this.#seed, level });
  }

  recording(): Recording | undefined {
    return this.#play && { mode: this.#game.mode, ...this.#plan.course, ...this.#play.run.recorded() };
  }

  panel(): Panel {
    const loading = this.#host.text('loading');
    if (!this.#play) return { counters: [], tools: [], menu: [], caption: loading };
    const { run, coach, message } = this.#play;
    const panel = turnPanel({
      game: this.#game,
      host: this.#host,
      run,
      coach,
      confirming: this.#confirming,
      kept: this.#plan.keeping !== undefined,
      settled: this.#presenter.settled,
      controls: this.#presenter.controls,
      last: this.#onLastLevel(run),
      message: this.#waiting ? loading : message,
    });
    return this.#plan.furnish?.(panel, run) ?? panel;
  }

  command(command: TurnCommand, repeated = false): void {
    const run = this.#play?.run;
    const status = run?.state.status;
    const done = !!run && (run.ended || (status === 'won' && this.#onLastLevel(run)));
    const over = done || (status === 'dead' && !this.#host.settings.assist);
    // A button must not end, by one slip, a run that has begun and could go on.
    this.#confirming = command === 'give-up' && !done && !!run?.progress.moves;
    if (this.#confirming) {
      this.#host.changed();
    } else if (command === 'new-game' || command === 'give-up' || (command === 'restart' && over)) {
      this.#host.sound(shellSounds.restart);
      this.#begin(command === 'restart' ? this.#seed : this.#plan.newSeed());
    } else if (status === 'won') {
      if (!repeated) this.#skipCelebration();
    } else if (command !== 'try' && !(run?.ended && SECOND_CHANCES.includes(command))) {
      this.#play?.command(command, repeated);
    }
  }

  restart(): void {
    this.command('restart');
  }

  tap(square: Point): void {
    if (this.#play?.run.state.status === 'won') this.#skipCelebration();
    else this.#play?.tap(square);
  }

  play(moves: string): void {
    const actions = this.#game.rules.parseActions(moves);
    this.#play?.playAll(actions);
  }

  hint(): Promise<Solution> {
    return this.#play && !this.#play.run.ended ? this.#play.hint() : Promise.resolve({ verdict: 'unknown' });
  }

  attend(): void {
    this.#play?.attend();
    if (this.#celebration && this.#play) this.#celebrate(this.#play.run);
  }

  blur(): void {
    this.#play?.blur();
  }

  dispose(): Run | undefined {
    this.#leaveLevel();
    this.#plan.keeping?.slot.release();
    return this.#play?.run;
  }

  #onLastLevel(run: Run): boolean {
    return run.level.number >= this.#plan.levels.count;
  }

  #resume(run: Run): void {
    this.#changeLevel(run.level, () => run);
    if (run.state.status === 'won' && !this.#onLastLevel(run)) this.#advance(run);
  }

  #begin(seed: string | null): void {
    const { levels } = this.#plan;
    const { firstLevel } = this.#plan.course;
    const replacesRun = this.#changes > 0;
    const change = this.#leaveLevel();
    // The page hears that play has stopped while the old run is still there, and may itself start another.
    this.#host.changed();
    if (change !== this.#changes) return;
    if (replacesRun) this.#plan.keeping?.slot.startOver();
    this.#play = undefined;
    this.#seed = seed;
    this.#changeLevel(levels.peek(seed, firstLevel) ?? levels.get(seed, firstLevel), (level) => {
      if (replacesRun) this.#saveSoon();
      return Run.begin(this.#game.rules, {
        id: randomName(10),
        seed,
        generator: searchOf(this.#game)?.version ?? 0,
        level,
      });
    });
  }

  #advance(run: Run): void {
    const { levels } = this.#plan;
    const { text } = this.#host;
    const farewell = text('lastResult', { level: run.level.number, result: resultOf(text, run) });
    const next = [run.seed, run.level.number + 1] as const;
    const arrive = (level: NumberedLevel) => {
      run.advance(level);
      this.#saveSoon();
      return run;
    };
    this.#changeLevel(levels.peek(...next) ?? levels.get(...next), arrive, farewell);
  }

  /** Goes to a level. One that is at hand is entered at once, so that `state` never lags needlessly. */
  #changeLevel(
    coming: NumberedLevel | Promise<NumberedLevel>,
    runFor: (level: NumberedLevel) => Run,
    farewell?: string,
  ): void {
    const change = this.#leaveLevel();
    const current = () => change === this.#changes;
    const enter = async () => {
      this.#waiting = true;
      this.#host.busy();
      const level = coming instanceof Promise ? await coming : coming;
      if (!current()) return;
      const run = runFor(level);
      this.#waiting = false;
      this.#seed = run.seed;
      this.#host.scores.open(this.#plan.scoreTable, run.id);
      const options = { run, last: this.#onLastLevel(run), changed: () => this.#keepUp(run) };
      this.#play = new LevelPlay(this.#game, this.#host, this.#presenter, options);
      await this.#play.enter(farewell);
      if (current()) this.#host.emit('ready');
    };
    enter().catch((error: unknown) => {
      if (current()) this.#host.fail(error);
    });
  }

  /** Returns the number of this change. */
  #leaveLevel(): number {
    this.#confirming = false;
    clearTimeout(this.#celebration?.timer);
    this.#celebration = undefined;
    this.#play?.close();
    this.#save();
    return ++this.#changes;
  }

  #keepUp(run: Run): void {
    const { status } = run.state;
    run.ended ||= status === 'dead' && !this.#host.settings.assist;
    this.#saveSoon();
    if (status !== 'playing' && this.#plan.keeping) {
      this.#host.scores.enter({
        score: run.score,
        level: run.level.number,
        seed: run.seed,
        assisted: run.assisted,
      });
    }
    if (this.#onLastLevel(run)) return;
    // Making the next level waits for a first move: most visitors of a page never play.
    // If it fails, `#advance` meets the same failure and reports it.
    this.#plan.levels.get(run.seed, run.level.number + 1).catch(() => undefined);
    if (status !== 'won') return;
    this.#host.busy();
    this.#celebrate(run);
  }

  /** The next level waits for a pause to end. */
  #celebrate(run: Run): void {
    clearTimeout(this.#celebration?.timer);
    const timer = this.#host.settings.paused
      ? 0
      : window.setTimeout(() => this.#advance(run), CELEBRATION_MS);
    this.#celebration = { timer, sinceMs: this.#celebration?.sinceMs ?? performance.now() };
  }

  #skipCelebration(): void {
    const since = this.#celebration?.sinceMs ?? Infinity;
    if (this.#play && performance.now() - since > LEAST_CELEBRATION_MS) this.#advance(this.#play.run);
  }

  /** Many moves played in one call make one write. */
  #saveSoon(): void {
    if (!this.#unsaved) queueMicrotask(() => this.#save());
    this.#unsaved = true;
  }

  #save(): void {
    const { keeping } = this.#plan;
    if (this.#unsaved && this.#play && keeping) {
      keeping.slot.save(this.#play.run);
      keeping.saved?.();
    }
    this.#unsaved = false;
  }
}
