import type { Direction, Point, Size } from '../../../core/geometry.ts';
import { Effects, type Effect } from '../../../stage/effects/effects.ts';
import { REVEAL } from '../../../stage/effects/reveal.ts';
import { Timeline } from '../../../stage/effects/timeline.ts';
import { TILE, type Mood, type Painter, type SceneListener, type TurnScene } from '../../../stage/scene.ts';
import { BEAT_MS } from '../../../stage/tiles/board-scene.ts';
import { CONFETTI } from '../../../stage/tiles/flourishes.ts';
import { centreOf } from '../../../stage/tiles/squares.ts';
import type { Intent } from '../controls.ts';
import { createBoard, type SlideState } from '../rules/board.ts';
import type { SlideEvent } from '../rules/events.ts';
import { ahead } from './brushwork.ts';
import { Crew } from './crew.ts';
import { fleetOf, type Float } from './fleet.ts';
import { GLINT, KNOCK, scriptTurn, SPLASH, SWIRL, WAKE, wreckOf } from './script.ts';
import { Hint } from './hint.ts';
import { Lake } from './lake.ts';
import { Previews } from './previews.ts';
import { slideSheet } from './sheet.ts';

const NO_LEVEL = createBoard({ width: 1, height: 1, moveLimit: null, blocks: [], portals: [] });

export class SlideScene implements TurnScene<SlideState, SlideEvent> {
  readonly sheet = slideSheet;
  /** Room round the board for the waterfalls, and for previews of slides that go over the edge. */
  readonly margin = 11;
  readonly #listener: SceneListener<SlideEvent>;
  readonly #intent: Intent;
  readonly #timeline = new Timeline<SlideEvent>(this);
  readonly #effects = new Effects();
  #state: SlideState = NO_LEVEL;
  #lake = new Lake(NO_LEVEL.level);
  #fleet: Float[] = [];
  #crew = new Crew(NO_LEVEL, []);
  /** Computed lazily when drawn, since only the last of many moves played at once needs them. */
  #previews?: Previews;
  #hint?: Hint;
  #beat = 0;
  #revealEndMs = 0;
  #unsettled = false;

  constructor(listener: SceneListener<SlideEvent>, intent: Intent) {
    this.#listener = listener;
    this.#intent = intent;
  }

  get size(): Size {
    const { width, height } = this.#state.level;
    return { width: width * TILE, height: height * TILE };
  }

  get focus(): Point {
    return this.#crew.focus(this.#timeline.nowMs);
  }

  enter(state: SlideState): void {
    this.show(state);
    this.#revealEndMs = this.#timeline.nowMs + REVEAL.ms;
  }

