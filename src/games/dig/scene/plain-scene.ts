import { isSamePoint, type Point } from '../../../core/geometry.ts';
import type { Beat } from '../../../stage/effects/timeline.ts';
import type { Painter, TurnScene } from '../../../stage/scene.ts';
import { MineScene } from '../../../stage/tiles/mine-scene.ts';
import { bomb, type Piece } from '../../../stage/tiles/pieces.ts';
import { TileBoard } from '../../../stage/tiles/tile-board.ts';
import { pointOf, type Cause, type DigState } from '../rules/board.ts';
import type { DigEvent } from '../rules/events.ts';
import { ARROW_LEFT, BOULDER } from '../rules/tiles.ts';
import { lookAt, lookOf } from './looks.ts';
import { findKiller, scriptTurn, type Cue } from './script.ts';
import { digSheet } from './sheet.ts';
import { drawSleepers } from './sleepers.ts';

/** The board and what happens on it, which is all that a figure needs. `DigScene` adds the worlds. */
export class PlainScene extends MineScene<DigState, DigEvent, Cue> implements TurnScene<DigState, DigEvent> {
  sheet = digSheet;
  #state?: DigState;

  /** Called before a turn is animated. May add to its `beats`. */
  protected plan?(beats: Beat<Cue>[]): void;
  /** What is drawn over the pieces, and under the signposts. */
  protected drawExtras?(painter: Painter, beat: number): void;

  show(state: DigState, events?: readonly DigEvent[]): void {
    const player = pointOf(state, state.player);
    this.#state = state;
    if (events) {
      const { move, beats } = scriptTurn(events);
      this.plan?.(beats);
      this.play(move, beats, (cue) => cue.type === 'moved' && isSamePoint(cue.from, player));
      return;
    }
    this.snap(new TileBoard(state, (x, y) => lookAt(state, x, y)), player);
    if (state.status === 'won') this.miner.cheer(-Infinity);
    if (state.cause) this.#die(state.cause, findKiller(state) ?? player, -Infinity);
  }

  announce(cue: Cue): void {
    if (cue.type !== 'paused' && cue.type !== 'struck') this.listener.reached(cue);
  }

  perform(cue: Cue, startMs: number, ms: number): void {
    const { board } = this;
    switch (cue.type) {
      case 'paused':
        break;
      case 'moved':
      case 'struck':
        this.run(lookOf(cue.runner) as Piece, cue.runner !== BOULDER, cue, startMs, ms);
        break;
      case 'deflected':
        board.jolt(cue.at, startMs);
        break;
      case 'stopped':
        this.land(cue.at, cue.runner === BOULDER ? 'D' : cue.runner === ARROW_LEFT ? 'L' : 'R', startMs);
        break;
      case 'bomb-burst':
        if (board.at(cue.at.x, cue.at.y) === bomb) board.put(cue.at, 'open');
        this.blast(cue.at, startMs);
        break;
      case 'died':
        this.#die(cue.cause, cue.at, startMs);
        if (cue.cause === 'boulder' || cue.cause === 'arrow') this.hurt(cue.at, startMs);
        break;
      default:
        this.act(cue, startMs);
    }
  }

  protected override drawOver(painter: Painter, nowMs: number, beat: number): void {
    if (this.#state) drawSleepers(painter, this.#state, this.board, beat);
    this.drawExtras?.(painter, beat);
    super.drawOver(painter, nowMs, beat);
  }

  /** The death sprite includes the killer, so the killer is removed from its own square. */
  #die(cause: Cause, killer: Point, startMs: number): void {
    const look = this.board.at(killer.x, killer.y);
    const blow = look === lookOf(ARROW_LEFT) ? 'L' : 'R';
    this.board.put(killer, 'open');
    this.miner.die(`dead-${cause}`, startMs, blow);
  }
}
