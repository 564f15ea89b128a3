import type { Point } from '../../../core/geometry.ts';
import type { Effect } from '../../../stage/effects/effects.ts';
import type { SceneListener, TurnScene } from '../../../stage/scene.ts';
import { BoardScene } from '../../../stage/tiles/board-scene.ts';
import {
  BLAST,
  CONFETTI,
  CRUMBLE,
  DUST,
  FANFARE,
  OUCH,
  SPARKLE,
  SPARKS,
  STREAK,
} from '../../../stage/tiles/flourishes.ts';
import { bomb, openExit, shutExit } from '../../../stage/tiles/pieces.ts';
import { centreOf } from '../../../stage/tiles/squares.ts';
import { TileBoard } from '../../../stage/tiles/tile-board.ts';
import { pointOf, type Cause, type DigState } from '../rules/board.ts';
import type { DigEvent } from '../rules/events.ts';
import { ARROW_LEFT, BOULDER } from '../rules/tiles.ts';
import { lookAt, PIECES } from './looks.ts';
import { findKiller, scriptTurn, type Cue } from './script.ts';
import { digSheet } from './sheet.ts';

export function createDigScene(listener: SceneListener<DigEvent>): TurnScene<DigState, DigEvent> {
  return new DigScene(listener);
}

const same = (a: Point, b: Point) => a.x === b.x && a.y === b.y;

class DigScene extends BoardScene<Cue> implements TurnScene<DigState, DigEvent> {
  readonly sheet = digSheet;
  readonly #listener: SceneListener<DigEvent>;

  constructor(listener: SceneListener<DigEvent>) {
    super();
    this.#listener = listener;
  }

  enter(state: DigState): void {
    this.show(state);
    this.reveal();
  }

  show(state: DigState, events?: readonly DigEvent[]): void {
    const player = pointOf(state, state.player);
    if (events) {
      const { move, beats } = scriptTurn(events);
      this.play(move, beats, (cue) => cue.type === 'moved' && same(cue.from, player));
      return;
    }
    this.snap(new TileBoard(state, (x, y) => lookAt(state, x, y)), player);
    if (state.status === 'won') this.miner.cheer(-Infinity);
    if (state.cause) this.#die(state.cause, findKiller(state) ?? player, -Infinity);
  }

  announce(cue: Cue): void {
    if (cue.type !== 'paused' && cue.type !== 'struck') this.#listener.reached(cue);
  }

  perform(cue: Cue, startMs: number, ms: number): void {
    const { board, miner, effects } = this;
    const decorate = (flourish: Effect[], { x, y }: Point, dx = 0) =>
      effects.add(flourish, centreOf({ x: x + dx, y }), startMs);
    switch (cue.type) {
      case 'walked':
        miner.walk(cue.direction, startMs);
        break;
      case 'dug':
        board.put(cue.at, 'open');
        miner.dig();
        decorate(CRUMBLE, cue.at);
        break;
      case 'collected':
        board.put(cue.at, 'open');
        decorate(SPARKLE, cue.at);
        break;
      case 'exit-opened':
        for (const exit of board.replace(shutExit, openExit)) {
          board.jolt(exit, startMs);
          decorate(FANFARE, exit);
        }
        break;
      case 'moved':
      case 'struck':
        board.slide(PIECES[cue.runner]!, cue.from, cue.to, startMs, ms);
        if (cue.runner !== BOULDER && cue.from.y === cue.to.y)
          effects.add(STREAK, centreOf(cue.from), startMs + ms);
        break;
      case 'deflected':
        board.jolt(cue.at, startMs);
        break;
      case 'stopped':
        board.jolt(cue.at, startMs);
        if (cue.runner === BOULDER) {
          decorate(DUST, cue.at);
          effects.shake(1, startMs);
        } else decorate(SPARKS, cue.at, cue.runner === ARROW_LEFT ? -0.5 : 0.5);
        break;
      case 'bomb-burst':
        if (board.at(cue.at.x, cue.at.y) === bomb) board.put(cue.at, 'open');
        decorate(BLAST, cue.at);
        effects.shake(2, startMs);
        break;
      case 'died':
        this.#die(cue.cause, cue.at, startMs);
        if (cue.cause === 'boulder' || cue.cause === 'arrow') {
          decorate(OUCH, cue.at);
          effects.shake(2, startMs);
        }
        break;
      case 'won':
        miner.cheer(startMs);
        decorate(CONFETTI, cue.at);
    }
  }

  protected settled(): void {
    this.#listener.settled();
  }

  /** The picture of a death includes the killer, which therefore leaves its own square. */
  #die(cause: Cause, killer: Point, startMs: number): void {
    const look = this.board.at(killer.x, killer.y);
    const blow = look === PIECES[ARROW_LEFT] ? 'L' : 'R';
    this.board.put(killer, 'open');
    this.miner.die(`dead-${cause}`, startMs, blow);
  }
}
