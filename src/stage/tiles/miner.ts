import { OFFSETS, neighbour, type Direction, type Point } from '../../core/geometry.ts';
import { TILE, type Painter } from '../scene.ts';
import { cornerBetween } from './squares.ts';

export const STEP_MS = 112;
export const DEATH_MS = 850;
export const CHEER_MS = 1000;

/** A step starts this far along, so that it shows in the very first frame. */
const HEAD_START = 0.1;
/** A pose outlasts its step, so that the steps of a held key join into one walk. */
const POSE_MS = { stand: 0, bump: 100, walk: 170, dig: 170, push: 170, cheer: CHEER_MS, die: DEATH_MS };
const HOP_MS = 330;
const DEATH_FRAME_MS = 170;
const DEATH_FRAMES = 3;
/** The frame of the `player` sprite on each idle beat: breathing, with an occasional blink. */
const IDLE_FRAMES = '0011001100110211';
const WALK_SPRITES = { U: 'walk-up', D: 'walk-down', L: 'walk', R: 'walk' };

/** The player's figure on the board, and its animation. */
export class Miner {
  #from: Point;
  #pose: keyof typeof POSE_MS = 'stand';
  #startMs = -Infinity;
  #direction: Direction = 'R';
  #flipX = false;
  #steps = 0;
  #remains = '';

  constructor(public square: Point) {
    this.#from = square;
  }

  /** False once the player has died or won. */
  get playing(): boolean {
    return this.#pose !== 'die' && this.#pose !== 'cheer';
  }

  isMoving(nowMs: number): boolean {
    return nowMs < this.#startMs + POSE_MS[this.#pose];
  }

  walk(direction: Direction, startMs: number): void {
    this.#from = this.square;
    this.square = neighbour(this.square, direction);
    this.#steps++;
    this.#start('walk', startMs, direction);
  }

  /** Changes the pose of the current step to digging or pushing. */
  strain(pose: 'dig' | 'push'): void {
    this.#pose = pose;
  }

  bump(direction: Direction, startMs: number): void {
    if (this.playing) this.#start('bump', startMs, direction);
  }

  cheer(startMs: number): void {
    this.#start('cheer', startMs);
  }

  /** `blow` is the direction in which the piece that killed the player was moving. */
  die(sprite: string, startMs: number, blow?: Direction): void {
    this.#remains = sprite;
    this.#start('die', startMs, blow);
  }

  /** The top left corner of the sprite. */
  corner(nowMs: number): Point {
    const stepping = ['walk', 'dig', 'push'].includes(this.#pose);
    return cornerBetween(this.#from, this.square, stepping ? this.#stride(nowMs) : 1);
  }

  draw(painter: Painter, nowMs: number, beat: number): void {
    const { x, y } = this.corner(nowMs);
    const ms = nowMs - this.#startMs;
    const flipX = this.#flipX;
    const ahead = OFFSETS[this.#direction];
    const pose = this.playing && !this.isMoving(nowMs) ? 'stand' : this.#pose;
    if (pose === 'stand') {
      painter.sprite('player', x, y, { flipX, frame: Number(IDLE_FRAMES[beat % IDLE_FRAMES.length]) });
    } else if (pose === 'bump') {
      const nudge = ms < POSE_MS.bump / 2 ? 2 : 1;
      painter.sprite('player', x + ahead.x * nudge, y + ahead.y * nudge, { flipX, frame: 2 });
    } else if (pose === 'die') {
      const frame = Math.min(DEATH_FRAMES - 1, Math.floor(ms / DEATH_FRAME_MS));
      painter.sprite(this.#remains, x, y, { flipX, frame });
    } else if (pose === 'cheer') {
      drawFarewell(painter, x, y, ms);
    } else {
      const digging = pose === 'dig';
      const half = Number(this.#stride(nowMs) > 0.55);
      if (digging) drawPickaxe(painter, x, y, ahead, flipX, Math.min(2, Math.floor(ms / 35)));
      if (ahead.y) painter.sprite(WALK_SPRITES[this.#direction], x, y - half, { flipX: this.#steps % 2 > 0 });
      else painter.sprite(pose, x, y, { flipX, frame: this.#steps * 2 + half });
    }
  }

  #stride(nowMs: number): number {
    return HEAD_START + ((1 - HEAD_START) * (nowMs - this.#startMs)) / STEP_MS;
  }

  #start(pose: keyof typeof POSE_MS, startMs: number, direction = this.#direction): void {
    this.#pose = pose;
    this.#startMs = startMs;
    this.#direction = direction;
    if (OFFSETS[direction].x) this.#flipX = direction === 'L';
  }
}

/** The swing ends pointing in the direction of the dig. */
function drawPickaxe(painter: Painter, x: number, y: number, ahead: Point, flipX: boolean, swing: number) {
  const frame = ahead.y ? 2 - swing : swing;
  const flipY = ahead.y > 0;
  const lift = (2 - frame) * (flipY ? -2 : 3);
  painter.sprite('pickaxe', x + (flipX ? -1 : 1) * 6, y + 3 - lift, { frame, flipX, flipY });
}

/** The win animation: two hops, then a fading walk into the exit. */
function drawFarewell(painter: Painter, x: number, y: number, ms: number): void {
  const hop = Math.abs(Math.sin((ms / HOP_MS) * Math.PI));
  const gone = (ms - 2 * HOP_MS) / (CHEER_MS - 2 * HOP_MS);
  // Darken the lit doorway, or the figure would not show against it.
  const shade = Math.min(0.75, 1 - gone);
  if (shade > 0) painter.fill({ x: x + 1, y: y + 2, width: TILE - 2, height: TILE - 2 }, '#1f5a47', shade);
  if (gone < 0) painter.sprite('cheer', x, y - 7 * hop, { frame: Number(hop < 0.5) });
  else if (gone < 1) painter.sprite('walk-up', x, y, { flipX: ms % 160 < 80, opacity: 1 - gone ** 2 });
}
