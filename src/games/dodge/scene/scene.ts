import { pointBetween, isSamePoint, type Point } from '../../../core/geometry.ts';
import { Effects } from '../../../stage/effects/effects.ts';
import { COLOURS } from '../../../stage/palette.ts';
import type { Mood, Painter } from '../../../stage/scene.ts';
import type { TickScene } from '../../../stage/tick-game.ts';
import { FIELD, FINE } from '../rules/level.ts';
import { toFine, toPixels } from '../rules/motion.ts';
import {
  countOf,
  culpritOf,
  doorPoints,
  isHit,
  ticksRun,
  type DodgeEvent,
  type DodgeState,
} from '../rules/state.ts';
import { drawChaser, drawDoor, drawMushroom, drawPatrol, drawSpikes } from './cast.ts';
import { drawCave, drawTrack } from './cave.ts';
import { flourishOf } from './flourishes.ts';
import { drawFarewell, drawHurt, Hero } from './hero.ts';
import { dodgeSheet } from './sheet.ts';

const BEAT_MS = 200;
const ENDING_MS = 1100;
/** The arrow that ends the count-in stays for this many ticks. */
const GO_TICKS = 16;

export class DodgeScene implements TickScene<DodgeState, DodgeEvent> {
  readonly sheet = dodgeSheet;
  readonly size = FIELD;
  between = 1;

  readonly #effects = new Effects();
  #hero = new Hero();
  #shown: { before: DodgeState; state: DodgeState } | undefined;
  #nowMs = 0;
  /** Since the level was won or the run lost. */
  #endedMs = 0;
  #beat = 0;
  #calm = false;

  get focus(): Point {
    return this.#shown ? toPixels(this.#shown.state.miner) : { x: 0, y: 0 };
  }

  enter(state: DodgeState): void {
    this.#shown = { before: state, state };
    this.#hero = new Hero();
    this.#endedMs = state.status === 'playing' ? 0 : ENDING_MS;
    this.#effects.clear();
  }

  tick(state: DodgeState, events: readonly DodgeEvent[]): void {
    if (events.some(({ type }) => type === 'restarted')) this.enter(state);
    const before = this.#shown?.state ?? state;
    this.#shown = { before, state };
    this.#hero.move(before.miner, state.miner);
    if (this.#calm) return;
    for (const event of events) {
      this.#effects.add(flourishOf(event), toPixels(state.miner), this.#nowMs);
      if (event.type === 'hit') this.#effects.shake(2, this.#nowMs);
    }
  }

  update(elapsedMs: number, { reducedMotion, dormant }: Mood): number {
    this.#nowMs += elapsedMs;
    this.#calm = reducedMotion;
    if (reducedMotion) this.#effects.clear();
    this.#effects.advanceTo(this.#nowMs);
    const over = this.#shown !== undefined && this.#shown.state.status !== 'playing';
    if (over) this.#endedMs += elapsedMs;
    const idles = !reducedMotion && !dormant;
    this.#beat = idles ? Math.floor(this.#nowMs / BEAT_MS) : 0;
    if (this.#effects.busy || (over && this.#endedMs < ENDING_MS)) return 0;
    return idles ? BEAT_MS - (this.#nowMs % BEAT_MS) : Infinity;
  }

  draw(steady: Painter): void {
    if (!this.#shown) return;
    const { before, state } = this.#shown;
    const { level } = state;
    const painter = this.#effects.shaken(steady);
    drawCave(painter, level, this.#beat);
    for (const patrol of level.patrols) drawTrack(painter, patrol);
    drawDoor(painter, level.door, this.#beat, state.status === 'won' ? undefined : doorPoints(state));
    level.mushrooms.forEach((mushroom, index) => {
      if (!state.taken[index]) drawMushroom(painter, mushroom, this.#beat);
    });
    this.#drawDangers(painter, () => true);

    const miner = this.#place(before.miner, state.miner);
    if (state.status === 'won') drawFarewell(painter, miner, level.door, this.#endedMs);
    else if (isHit(state)) this.#drawHit(painter, state, miner);
    else {
      this.#hero.draw(painter, miner, state.tick, this.#beat);
      if (state.tick > 0 && ticksRun(state) < GO_TICKS) drawCountIn(painter, state);
    }
    this.#effects.draw(painter);
  }

  /** Draws the dangers whose current position, in `FINE` steps, passes the test. */
  #drawDangers(painter: Painter, test: (place: Point) => boolean): void {
    const { before, state } = this.#shown!;
    const { level } = state;
    const show = (from: Point, to: Point, draw: (at: Point) => void) => {
      if (test(to)) draw(this.#place(from, to));
    };
    for (const spikes of level.spikes.map(toFine)) {
      show(spikes, spikes, (at) => drawSpikes(painter, at, this.#beat));
    }
    state.patrols.forEach((runner, index) => {
      const { kind } = level.patrols[index]!;
      show(before.patrols[index]!, runner, (at) => drawPatrol(painter, kind, at, runner.heading, state.tick));
    });
    state.chasers.forEach((place, index) => {
      const chaser = level.chasers[index]!;
      show(before.chasers[index]!, place, (at) =>
        drawChaser(painter, chaser, at, ticksRun(state), this.#beat),
      );
    });
  }

  /** Dims everything except the miner and the danger that hit them. */
  #drawHit(painter: Painter, state: DodgeState, miner: Point): void {
    const culprit = culpritOf(state);
    if (!culprit) return;
    const blow = toPixels(culprit);
    painter.fill(painter.visible, COLOURS.ink, 0.55);
    this.#drawDangers(painter, (place) => isSamePoint(place, culprit));
    painter.sprite('blame', blow.x - 12, blow.y - 12, { frame: this.#beat });
    drawHurt(painter, miner, blow, this.#endedMs, this.#beat);
  }

  /** Interpolates between two ticks, in pixels. Once the game has ended, it gives the final position. */
  #place(from: Point, to: Point): Point {
    const part = this.#shown?.state.status === 'playing' ? this.between : 1;
    return pointBetween(from, to, part, 1 / FINE);
  }
}

/** Draws the countdown by the start, where the player should be looking and where it hides no patrol. */
function drawCountIn(painter: Painter, state: DodgeState): void {
  const { x, y } = state.level.miner;
  const count = countOf(state);
  if (count > 0) painter.sprite('trail-end', x - 12, y - 12, { frame: count });
  painter.sprite('count', x - 9, y - 42, { frame: count });
}
