import type { Direction, Point, Size } from '../../core/geometry.ts';
import { Effects } from '../effects/effects.ts';
import { Timeline, type Beat } from '../effects/timeline.ts';
import { unlit, type Ambience } from '../light.ts';
import { COLOURS } from '../palette.ts';
import { TILE, type Mood, type Painter } from '../scene.ts';
import type { GUIDES } from './guides.ts';
import { Miner } from './miner.ts';
import { washOf } from './terrain.ts';
import { TileBoard } from './tile-board.ts';
import type { Trail } from './trail.ts';

/** All idle animation steps at this interval, so that an idle game draws only five frames a second. */
export const BEAT_MS = 200;

const HELMET_LAMP = { radius: 80, colour: COLOURS.sand, strength: 1.2, castsShadows: true };

/** The base scene of tile games: a board and the miner (the player's figure). Subclasses animate their own cues. */
export abstract class BoardScene<Cue> {
  protected board = new TileBoard({ width: 1, height: 1 }, () => 'rock');
  protected miner = new Miner({ x: 0, y: 0 });
  protected readonly effects = new Effects();
  /** The frame counter of idle animation, or 0 while that is off. */
  protected beat = 0;
  /** A game without one is never lit. */
  ambience?: Ambience;
  protected guides?: typeof GUIDES;
  readonly #timeline = new Timeline<Cue>(this);
  #trail?: Trail;
  #revealEndMs = 0;
  #unsettled = false;

  abstract perform(cue: Cue, startMs: number, ms: number): void;
  abstract announce(cue: Cue): void;
  protected abstract settled(): void;
  /** What a game draws on the rock and the back wall. */
  protected drawScenery?(painter: Painter): void;
  /** What a game draws on them that keeps its colours in any light. */
  protected drawBright?(painter: Painter): void;
  /** What a game draws under the pieces. */
  protected drawUnder?(painter: Painter): void;
  /** What a game draws over the pieces and the miner. */
  protected drawOver?(painter: Painter, nowMs: number, beat: number): void;

  get size(): Size {
    return this.board.size;
  }

  get focus(): Point {
    const { x, y } = this.miner.corner(this.#timeline.nowMs);
    return { x: x + TILE / 2, y: y + TILE / 2 };
  }

  bump(direction: Direction): void {
    this.miner.bump(direction, this.#timeline.nowMs);
  }

  hint(actions: string): void {
    const directions = actions.match(/[UDLR]/g) as Direction[] | null;
    this.#trail = directions ? this.guides?.trail(this.miner.square, directions) : undefined;
  }

  update(elapsedMs: number, { reducedMotion, dormant }: Mood): number {
    this.#timeline.advance(elapsedMs);
    const { nowMs } = this.#timeline;
    if (reducedMotion) {
      this.effects.clear();
      this.board.calm();
      this.#revealEndMs = 0;
    }
    this.effects.advanceTo(nowMs);
    if (this.#unsettled && !this.#showing) {
      this.#unsettled = false;
      this.settled();
    }
    const idling = !reducedMotion && !dormant && this.miner.playing;
    this.beat = idling ? 1 + Math.floor(nowMs / BEAT_MS) : 0;
    const moving = this.effects.busy || this.miner.isMoving(nowMs) || this.board.isJolting(nowMs);
    if (moving || this.#unsettled) return 0;
    return idling ? BEAT_MS - (nowMs % BEAT_MS) : Infinity;
  }

  draw(steady: Painter): void {
    const painter = this.effects.shaken(steady);
    const { nowMs } = this.#timeline;
    const { ambience } = this;
    this.board.drawGround(painter, ambience && washOf(ambience, painter));
    this.drawScenery?.(painter);
    this.#light(painter);
    this.drawBright?.(painter);
    this.board.drawSoil(painter);
    this.#trail?.drawLine(painter);
    this.drawUnder?.(painter);
    this.board.drawPieces(painter, nowMs, this.beat);
    this.#trail?.drawSigns(painter, this.beat);
    this.effects.draw(painter);
    this.miner.draw(painter, nowMs, this.beat);
    this.drawOver?.(painter, nowMs, this.beat);
    const revealMs = this.#revealEndMs - nowMs;
    const entrance = this.guides?.entrance;
    if (revealMs > 0) entrance?.draw(painter, this.focus, 1 - revealMs / entrance.ms);
  }

  /** Jumps to a position, cancelling any animation. */
  protected snap(board: TileBoard, player: Point): void {
    this.#interrupt();
    this.#timeline.clear();
    this.effects.clear();
    this.board = board;
    this.miner = new Miner(player);
  }

  protected reveal(): void {
    this.#revealEndMs = this.#timeline.nowMs + (this.guides?.entrance.ms ?? 0);
  }

  /** See `Timeline.play`. */
  protected play(move: readonly Cue[], beats: readonly Beat<Cue>[], inTheWay: (cue: Cue) => boolean): void {
    this.#interrupt();
    this.#timeline.play(move, beats, inTheWay);
  }

  protected get nowMs(): number {
    return this.#timeline.nowMs;
  }

  get #showing(): boolean {
    return this.#timeline.busy || this.#timeline.nowMs < this.#revealEndMs;
  }

  /** Lights the ground, or paints the lamp's glow where no light shows. */
  #light(painter: Painter): void {
    const { ambience, beat, board } = this;
    const { x, y } = this.miner.corner(this.nowMs);
    const painted = ambience ? unlit(painter) : 1;
    // The lamp flickers, so something changes on every beat.
    painter.sprite('lamplight', x - TILE, y - TILE, { opacity: (beat % 2 ? 0.2 : 0.22) * painted });
    if (!ambience) return;
    painter.lights?.add({ ...HELMET_LAMP, x: x + TILE / 2, y: y + TILE / 3 });
    painter.lights?.fallOn({
      ambience,
      beat,
      origin: { x: 0, y: 0 },
      isWall: (column, row) => board.at(column, row) === 'rock',
    });
  }

  #interrupt(): void {
    this.board.endSlide();
    this.#trail = undefined;
    this.#revealEndMs = 0;
    this.#unsettled = true;
  }
}
