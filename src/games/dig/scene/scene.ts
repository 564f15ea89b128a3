import { isSamePoint, type Point } from '../../../core/geometry.ts';
import type { Mood, Painter, SceneListener, TurnScene } from '../../../stage/scene.ts';
import { MineScene } from '../../../stage/tiles/mine-scene.ts';
import { bomb, type Piece } from '../../../stage/tiles/pieces.ts';
import { drawPrompt } from '../../../stage/tiles/prompt.ts';
import { TileBoard } from '../../../stage/tiles/tile-board.ts';
import { WORLD_LENGTH, worldOf } from '../../../stage/worlds.ts';
import { pointOf, tileAt, type Cause, type DigState } from '../rules/board.ts';
import type { DigEvent } from '../rules/events.ts';
import { ARROW_LEFT, BOULDER, isRunner } from '../rules/tiles.ts';
import { AMBIENCES } from './ambience.ts';
import { lookAt, lookOf } from './looks.ts';
import type { Scenery, SceneryArt } from './scenery.ts';
import { findKiller, scriptTurn, type Cue } from './script.ts';
import { digSheet } from './sheet.ts';
import { drawSleepers } from './sleepers.ts';

export class DigScene extends MineScene<DigState, DigEvent, Cue> implements TurnScene<DigState, DigEvent> {
  sheet = digSheet;
  readonly #loadArt: (() => Promise<SceneryArt>) | undefined;
  /** World art and chain effects, loaded lazily. Until then, the board has the first world's plain look. */
  #scenery?: Scenery;
  #level = 0;
  /** Whether the scenery may still be fetched. That is tried at most once a level, and never in the editor. */
  #mayFetch = false;
  #state?: DigState;
  #prompt?: 'keys' | 'touch';
  #pointed?: { state: DigState; square: Point };

  constructor(listener: SceneListener<DigEvent>, loadArt?: () => Promise<SceneryArt>) {
    super(listener);
    this.#loadArt = loadArt;
  }

  override enter(state: DigState, level = 1): void {
    super.enter(state);
    this.#level = level;
    this.ambience = AMBIENCES[worldOf(level) - 1];
    this.#scenery?.enter(level);
    this.#mayFetch = !this.#scenery;
    if (level > WORLD_LENGTH) this.#fetchScenery();
  }

  prompt(device: 'keys' | 'touch'): void {
    this.#prompt = device;
  }

  /** Shows where the boulder or arrow on a square would run. Returns whether there is one. */
  point(state: DigState, square: Point | undefined): boolean {
    this.#pointed = square && isRunner(tileAt(state, square.x, square.y)) ? { state, square } : undefined;
    if (this.#pointed) this.#fetchScenery();
    return this.#pointed !== undefined;
  }

  override update(elapsedMs: number, mood: Mood): number {
    const waitMs = super.update(elapsedMs, mood);
    return this.#scenery?.update(this.nowMs, this.beat, mood) ? 0 : waitMs;
  }

  override draw(painter: Painter): void {
    super.draw(this.#scenery?.restyle(painter) ?? painter);
  }

  show(state: DigState, events?: readonly DigEvent[]): void {
    const player = pointOf(state, state.player);
    this.#state = state;
    this.#prompt = this.#pointed = undefined;
    if (events) {
      const { move, beats } = scriptTurn(events);
      this.#scenery?.plan(beats);
      this.play(move, beats, (cue) => cue.type === 'moved' && isSamePoint(cue.from, player));
      this.#fetchScenery();
      return;
    }
    this.#scenery?.clear();
    this.snap(new TileBoard(state, (x, y) => lookAt(state, x, y)), player);
    if (state.status === 'won') this.miner.cheer(-Infinity);
    if (state.cause) this.#die(state.cause, findKiller(state) ?? player, -Infinity);
  }

  announce(cue: Cue): void {
    if (cue.type !== 'paused' && cue.type !== 'struck') this.listener.reached(cue);
  }

  perform(cue: Cue, startMs: number, ms: number): void {
    const { board } = this;
    this.#scenery?.perform(cue, startMs, this.miner.square);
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

  protected override drawScenery(painter: Painter): void {
    this.#scenery?.drawUnder(painter, this.board);
  }

  protected override drawBright(painter: Painter): void {
    this.#scenery?.drawBright(painter);
  }

  protected override drawOver(painter: Painter, nowMs: number, beat: number): void {
    if (this.#state) drawSleepers(painter, this.#state, this.board, beat);
    this.#scenery?.drawOver(painter, this.board);
    if (this.#pointed) this.#scenery?.drawPreview(painter, this.#pointed.state, this.#pointed.square);
    if (this.#prompt) drawPrompt(painter, this.#prompt, this.board, this.miner.square, beat);
    super.drawOver(painter, nowMs, beat);
  }

  #fetchScenery(): void {
    if (!this.#mayFetch) return;
    this.#mayFetch = false;
    this.#loadArt?.().then(
      (art) => {
        this.sheet = art.sheet;
        this.#scenery ??= art.scenery(this.#level, this.nowMs);
        this.listener.repaint?.();
      },
      () => {
        // The game is as playable without it, and the next level tries again.
      },
    );
  }

  /** The death sprite includes the killer, so the killer is removed from its own square. */
  #die(cause: Cause, killer: Point, startMs: number): void {
    const look = this.board.at(killer.x, killer.y);
    const blow = look === lookOf(ARROW_LEFT) ? 'L' : 'R';
    this.board.put(killer, 'open');
    this.miner.die(`dead-${cause}`, startMs, blow);
  }
}
