import { clamp, type Point } from '../../../core/geometry.ts';
import { Effects } from '../../../stage/effects/effects.ts';
import { COLOURS } from '../../../stage/palette.ts';
import { TILE, type Mood, type Painter } from '../../../stage/scene.ts';
import type { TickScene } from '../../../stage/tick-game.ts';
import type { QuestEvent } from '../rules/events.ts';
import type { QuestState, Room } from '../rules/state.ts';
import { ROOM, VIEW } from '../rules/tiles.ts';
import { drawEnemies, drawEnemyHealth, drawEnemySigns, drawShots, drawUnseenEnemies } from './enemies.ts';
import { flourishOf } from './flourishes.ts';
import { drawHero, FALL_MS } from './hero.ts';
import { drawInterior } from './interior.ts';
import { drawGround, drawUpright } from './land.ts';
import { glide, heroPlace, middleOf, type Moment } from './moment.ts';
import { drawPointer } from './pointer.ts';
import { questSheet } from './sheet.ts';
import { drawDanger, drawPattern, drawPickups } from './signals.ts';
import { drawBars, through, VIEW_MIDDLE } from './backdrop.ts';

const BEAT_MS = 200;
/** The length of the fade-in after going through a door. */
const FADE_MS = 280;
/** The fade starts short of black, since a pause can freeze its first frame. */
const DUSK = 0.75;
const ROOM_CAMERA = { x: 0, y: (ROOM.height * TILE - VIEW.height) / 2 };

export class QuestScene implements TickScene<QuestState, QuestEvent> {
  readonly sheet = questSheet;
  readonly size = VIEW;
  readonly narrows = true;
  between = 1;

  readonly #effects = new Effects();
  readonly #blows = new Effects();
  #ticks: { state: QuestState; before: QuestState } | undefined;
  #reducedMotion = false;
  #nowMs = 0;
  /** The clock for idle animation, which stops while the scene is dormant. */
  #idleMs = 0;
  #cameMs = -Infinity;
  #endedAtMs = -Infinity;

  get focus(): Point {
    if (!this.#ticks) return VIEW_MIDDLE;
    const { player, camera } = this.#ticks.state;
    return middleOf({ x: player.x - camera.x, y: player.y - camera.y });
  }

  enter(state: QuestState): void {
    this.#ticks = { state, before: state };
    this.#cameMs = this.#endedAtMs = -Infinity;
    this.#effects.clear();
    this.#blows.clear();
  }

  tick(state: QuestState, events: readonly QuestEvent[]): void {
    if (events.some(({ type }) => type === 'entered' || type === 'left')) {
      this.enter(state);
      this.#cameMs = this.#nowMs;
    }
    this.#ticks = { state, before: this.#ticks?.state ?? state };
    if (state.status !== 'playing') this.#endedAtMs = this.#nowMs;
    for (const event of events) {
      const {
        at = state.player,
        signs = [],
        blows = [],
        decoration = [],
        shake = 0,
      } = flourishOf(event, state);
      this.#effects.add(this.#reducedMotion ? signs : [...decoration, ...signs], middleOf(at), this.#nowMs);
      this.#blows.add(blows, middleOf(at), this.#nowMs);
      if (!this.#reducedMotion) this.#effects.shake(shake, this.#nowMs);
    }
  }

  update(elapsedMs: number, { reducedMotion, dormant }: Mood): number {
    this.#reducedMotion = reducedMotion;
    this.#nowMs += elapsedMs;
    if (!dormant) this.#idleMs += elapsedMs;
    this.#effects.advanceTo(this.#nowMs);
    this.#blows.advanceTo(this.#nowMs);
    const isChanging = this.#nowMs < Math.max(this.#cameMs + FADE_MS, this.#endedAtMs + FALL_MS);
    if (isChanging || this.#effects.busy || this.#blows.busy) return 0;
    return reducedMotion || dormant ? Infinity : BEAT_MS - (this.#idleMs % BEAT_MS);
  }

  draw(screen: Painter): void {
    if (!this.#ticks) return;
    const { state, before } = this.#ticks;
    const moment: Moment = {
      state,
      before,
      between: this.between,
      beat: this.#reducedMotion ? 0 : Math.floor(this.#idleMs / BEAT_MS),
      reducedMotion: this.#reducedMotion,
      hereMs: this.#nowMs - this.#cameMs,
      endedMs: this.#nowMs - this.#endedAtMs,
    };
    const camera = state.room ? ROOM_CAMERA : glide(before.camera, state.camera, this.between);
    const painter = this.#effects.shaken(through(screen, narrowed(camera, screen.visible.width, moment)));
    if (state.room) drawIndoors(painter, moment, state.room, this.#blows);
    else drawOutdoors(painter, moment, this.#blows);
    drawPointer(painter, moment);
    this.#effects.draw(painter);
    if (moment.hereMs < FADE_MS && !this.#reducedMotion)
      screen.fill({ x: 0, y: 0, ...VIEW }, COLOURS.ink, DUSK * (1 - moment.hereMs / FADE_MS));
    drawBars(screen);
  }
}

/** The rules' camera is for the whole view. A narrower one keeps the hero in its middle. */
function narrowed(camera: Point, width: number, moment: Moment): Point {
  if (width >= VIEW.width) return camera;
  const { room, world } = moment.state;
  const x = Math.round(middleOf(heroPlace(moment)).x - width / 2);
  return { ...camera, x: clamp(x, 0, (room ? ROOM : world).width * TILE - width) };
}

function drawOutdoors(painter: Painter, moment: Moment, blows: Effects): void {
  drawGround(painter, moment);
  drawPattern(painter, moment, false);
  drawPickups(painter, moment);
  blows.draw(painter);
  drawUpright(painter, moment, heroPlace(moment).y, () => drawHero(painter, moment));
}

function drawIndoors(painter: Painter, moment: Moment, room: Room, blows: Effects): void {
  const { enemies } = moment.state;
  drawInterior(painter, moment, room);
  drawDanger(painter, enemies);
  drawPattern(painter, moment, false);
  drawPickups(painter, moment);
  drawEnemies(painter, moment);
  // A boss is larger than its tile, so draw its danger marks again on top of it. The hero comes later too.
  drawDanger(
    painter,
    enemies.filter(({ boss }) => boss),
    0.3,
  );
  drawPattern(painter, moment, true);
  blows.draw(painter);
  drawEnemySigns(painter, moment);
  drawHero(painter, moment);
  drawShots(painter, moment);
  drawEnemyHealth(painter, moment);
  drawUnseenEnemies(painter, moment);
}
