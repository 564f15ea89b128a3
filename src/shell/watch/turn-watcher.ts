import type { Rules } from '../../core/rules.ts';
import { turnSnapshot, type Snapshot } from '../../core/snapshot.ts';
import type { Task } from '../../core/task.ts';
import { Budget } from '../../replay/budget.ts';
import { generatorOptions } from '../../replay/origin.ts';
import { loadLevels, playLevels, type PlayedLevel } from '../../replay/played-levels.ts';
import { withoutUntouchedEnd, type Recording } from '../../replay/recording.ts';
import { searchOf, type TurnGame } from '../../stage/game.ts';
import type { Host, Opening } from '../driver.ts';
import type { GameCommand } from '../command.ts';
import { runInSlices, runSearch } from '../searcher.ts';
import { countersOf } from '../turn/panel.ts';
import { Presenter } from '../turn/presenter.ts';
import { SeedCheck } from './seed-check.ts';
import { Tape } from './tape.ts';
import { LEVEL_MS, PROGRESS_MS, Watcher, type Showing } from './watcher.ts';

const STEP_MS = 170;
/** A move with more events than this is shown without animation, which would hold up the page. */
const MOST_ANIMATED_EVENTS = 5000;

/** Plays a recording through, a little at a time, and makes the driver that shows it. */
export async function watchTurnGame(
  game: TurnGame,
  { host, signal }: Opening,
  recording: Recording,
): Promise<Watcher> {
  const levels = withoutUntouchedEnd(
    await runInSlices(playRecording(game.rules, recording), signal),
    ({ length }) => length,
  );
  const current = searchOf(game);
  const generator = current && {
    version: current.version,
    generate: (level: number) =>
      runSearch(current.search, 'generate', [generatorOptions(recording, level)], signal),
  };
  return new TurnWatcher(
    game,
    host,
    recording,
    levels,
    await SeedCheck.begin(host, recording, levels, generator),
  );
}

function* playRecording(rules: Rules, recording: Recording): Task<PlayedLevel[]> {
  const budget = new Budget();
  return yield* playLevels(rules, yield* loadLevels(rules, recording, budget), budget);
}

/** Plays a recording of a turn-based game. A position is a move. */
class TurnWatcher extends Watcher {
  protected readonly stride = 1;
  protected readonly last: number;
  readonly #game: TurnGame;
  readonly #tape: Tape;
  readonly #presenter: Presenter;

  constructor(
    game: TurnGame,
    host: Host,
    recording: Recording,
    levels: readonly PlayedLevel[],
    seedCheck: SeedCheck,
  ) {
    super(host, recording, levels, seedCheck);
    this.#game = game;
    this.#tape = new Tape(game.rules, levels);
    this.last = this.#tape.last;
    this.#presenter = new Presenter(game, host);
  }

  snapshot(): Snapshot {
    const { mode, assisted } = this.recording();
    const { number, text, banked } = this.#tape.level;
    const standing = { mode, seed: this.seed, level: number, assisted, text, par: null, banked };
    return turnSnapshot(this.#game.rules, this.#tape.state, standing);
  }

  override command(command: GameCommand): void {
    if (command === 'look') this.host.say(this.#game.describe(this.#tape.state, this.host.text));
    else super.command(command);
  }

  protected get position(): number {
    return this.#tape.position;
  }

  protected get levelNumber(): number {
    return this.#tape.level.number;
  }

  protected showing(): Showing {
    const { level, state } = this.#tape;
    const { status, cause } = state;
    const sprite = status === 'dead' ? `dead-${String(cause)}` : status === 'won' ? 'cheer' : undefined;
    return {
      level,
      counters: countersOf(this.#game, this.host.text, state, level.number, level.banked + state.score),
      ending: this.#presenter.settled ? { sprite } : undefined,
    };
  }

  protected enter(): Promise<void> {
    return this.#presenter.enter(this.#tape.state, this.#tape.level.number);
  }

  protected jump(position: number): void {
    const { level } = this.#tape;
    this.#tape.seek(position);
    if (this.#tape.level !== level) void this.enter();
    this.#presenter.snap(this.#tape.state);
  }

  protected override stepOn(): void {
    this.roll(true);
  }

  protected roll(announce = false): void {
    const tape = this.#tape;
    if (tape.position === tape.last) return;
    const step = tape.step();
    if (step) {
      if (step.events.length > MOST_ANIMATED_EVENTS) this.#presenter.snap(step.state);
      else this.#presenter.animate(step);
      if (announce) this.host.say(this.#game.narrate(step.state, step.events, this.host.text));
    } else {
      tape.seek(tape.position + 1);
      void this.enter();
    }
    const eventful = step?.events.some((event) => this.#game.isProgress(event));
    this.wait(!step || step.state.status !== 'playing' ? LEVEL_MS : eventful ? PROGRESS_MS : STEP_MS);
    this.moved();
  }
}
