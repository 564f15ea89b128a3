import { OFFSETS, type Direction, type Point } from '../../core/geometry.ts';
import type { Effect } from '../effects/effects.ts';
import type { SceneListener } from '../scene.ts';
import { BoardScene } from './board-scene.ts';
import { BLAST, CONFETTI, CRUMBLE, DUST, FANFARE, OUCH, SPARKLE, SPARKS, STREAK } from './flourishes.ts';
import { openExit, shutExit, type Piece } from './pieces.ts';
import { centreOf } from './squares.ts';

/** A chain starts when the player is this far into his step: far enough not to seem hit. */
export const WAKE_MS = 70;
export const LONGEST_CHAIN_MS = 2100;

/** Things gather speed as a falling thing does, up to a speed that the eye can follow. */
export function runMs(isArrow: boolean, nthStep: number): number {
  return (isArrow ? 66 : 105) / Math.sqrt(Math.min(nthStep, 7));
}

/** What the miner does in any mine. */
export type MinerCue =
  | { readonly type: 'walked'; readonly direction: Direction }
  | { readonly type: 'dug' | 'collected' | 'won'; readonly at: Point }
  | { readonly type: 'exit-opened' };

/** A board of soil, diamonds, boulders, arrows and bombs, and how it looks when something happens to them. */
export abstract class MineScene<State, Event, Cue> extends BoardScene<Cue> {
  constructor(protected readonly listener: SceneListener<Event>) {
    super();
  }

  abstract show(state: State, events?: readonly Event[]): void;

  enter(state: State): void {
    this.show(state);
    this.reveal();
  }

  protected settled(): void {
    this.listener.settled();
  }

  protected decorate(flourish: readonly Effect[], square: Point, startMs: number, shake = 0): void {
    this.effects.add(flourish, centreOf(square), startMs);
    if (shake) this.effects.shake(shake, startMs);
  }

  protected act(cue: MinerCue, startMs: number): void {
    const { board, miner } = this;
    if (cue.type === 'walked') miner.walk(cue.direction, startMs);
    else if (cue.type === 'exit-opened') {
      for (const exit of board.replace(shutExit, openExit)) {
        board.jolt(exit, startMs);
        this.decorate(FANFARE, exit, startMs);
      }
    } else if (cue.type === 'won') {
      miner.cheer(startMs);
      this.decorate(CONFETTI, cue.at, startMs);
    } else {
      board.put(cue.at, 'open');
      if (cue.type === 'dug') miner.strain('dig');
      this.decorate(cue.type === 'dug' ? CRUMBLE : SPARKLE, cue.at, startMs);
    }
  }

  protected run(
    piece: Piece,
    isArrow: boolean,
    way: { from: Point; to: Point },
    startMs: number,
    ms: number,
  ): void {
    this.board.slide(piece, way.from, way.to, startMs, ms);
    if (isArrow && way.from.y === way.to.y) this.decorate(STREAK, way.from, startMs + ms);
  }

  /** Something that was going that way comes to rest. */
  protected land(at: Point, heading: Direction, startMs: number): void {
    const across = OFFSETS[heading].x;
    this.board.jolt(at, startMs);
    if (heading === 'D') this.decorate(DUST, at, startMs, 1);
    else if (across) this.decorate(SPARKS, { x: at.x + across / 2, y: at.y }, startMs);
  }

  protected blast(at: Point, startMs: number): void {
    this.decorate(BLAST, at, startMs, 2);
  }

  protected hurt(at: Point, startMs: number): void {
    this.decorate(OUCH, at, startMs, 2);
  }
}
