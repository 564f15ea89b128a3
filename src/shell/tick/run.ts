import * as v from 'valibot';
import { extendInputs, formatInputs, INPUT, parseInputs, ticksIn, type Hold } from '../../core/inputs.ts';
import type { Step } from '../../core/rules.ts';
import type { Snapshot } from '../../core/snapshot.ts';
import { TICKS_A_SECOND, type TickRules, type TickState } from '../../core/tick-rules.ts';
import { tickSnapshot } from '../../replay/played-ticks.ts';
import type { NumberedLevel } from '../run/levels.ts';
import { Run, type PlayedLevel, type RunStart } from '../run/run.ts';

/** A shorter run is quicker to replay than a confirmation is to answer, so it is not `atStake`. */
const LEAST_TICKS_AT_STAKE = 2 * TICKS_A_SECOND;

/** A run as it is stored. It resumes from `state`; the moves are there for its replay code. */
const SavedRun = v.object({
  id: v.string(),
  seed: v.string(),
  generator: v.number(),
  firstLevel: v.pipe(v.number(), v.safeInteger(), v.minValue(1)),
  levels: v.pipe(v.array(v.object({ text: v.string(), moves: v.string() })), v.minLength(1)),
  state: v.unknown(),
});

/** A run of a real-time game, with every input. */
export class TickRun extends Run {
  readonly finished: PlayedLevel[] = [];
  state: TickState;
  /** Played on this level. */
  ticks = 0;
  readonly #rules: TickRules;
  #holds: Hold[] = [];

  constructor(rules: TickRules, start: RunStart, state = rules.start(start.level.text)) {
    super(start);
    this.#rules = rules;
    this.state = state;
  }

  /** Throws unless `stored` is what `toSaved` gave. */
  static revive(rules: TickRules, stored: unknown): TickRun {
    const { levels, state, firstLevel, ...start } = v.parse(SavedRun, stored);
    const { text, moves } = levels.pop()!;
    const level = { text, number: firstLevel + levels.length };
    const run = new TickRun(rules, { ...start, level }, rules.revive(text, state));
    run.finished.push(...levels);
    run.#holds = parseInputs(moves);
    run.ticks = ticksIn(run.#holds);
    return run;
  }

  get score(): number {
    return this.state.score;
  }

  get begun(): boolean {
    return this.ticks > 0 || this.finished.length > 0;
  }

  get resumable(): boolean {
    return this.begun && this.state.status !== 'dead';
  }

  /** Whether ending the run needs confirmation: the player is alive, and has a score, a won level or some real play. */
  get atStake(): boolean {
    // `F` is held by an option, and not by the player.
    const steered = this.ticks >= LEAST_TICKS_AT_STAKE && this.#holds.some(({ input }) => input & ~INPUT.F);
    return this.state.status !== 'dead' && (this.score > 0 || this.finished.length > 0 || steered);
  }

  protected get moves(): string {
    return formatInputs(this.#holds);
  }

  protected get effort(): number {
    return Math.ceil((2 * this.ticks) / TICKS_A_SECOND);
  }

  step(input: number): Step<TickState, unknown> {
    const step = this.#rules.step(this.state, input);
    this.state = step.state;
    this.ticks++;
    extendInputs(this.#holds, input);
    return step;
  }

  advance(next: NumberedLevel): void {
    this.state = this.#rules.start(next.text, this.state);
    this.finished.push({ text: this.level.text, moves: this.moves });
    this.level = next;
    this.#holds = [];
    this.ticks = 0;
  }

  snapshot(mode: string): Snapshot {
    const { seed, level, ticks } = this;
    return tickSnapshot(this.#rules, this.state, {
      mode,
      seed,
      level: level.number,
      text: level.text,
      ticks,
    });
  }

  toSaved(): object {
    const { id, seed, firstLevel, generator, levels } = this;
    return { id, seed, firstLevel, generator, levels, state: this.#rules.save(this.state) };
  }
}
