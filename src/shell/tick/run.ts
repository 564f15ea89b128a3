import * as v from 'valibot';
import { extendInputs, formatInputs, INPUT, parseInputs, ticksIn, type Hold } from '../../core/inputs.ts';
import type { Step } from '../../core/rules.ts';
import { TICKS_A_SECOND, type TickRules, type TickState } from '../../core/tick-rules.ts';
import type { Progress } from '../storage/progress.ts';

const Level = v.object({ text: v.string(), moves: v.string() });

/** A run as it is stored. It resumes from `state`; the moves are there for its replay code. */
const SavedRun = v.object({
  id: v.string(),
  seed: v.string(),
  generator: v.number(),
  firstLevel: v.pipe(v.number(), v.safeInteger(), v.minValue(1)),
  levels: v.pipe(v.array(Level), v.minLength(1)),
  state: v.unknown(),
});
type SavedRun = v.InferOutput<typeof SavedRun>;

type Identity = Omit<SavedRun, 'levels' | 'state'>;

/** One real-time game from its first tick, with every input. */
export class TickRun {
  readonly identity: Identity;
  text: string;
  state: TickState;
  /** Played on this level. */
  ticks = 0;
  readonly #rules: TickRules;
  readonly #finished: SavedRun['levels'] = [];
  #holds: Hold[] = [];

  constructor(rules: TickRules, identity: Identity, text: string, state = rules.start(text)) {
    this.#rules = rules;
    this.identity = identity;
    this.text = text;
    this.state = state;
  }

  /** Throws unless `stored` is what `toSaved` gave. */
  static revive(rules: TickRules, stored: unknown): TickRun {
    const { levels, state, ...identity } = v.parse(SavedRun, stored);
    const { text, moves } = levels.pop()!;
    const run = new TickRun(rules, identity, text, rules.revive(text, state));
    run.#finished.push(...levels);
    run.#holds = parseInputs(moves);
    run.ticks = ticksIn(run.#holds);
    return run;
  }

  get level(): number {
    return this.identity.firstLevel + this.#finished.length;
  }

  get begun(): boolean {
    return this.ticks > 0 || this.#finished.length > 0;
  }

  get progress(): Progress {
    const { status, score } = this.state;
    const won = this.#finished.length + Number(status === 'won');
    return { won, score, moves: Math.ceil((2 * this.ticks) / TICKS_A_SECOND) };
  }

  /** Whether the player has pressed anything on this level. `F` is held by an option. */
  get steered(): boolean {
    return this.#holds.some(({ input }) => input & ~INPUT.F);
  }

  /** What the last tick held. */
  get input(): number {
    return this.#holds.at(-1)?.input ?? 0;
  }

  get levels(): SavedRun['levels'] {
    return [...this.#finished, { text: this.text, moves: formatInputs(this.#holds) }];
  }

  step(input: number): Step<TickState, unknown> {
    const step = this.#rules.step(this.state, input);
    this.state = step.state;
    this.ticks++;
    extendInputs(this.#holds, input);
    return step;
  }

  /** Goes on from a level that is won. */
  advance(text: string): this {
    this.state = this.#rules.start(text, this.state);
    this.#finished.push({ text: this.text, moves: formatInputs(this.#holds) });
    this.text = text;
    this.#holds = [];
    this.ticks = 0;
    return this;
  }

  toSaved(): SavedRun {
    return { ...this.identity, levels: this.levels, state: this.#rules.save(this.state) };
  }
}
