import { dailyNumber } from '../core/daily.ts';
import type { Direction } from '../core/geometry.ts';
import type { Snapshot } from '../core/snapshot.ts';
import { growMaze } from '../games/dig/generator/generate.ts';
import { copyBoard, createBoard, report, type DigReport, type DigState } from '../games/dig/rules/board.ts';
import type { DigEvent } from '../games/dig/rules/events.ts';
import { advance } from '../games/dig/rules/turn.ts';
import { AMBIENCES } from '../games/dig/scene/ambience.ts';
import { PlainScene } from '../games/dig/scene/plain-scene.ts';
import { digSheet } from '../games/dig/scene/sheet.ts';
import { generatorOptions } from '../replay/origin.ts';
import type { Command } from '../shell/command.ts';
import { blankState } from '../shell/events.ts';
import { notedFirstBoard, type PlainGame } from '../shell/first-board.ts';
import { randomSeed } from '../shell/ids.ts';
import { runInSlices } from '../shell/slices.ts';
import { imageOf } from '../stage/assets.ts';
import { directionOf } from '../stage/controls.ts';
import { Screen } from '../stage/screen.ts';
import { LAST_LEVEL, levelLikeDay, worldOf } from '../stage/worlds.ts';

const ignore = () => undefined;

/** The first board, until the shell has come. It shows moves and undos, which the shell then plays for good. */
export class EarlyGame {
  /** The element's state as the game opens. */
  readonly start: Snapshot;
  /** Whether `state` is whole. A daily's streak is not, for a player who has days on record. */
  readonly isKnown: boolean;
  readonly #scene = new PlainScene({ reached: ignore, settled: ignore });
  readonly #screen: Screen;
  readonly #assist: boolean;
  readonly #positions: DigState[];
  #undone = false;
  /** Set by a win, or a command that only the shell can obey. What follows it has to wait too. */
  #waiting = false;

  /** Resolves once the board is drawn, or to undefined if only the profile can tell which it is. */
  static async open(game: PlainGame, frame: () => HTMLElement, signal: AbortSignal) {
    const { storage, names, day, fixesDifficulty } = game;
    // The tab has left the page's own game, and a reload goes back to where it was.
    if (storage.keys('route:', 'tab').length > 0) return undefined;
    const stored = storage.keys('');
    const has = (name: string) => stored.some((key) => key.includes(name));
    const noted = notedFirstBoard(game);
    if (!noted && (has(names.own) || has(names.group) || (has('difficulty:') && !fixesDifficulty)))
      return undefined;
    // The sprites are decoded while the maze is generated.
    imageOf(digSheet).catch(ignore);
    const start = noted ?? (await newGame(game, signal));
    const early = new EarlyGame(game, start, !!noted || !day || !has(names.table), frame(), signal);
    await early.#screen.show(early.#scene);
    signal.throwIfAborted();
    return early;
  }

  private constructor(
    game: PlainGame,
    start: Snapshot,
    isKnown: boolean,
    frame: HTMLElement,
    signal: AbortSignal,
  ) {
    const { rows, moves, score } = start as Snapshot & DigReport;
    const board = Object.assign(createBoard(rows, start.moveLimit), { moves, score });
    this.start = start;
    this.isKnown = isKnown;
    this.#assist = game.settings.assist;
    this.#positions = [board];
    this.#scene.ambience = AMBIENCES[worldOf(game.day ? levelLikeDay(game.day) : start.level) - 1];
    this.#scene.enter(board);
    this.#screen = new Screen(frame, undefined);
    signal.addEventListener('abort', () => this.#screen.dispose());
  }

  get state(): Snapshot {
    return { ...this.start, ...report(this.#position), assisted: this.start.assisted || this.#undone };
  }

  /** Returns whether the game can go on without the shell. */
  show(command: Command): boolean {
    if (this.#waiting) return false;
    const direction = directionOf(command);
    if (direction) this.#move(direction);
    else if (command === 'undo' && this.#assist && this.#positions.length > 1) {
      this.#positions.pop();
      this.#undone = true;
      this.#scene.show(this.#position);
    } else this.#waiting = true;
    this.#waiting ||= this.#position.status === 'won';
    this.#screen.wake();
    return !this.#waiting;
  }

  get #position(): DigState {
    return this.#positions.at(-1)!;
  }

  #move(direction: Direction): void {
    const next = copyBoard(this.#position);
    const events: DigEvent[] = [];
    if (advance(next, direction, events)) {
      this.#positions.push(next);
      this.#scene.show(next, events);
    } else if (next.status === 'playing') this.#scene.bump(direction);
  }
}

async function newGame({ settings, course, day }: PlainGame, signal: AbortSignal): Promise<Snapshot> {
  const seed = day ?? settings.seed ?? randomSeed();
  const level = course.firstLevel;
  const { rows, moveLimit, generated } = await runInSlices(
    growMaze(generatorOptions({ ...course, seed }, level)),
    signal,
  );
  return {
    ...blankState({ mode: 'dig', seed, level }),
    ...report(createBoard(rows)),
    moveLimit,
    text: generated.text,
    par: generated.solution.length,
    progress: Array<number>(day ? 1 : LAST_LEVEL).fill(0),
    ...(day && {
      daily: { date: day, number: dailyNumber(day, { firstDay: settings['first-day'] }), streak: 0 },
    }),
  };
}
