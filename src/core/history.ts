import type { Rules, Step, TurnState } from './rules.ts';

/** A restart is recorded as this action, so that it can be undone like any move. */
export const RESTART = '|';

/** A state is stored once in this many actions, and the rest are recomputed, to save memory in long games. */
const CHECKPOINT_GAP = 64;

/** Everything done on one level, with a cursor that undo and redo move. */
export class History<State extends TurnState = TurnState, Event = unknown> {
  /** The events of the step that led to `state`. */
  lastEvents: readonly Event[] = [];
  readonly #rules: Rules<State, Event>;
  readonly #checkpoints: State[];
  #actions: string;
  #cursor = 0;
  #state: State;

  constructor(rules: Rules<State, Event>, text: string, actions = '', cursor = actions.length) {
    this.#rules = rules;
    this.#state = rules.start(text);
    this.#checkpoints = [this.#state];
    this.#actions = actions;
    this.seek(cursor);
  }

  /** The level's first position. */
  get start(): State {
    return this.#checkpoints[0]!;
  }

  get state(): State {
    return this.#state;
  }

  /** All actions, the undone ones too. */
  get actions(): string {
    return this.#actions;
  }

  get cursor(): number {
    return this.#cursor;
  }

  /** The actions since the last restart, up to the cursor: those that lead to `state`. */
  get line(): string {
    const done = this.#actions.slice(0, this.#cursor);
    return done.slice(done.lastIndexOf(RESTART) + 1);
  }

  get canUndo(): boolean {
    return this.#cursor > 0;
  }

  get canRedo(): boolean {
    return this.#cursor < this.#actions.length;
  }

  /** Plays an action or a `RESTART`. One that changes nothing gives undefined and is not recorded. */
  play(action: string): Step<State, Event> | undefined {
    const step = this.#stepFrom(this.#state, action);
    if (step.state === this.#state) return undefined;
    this.#actions = this.#actions.slice(0, this.#cursor) + action;
    this.#checkpoints.length = Math.floor(this.#cursor / CHECKPOINT_GAP) + 1;
    return this.#arrive(step);
  }

  redo(): Step<State, Event> | undefined {
    if (!this.canRedo) return undefined;
    return this.#arrive(this.#stepFrom(this.#state, this.#actions.charAt(this.#cursor)));
  }

  /** Goes back one move or restart, and past any free actions on either side of it. */
  undo(): void {
    let cursor = this.#cursor;
    while (cursor > 0 && this.isFree(cursor - 1)) cursor--;
    do cursor--;
    while (cursor > 0 && this.isFree(cursor - 1));
    this.seek(cursor);
  }

  /** Whether the action at an index costs no move. */
  isFree(index: number): boolean {
    const action = this.#actions.charAt(index);
    return action !== '' && action !== RESTART && this.#rules.countMoves(action) === 0;
  }

  /** Moves the cursor, clamped to the recorded actions. */
  seek(cursor: number): void {
    // Replay at least one step, so that `lastEvents` is filled in.
    const checkpoint = Math.min(
      Math.floor(Math.max(0, cursor - 1) / CHECKPOINT_GAP),
      this.#checkpoints.length - 1,
    );
    this.#cursor = checkpoint * CHECKPOINT_GAP;
    this.#state = this.#checkpoints[checkpoint]!;
    this.lastEvents = [];
    while (this.#cursor < cursor && this.canRedo) this.redo();
  }

  #stepFrom(state: State, action: string): Step<State, Event> {
    return action === RESTART ? { state: this.start, events: [] } : this.#rules.step(state, action);
  }

  #arrive(step: Step<State, Event>): Step<State, Event> {
    this.#state = step.state;
    this.lastEvents = step.events;
    this.#cursor++;
    if (this.#cursor % CHECKPOINT_GAP === 0) this.#checkpoints[this.#cursor / CHECKPOINT_GAP] = step.state;
    return step;
  }
}
