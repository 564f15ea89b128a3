import type { History } from '../../core/history.ts';
import type { TurnState } from '../../core/rules.ts';
import type { Advice, Spot } from '../../core/search.ts';
import { searchOf, type TurnGame } from '../../stage/game.ts';
import type { Marks } from '../../stage/scene.ts';
import { runSearch } from '../searcher.ts';
import { runInSlices } from '../slices.ts';
import type { NumberedLevel } from '../run/levels.ts';
import { after, Canceller } from '../timing.ts';
import { MARK } from './result.ts';
import type { TurnRun } from './run.ts';

/** How many solutions are kept for reuse. The newest are the nearest to the player's position. */
const MOST_REMEMBERED = 8;
/** The player is told that a level is unwinnable only after this many more moves, so they can notice it first. */
const MOVES_BEFORE_TELLING = 10;
const WATCH_EVERY_MS = 400;

/** Runs the solver for one level's hints, and remembers its solutions so that successive hints agree. */
export class Advisor {
  /** Whether the first hint, the level's idea in words, has been given. */
  gaveIdea: boolean;
  /** The piece that a hint pointed out, until it moves. */
  piece: Spot | undefined;
  /** The moves of the current hint that have not been played yet. */
  trail = '';
  /** The solver's result for this position, if it found no win. */
  setback: Advice | undefined;
  readonly #game: TurnGame;
  readonly #level: NumberedLevel;
  readonly #history: History;
  #found: string[] = [];
  readonly #search: Canceller;
  /** The signal of the search that is under way. */
  #thinking: AbortSignal | undefined;
  readonly #signal: AbortSignal;
  /** The actions that are proven to lose, if any are known. */
  #lostAfter: string | undefined;
  #watching = false;
  #sealed: { readonly state: TurnState; readonly spots: readonly Spot[] } | undefined;
  /** An author's level may be sealed from the start, and then there is no way back to offer. */
  #beginsSealed: boolean | undefined;

  constructor(game: TurnGame, { level, history, log }: TurnRun, signal: AbortSignal) {
    this.gaveIdea = log.includes(MARK.hint);
    this.#game = game;
    this.#level = level;
    this.#history = history;
    this.#signal = signal;
    this.#search = new Canceller(signal);
  }

  get thinking(): boolean {
    return this.#thinking?.aborted === false;
  }

  /** The goals that the player's moves have sealed off for good. */
  get sealed(): readonly Spot[] {
    const { spots } = this.#game;
    const { start, state } = this.#history;
    if (!spots || state.status !== 'playing') return [];
    if ((this.#beginsSealed ??= spots.sealed(start).length > 0)) return [];
    if (this.#sealed?.state !== state) this.#sealed = { state, spots: spots.sealed(state) };
    return this.#sealed.spots;
  }

  get marks(): Marks | undefined {
    const { sealed, piece } = this;
    return sealed.length > 0 ? { kind: 'sealed', spots: sealed } : piece && { kind: 'piece', spots: [piece] };
  }

  /** Whether a goal is sealed off, or the player has walked on for a while in a position that is proven lost. */
  get lost(): boolean {
    if (this.sealed.length > 0) return true;
    return this.#lostAfter !== undefined && this.#history.line.startsWith(this.#lostAfter);
  }

  /** Checks in the background whether the position `MOVES_BEFORE_TELLING` moves ago was lost, and if so calls back. */
  watch(found: () => void): void {
    const generator = searchOf(this.#game);
    if (!generator || this.#watching || this.lost || this.#history.line.length < MOVES_BEFORE_TELLING) return;
    this.#watching = true;
    after(WATCH_EVERY_MS, this.#signal, () => {
      const { start, line } = this.#history;
      const earlier = line.slice(0, -MOVES_BEFORE_TELLING);
      const isSafe = line.length < MOVES_BEFORE_TELLING || this.#level.solution?.startsWith(earlier);
      const verdict = isSafe ? false : runSearch(generator.search, 'isLost', [start, earlier], this.#signal);
      Promise.resolve(verdict).then(
        (lost) => {
          this.#watching = false;
          if (lost) this.#lostAfter = earlier;
          // A sealed goal has been announced already, and more exactly.
          if (this.sealed.length > 0) return;
          if (this.lost) found();
          else if (line !== this.#history.line) this.watch(found);
        },
        // Aborted because the level ended. Any real solver error is reported when a hint is requested.
        () => undefined,
      );
    });
  }

  /** Resolves to undefined if it is cancelled, or the game has no solver. `withPiece` also looks for the key piece. */
  async advise(withPiece = false): Promise<(Advice & { readonly piece?: Spot }) | undefined> {
    this.cancel();
    const generator = searchOf(this.#game);
    if (!generator) return undefined;
    const signal = (this.#thinking = this.#search.signal);
    const { solution, hint } = this.#level;
    const { start, line } = this.#history;
    const known = [...this.#found, ...(solution === undefined ? [] : [solution])];
    try {
      const advice = await runSearch(generator.search, 'advise', [start, line, known], signal);
      const piece =
        withPiece && advice.moves && this.#game.spots
          ? await runInSlices(
              this.#game.spots.key({ start, movesSoFar: line, win: advice.moves, hint }),
              signal,
            )
          : undefined;
      if (signal.aborted) return undefined;
      const win = advice.moves === undefined ? advice.fallback : { keep: line.length, moves: advice.moves };
      if (win) this.#found = [line.slice(0, win.keep) + win.moves, ...this.#found].slice(0, MOST_REMEMBERED);
      if (advice.verdict !== 'solvable') this.setback = advice;
      return { ...advice, piece };
    } catch (error) {
      if (signal.aborted) return undefined;
      throw error;
    } finally {
      if (!signal.aborted) this.#thinking = undefined;
    }
  }

  /** Sets `trail` to a solution's moves, up to the first that makes progress. */
  point(solution: string): string {
    let { state } = this.#history;
    this.trail = '';
    for (const action of solution) {
      const step = this.#game.rules.step(state, action);
      this.trail += action;
      if (step.events.some((event) => this.#game.isProgress(event))) break;
      state = step.state;
    }
    return this.trail;
  }

  /** Call when the position changes. The hint stays only if `action` is its next move. */
  moved(action?: string): void {
    const rest = action !== undefined && this.trail.startsWith(action) ? this.trail.slice(1) : '';
    this.cancel();
    this.trail = rest;
    if (this.piece && !this.#game.spots?.has(this.#history.state, this.piece)) this.piece = undefined;
  }

  cancel(): void {
    this.#search.cancel();
    this.setback = undefined;
  }
}