  show(state: SlideState, events?: readonly SlideEvent[]): void {
    this.#state = state;
    this.#previews = this.#hint = this.#intent.warned = undefined;
    this.#intent.armed = false;
    this.#revealEndMs = 0;
    this.#unsettled = true;
    if (events) {
      this.#timeline.play([], scriptTurn(events), () => false);
      return;
    }
    this.#timeline.clear();
    this.#effects.clear();
    if (state.level !== this.#lake.level) this.#lake = new Lake(state.level);
    this.#fleet = fleetOf(state);
    this.#crew = new Crew(state, this.#fleet);
    if (state.status === 'won') this.#crew.cheer(-Infinity);
    if (state.cause === 'moves') this.#crew.die('dead-moves', -Infinity);
  }

  bump(direction: Direction): void {
    this.#crew.bump(direction, this.#timeline.nowMs);
  }

  hint(actions: string): void {
    this.#hint = actions ? new Hint(this.#state, actions) : undefined;
  }

  announce(event: SlideEvent): void {
    this.#listener.reached(event);
  }

  perform(event: SlideEvent, startMs: number, ms: number): void {
    const crew = this.#crew;
    const decorate = (flourish: Effect[], centre: Point, delayMs = 0) =>
      this.#effects.add(flourish, centre, startMs + delayMs);
    if (!('block' in event)) {
      if (event.type === 'selected') crew.selected = event.agent;
      else if (event.type === 'won') {
        crew.cheer(startMs);
        decorate(CONFETTI, centreOf(crew.float!.square));
      } else if (event.cause === 'moves') crew.die('dead-moves', startMs);
      return;
    }
    const float = this.#fleet[event.block]!;
    const centre = centreOf(float.square);
    switch (event.type) {
      case 'walked':
        crew.walk(event.agent, event.direction, float, startMs);
        break;
      case 'launched':
        // Turns the miner to face the direction of the slide.
        crew.bump(event.direction, startMs);
        decorate(SPLASH, centre);
        break;
      case 'moved':
        float.glide(event, startMs, ms);
        decorate(WAKE, centre, ms / 2);
        if (event.warp) {
          decorate(SWIRL, ahead(centre, event.direction, TILE), ms / 3);
          decorate(SWIRL, ahead(centreOf(event.to), event.warp, -TILE), ms / 2);
        }
        break;
      case 'hit': {
        const mover = this.#fleet[event.mover]!;
        mover.jolt(event.direction, startMs);
        if (float.block.slide > 0 && float.block.passable) float.jolt(event.direction, startMs);
        decorate(KNOCK, ahead(centreOf(mover.square), event.direction, TILE / 2));
        break;
      }
      case 'broke':
        float.broken = true;
        crew.die('dead-sank', startMs, float);
        decorate(wreckOf(float.block), centre);
        if (float.block.stops) this.#effects.shake(1, startMs);
        break;
      case 'fell':
        float.fall(startMs);
        crew.die('dead-fell', startMs, float);
        break;
      case 'reached':
        decorate(GLINT, centre);
        break;
      case 'bounced':
      case 'rested':
        decorate(SPLASH, centre);
    }
  }

  update(elapsedMs: number, { reducedMotion, dormant }: Mood): number {
    const timeline = this.#timeline;
    timeline.advance(elapsedMs);
    const { nowMs } = timeline;
    if (reducedMotion) {
      this.#effects.clear();
      for (const float of this.#fleet) float.calm();
      this.#revealEndMs = 0;
    }
    this.#effects.advanceTo(nowMs);
    if (timeline.busy || nowMs < this.#revealEndMs) return 0;
    if (this.#unsettled) {
      this.#unsettled = false;
      this.#listener.settled();
    }
    const idling = !reducedMotion && !dormant && this.#state.status === 'playing';
    this.#beat = idling ? 1 + Math.floor(nowMs / BEAT_MS) : 0;
    if (this.#effects.busy || [this.#crew, ...this.#fleet].some((part) => part.isMoving(nowMs))) return 0;
    return idling ? BEAT_MS - (nowMs % BEAT_MS) : Infinity;
  }

  draw(steady: Painter): void {
    const painter = this.#effects.shaken(steady);
    const { nowMs, busy } = this.#timeline;
    const [crew, beat, focus] = [this.#crew, this.#beat, this.focus];
    const playing = this.#state.status === 'playing';
    const previews =
      playing && !busy && !this.#hint ? (this.#previews ??= new Previews(this.#state)) : undefined;
    const hint = busy ? undefined : this.#hint;
    const afloat = this.#fleet.flatMap((float) => {
      const here = float.broken ? undefined : float.on(painter, nowMs);
      return here ? [{ float, here }] : [];
    });

    this.#lake.draw(painter, beat);
    previews?.drawWakes(painter, this.#intent);
    hint?.drawWakes(painter);
    for (const { float, here } of afloat.sort((a, b) => a.float.square.y - b.float.square.y))
      float.drawBody(here, beat);
    if (playing) crew.drawCursor(painter, nowMs);
    this.#effects.draw(painter);
    crew.draw(painter, nowMs, beat);
    for (const { float, here } of afloat) float.drawPlates(here, crew.countOn(float));
    if (playing) crew.drawNumbers(painter, nowMs);
    previews?.drawSigns(painter, this.#intent);
    hint?.drawSigns(painter, beat);
    const revealMs = this.#revealEndMs - nowMs;
    if (revealMs > 0) REVEAL.draw(painter, focus, 1 - revealMs / REVEAL.ms);
  }
}
