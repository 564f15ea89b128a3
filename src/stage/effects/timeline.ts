/** A cue (one change to the picture), and the delay before the next one starts. */
export interface Beat<Cue> {
  readonly cue: Cue;
  ms: number;
}

export interface Performer<Cue> {
  /** Changes the picture. A cue that is skipped over takes 0 ms. */
  perform(cue: Cue, startMs: number, ms: number): void;
  /** Called once for each cue, in order: when it starts, or earlier if a new turn interrupts. */
  announce(cue: Cue): void;
}

/** When a new turn starts, the rest of the last is sped up to fit in this time: about one step of a held key. */
const HURRY_MS = 110;

/** Speeds beats up, if need be, so that together they take at most `mostMs`. */
export function squeeze<Cue>(beats: Beat<Cue>[], mostMs: number): Beat<Cue>[] {
  const totalMs = beats.reduce((sum, beat) => sum + beat.ms, 0);
  if (totalMs > mostMs) for (const beat of beats) beat.ms *= mostMs / totalMs;
  return beats;
}

/** Plays the cues of turns one after another, and never holds more than the last two turns. */
export class Timeline<Cue> {
  nowMs = 0;
  #beats: Beat<Cue>[] = [];
  #next = 0;
  #nextStartMs = 0;
  /** How many beats at the front are left over from the previous turn. Those were already announced. */
  #hurried = 0;
  readonly #performer: Performer<Cue>;

  constructor(performer: Performer<Cue>) {
    this.#performer = performer;
  }

  get busy(): boolean {
    return this.#next < this.#beats.length || this.nowMs < this.#nextStartMs;
  }

  /**
   * Starts a turn: plays the player's `move` at once, then what is left of the last turn, sped up, then `beats`.
   * Leftover cues are skipped up to the last one that is `inTheWay` of the move.
   */
  play(move: readonly Cue[], beats: readonly Beat<Cue>[], inTheWay: (cue: Cue) => boolean): void {
    const old = this.#beats;
    const kept = Math.max(this.#next, this.#hurried, old.findLastIndex(({ cue }) => inTheWay(cue)) + 1);
    for (let index = this.#next; index < old.length; index++) {
      if (index < kept) this.#performer.perform(old[index]!.cue, this.nowMs, 0);
      if (index >= this.#hurried) this.#performer.announce(old[index]!.cue);
    }
    this.clear();
    const rest = squeeze(old.slice(kept), HURRY_MS);
    this.#beats = rest.concat(beats);
    this.#hurried = rest.length;
    for (const cue of move) {
      this.#performer.perform(cue, this.nowMs, 0);
      this.#performer.announce(cue);
    }
  }

  advance(elapsedMs: number): void {
    this.nowMs += elapsedMs;
    while (this.#next < this.#beats.length && this.#nextStartMs <= this.nowMs) {
      const { cue, ms } = this.#beats[this.#next++]!;
      this.#performer.perform(cue, this.#nextStartMs, ms);
      this.#nextStartMs += ms;
      if (this.#next > this.#hurried) this.#performer.announce(cue);
    }
  }

  /** Drops the pending cues without announcing them. */
  clear(): void {
    this.#beats = [];
    this.#next = this.#hurried = 0;
    this.#nextStartMs = this.nowMs;
  }
}
