import type { Point } from '../../../core/geometry.ts';
import type { Beat } from '../../../stage/effects/timeline.ts';
import type { Mood, Painter, SceneListener } from '../../../stage/scene.ts';
import { GUIDES } from '../../../stage/tiles/guides.ts';
import { drawPrompt } from '../../../stage/tiles/prompt.ts';
import { WORLD_LENGTH, worldOf } from '../../../stage/worlds.ts';
import { tileAt, type DigState } from '../rules/board.ts';
import type { DigEvent } from '../rules/events.ts';
import { isRunner } from '../rules/tiles.ts';
import { AMBIENCES } from './ambience.ts';
import { PlainScene } from './plain-scene.ts';
import type { Scenery, SceneryArt } from './scenery.ts';
import type { Cue } from './script.ts';

export class DigScene extends PlainScene {
  protected override guides = GUIDES;
  readonly #loadArt: (() => Promise<SceneryArt>) | undefined;
  /** World art and chain effects, loaded lazily. Until then, the board has the first world's plain look. */
  #scenery?: Scenery;
  #level = 0;
  /** Whether the scenery may still be fetched. That is tried at most once a level, and never in the editor. */
  #mayFetch = false;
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

  override show(state: DigState, events?: readonly DigEvent[]): void {
    this.#prompt = this.#pointed = undefined;
    if (!events) this.#scenery?.clear();
    super.show(state, events);
    if (events) this.#fetchScenery();
  }

  override perform(cue: Cue, startMs: number, ms: number): void {
    this.#scenery?.perform(cue, startMs, this.miner.square);
    super.perform(cue, startMs, ms);
  }

  protected override plan(beats: Beat<Cue>[]): void {
    this.#scenery?.plan(beats);
  }

  protected override drawScenery(painter: Painter): void {
    this.#scenery?.drawUnder(painter, this.board);
  }

  protected override drawBright(painter: Painter): void {
    this.#scenery?.drawBright(painter);
  }

  protected override drawExtras(painter: Painter, beat: number): void {
    this.#scenery?.drawOver(painter, this.board);
    if (this.#pointed) this.#scenery?.drawPreview(painter, this.#pointed.state, this.#pointed.square);
    if (this.#prompt) drawPrompt(painter, this.#prompt, this.board, this.miner.square, beat);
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
}
