import { isSamePoint, type Point } from '../../../core/geometry.ts';
import { TILE, type Painter, type TurnScene } from '../../../stage/scene.ts';
import { GUIDES } from '../../../stage/tiles/guides.ts';
import { MineScene } from '../../../stage/tiles/mine-scene.ts';
import { Miner, STEP_MS } from '../../../stage/tiles/miner.ts';
import { TileBoard } from '../../../stage/tiles/tile-board.ts';
import { pointOf, type Cause, type ClassicState } from '../rules/board.ts';
import type { ClassicEvent } from '../rules/events.ts';
import { COLUMNS, ROWS } from '../rules/level.ts';
import { DIAMOND, HEADINGS, isArrow } from '../rules/tiles.ts';
import { Creatures, MONSTER_ID } from './creatures.ts';
import { BEAM, CAPTURE, MORE_TIME, POP, SPLAT } from './flourishes.ts';
import { lookAt, PIECES } from './looks.ts';
import { scriptTurn, type Cue } from './script.ts';
import { classicSheet } from './sheet.ts';

/** Moves that affect only the player's own square, so the previous turn's animation can keep playing. */
const PLAIN_MOVES: readonly Cue['type'][] = ['waited', 'blocked', 'walked', 'dug', 'collected'];

export class ClassicScene
  extends MineScene<ClassicState, ClassicEvent, Cue>
  implements TurnScene<ClassicState, ClassicEvent>
{
  readonly sheet = classicSheet;
  protected override guides = GUIDES;
  /** A screen is best seen whole, and at this tile size its 40 columns fit in 600 pixels. */
  readonly leastTile = 15;
  #creatures = new Creatures();
  /** The latest state, which the animation may not have caught up with. */
  #state: ClassicState | undefined;

  show(state: ClassicState, events?: readonly ClassicEvent[]): void {
    const player = pointOf(state.player);
    this.#state = state;
    if (events) {
      const { move, beats } = scriptTurn(events);
      const plain = move.every(({ type }) => PLAIN_MOVES.includes(type));
      const isAside = (cue: Cue) =>
        cue.type === 'stopped' || (cue.type === 'moved' && !isSamePoint(cue.from, player));
      this.play(move, beats, (cue) => !plain || !isAside(cue));
      return;
    }
    this.snap(new TileBoard({ width: COLUMNS, height: ROWS }, (x, y) => lookAt(state, x, y)), player);
    this.#creatures = new Creatures(state);
    if (state.status === 'won') this.miner.cheer(-Infinity);
    if (state.cause) this.#die(state.cause, pointOf(state.killer ?? state.player), -Infinity);
  }

  announce(cue: Cue): void {
    if (!isStaged(cue)) this.listener.reached(cue);
  }

  perform(cue: Cue, startMs: number, ms: number): void {
    const { board, miner } = this;
    switch (cue.type) {
      case 'paused':
      case 'waited':
        break;
      case 'blocked':
        miner.bump(cue.direction, startMs);
        break;
      case 'capsule-taken':
        board.put(cue.at, 'open');
        this.decorate(MORE_TIME, cue.at, startMs);
        break;
      case 'pushed':
        miner.strain('push');
        board.slide(PIECES[cue.mover]!, cue.from, cue.to, startMs, STEP_MS);
        break;
      case 'teleported':
        for (const end of cue.to ? [cue.at, cue.to] : [cue.at]) {
          board.put(end, 'open');
          this.decorate(BEAM, end, startMs);
        }
        if (cue.to) this.miner = new Miner(cue.to);
        break;
      case 'moved':
        if (cue.off) board.jolt(cue.off, startMs);
        this.run(PIECES[cue.mover]!, isArrow(cue.mover), cue, startMs, ms);
        break;
      case 'struck': {
        const look = board.at(cue.from.x, cue.from.y);
        if (typeof look !== 'string') this.run(look, cue.from.y === cue.to.y, cue, startMs, ms);
        break;
      }
      case 'stopped':
        this.land(cue.at, HEADINGS[cue.mover], startMs);
        break;
      case 'popped':
        this.decorate(POP, cue.at, startMs);
        break;
      case 'monster-killed':
        this.#creatures.remove(MONSTER_ID);
        this.decorate(SPLAT, cue.at, startMs, 2);
        break;
      case 'pounced':
      case 'monster-moved':
      case 'baby-moved':
        this.#creatures.step('id' in cue ? cue.id : MONSTER_ID, cue, startMs);
        break;
      case 'caged':
        this.#creatures.remove(cue.id);
        board.put(cue.at, PIECES[DIAMOND]!);
        this.decorate(CAPTURE, cue.at, startMs);
        break;
      case 'died':
        this.#die(cue.cause, cue.killer ?? cue.at, startMs);
        if (cue.cause === 'bomb') this.blast(cue.at, startMs);
        else if (cue.cause !== 'moves') this.hurt(cue.at, startMs);
        break;
      default:
        this.act(cue, startMs);
    }
  }

  protected override drawOver(painter: Painter, nowMs: number, beat: number): void {
    const arrival = this.#state?.arrival && pointOf(this.#state.arrival);
    // The mark is on the back wall, so whatever stands there hides it.
    if (
      arrival &&
      this.board.at(arrival.x, arrival.y) === 'open' &&
      !isSamePoint(arrival, this.miner.square)
    ) {
      painter.sprite('arrival', arrival.x * TILE, arrival.y * TILE, { frame: beat >> 1 });
    }
    this.#creatures.draw(painter, nowMs, beat);
    super.drawOver(painter, nowMs, beat);
  }

  /** The death sprite includes the killer, so the killer is removed from its own square. */
  #die(cause: Cause, killer: Point, startMs: number): void {
    const { square } = this.miner;
    for (const place of [killer, square]) this.board.put(place, 'open');
    // Rebuild from the state, which lacks a baby whose step was cut short by the death.
    this.#creatures = new Creatures(this.#state);
    this.#creatures.clear(square);
    if (cause === 'monster') this.#creatures.remove(MONSTER_ID);
    this.miner.die(`dead-${cause}`, startMs, killer.x > square.x ? 'L' : 'R');
  }
}

/** Whether a cue exists only for the animation, and is not an event from the rules. */
function isStaged(cue: Cue): cue is Exclude<Cue, ClassicEvent> {
  return cue.type === 'paused' || cue.type === 'struck' || cue.type === 'pounced';
}
