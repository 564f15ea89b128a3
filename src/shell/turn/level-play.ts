import { shellSounds } from '../../../sounds/shell.ts';
import type { Point } from '../../core/geometry.ts';
import { RESTART } from '../../core/history.ts';
import { isKilled, type Step, type TurnState } from '../../core/rules.ts';
import type { Advice, Solution } from '../../core/search.ts';
import { directionOf, type Button } from '../../stage/controls.ts';
import { searchOf, type TurnGame } from '../../stage/game.ts';
import type { Host } from '../driver.ts';
import type { TurnCommand } from '../command.ts';
import type { GameEventName } from '../events.ts';
import { Coach } from './coach.ts';
import { Narrator } from './narrator.ts';
import { Pacer } from './pacer.ts';
import { titleOf } from './panel.ts';
import type { Presenter } from './presenter.ts';
import type { Run } from './run.ts';
import { fewMovesLeft, isAlarming } from './standing.ts';

const WALK_MS = 105;
const SHOW_MS = 170;
/** "Show me" lingers where something happens, so that it can be understood. */
const SHOW_PROGRESS_MS = 600;
/** A level's opening message stays for this many moves, and a lesson for good. */
const GREETING_MOVES = 12;

export interface LevelOptions {
  readonly run: Run;
  /** Whether winning this level ends the run. */
  readonly last: boolean;
  /** Called after each change to the run, before the page hears of it. */
  readonly changed: () => void;
}

/** What the player does on one level: moves, undo, hints. */
export class LevelPlay {
  readonly run: Run;
  readonly coach: Coach;
  /** Whether the player has begun, and has neither ended nor turned away. */
  underWay = false;
  readonly #game: TurnGame;
  readonly #host: Host;
  readonly #presenter: Presenter;
  readonly #options: LevelOptions;
  readonly #narrator: Narrator;
  readonly #pacer = new Pacer();
  #greeting: string | undefined;
  /** The text that answers the last input. */
  #answer: string | undefined;
  /** Counts the reasons to stop playing by itself, so that a "Show me" that is still thinking heeds them too. */
  #stops = 0;
  #closed = false;

  constructor(game: TurnGame, host: Host, presenter: Presenter, options: LevelOptions) {
    this.#game = game;
    this.#host = host;
    this.#presenter = presenter;
    this.#options = options;
    this.run = options.run;
    this.#narrator = new Narrator(game, host, this.run);
    this.coach = new Coach(game, this.run.level, this.run.history);
  }

  get message(): string | undefined {
    const { text } = this.#host;
    const { level, state } = this.run;
    if (state.status !== 'playing') return undefined;
    if (this.#answer) return this.#answer;
    const count = fewMovesLeft(state);
    if (count) return text(count > 1 ? 'fewMoves' : 'lastMove', { count });
    const tip = this.#game.tip(state, level.lesson !== undefined);
    if (tip) return text(tip);
    if (state.moves >= GREETING_MOVES && !level.lesson) return undefined;
    // Whatever level a visitor starts on, he is told the aim, unless its author has something to say.
    const authored = this.run.seed === null && (level.title ?? level.author) !== undefined;
    const newcomer = this.run.finished.length === 0 && !authored;
    const lesson = level.lesson ?? (newcomer && 'basics');
    if (lesson) return text(`${this.#game.mode}.lesson.${lesson}`);
    // An author's title is often the level's lesson, and must not wait behind the last result.
    if (authored) return undefined;
    return (
      this.#greeting &&
      [titleOf(text, this.#game.mode, level.title), this.#greeting].filter(Boolean).join(' · ')
    );
  }

  /** Resolves once the level is drawn. A `greeting` tells how the level before went. */
  enter(greeting?: string): Promise<void> {
    const { text } = this.#host;
    this.#greeting = greeting;
    this.#narrator.say(
      text('say.level', { level: this.run.level.number }),
      this.message,
      this.#narrator.describe(),
    );
    this.#host.changed();
    return this.#presenter.enter(this.run.state, this.run.level.number);
  }

  command(command: Exclude<TurnCommand, 'new-game' | 'give-up' | 'try'>, repeated: boolean): void {
    const { history } = this.run;
    const { assist } = this.#host.settings;
    this.#stopAutoplay();
    if (command === 'look') this.#narrator.say(this.#narrator.describe());
    else if (command === 'close') this.coach.cancel();
    else if (command === 'restart') this.#restart();
    else if (command === 'hint') void this.hint();
    else if (command === 'show-me') void this.#showMe();
    else if (command !== 'undo' && command !== 'redo' && command !== 'go-back')
      this.#press(command, repeated);
    else if (!assist) return;
    else if (command === 'undo') this.#rewind(() => history.undo());
    else if (command === 'redo') this.#redo();
    else this.#goBack();
    this.#host.changed();
  }

  tap(square: Point): void {
    this.#stopAutoplay();
    if (this.run.state.status !== 'playing') return;
    const actions = this.#presenter.controls.tap(this.run.state, square);
    if (actions === undefined) {
      this.#answer = this.#game.narrateNoWay?.(this.run.state, square, this.#host.text);
      this.#narrator.say(this.#answer);
    } else if (!actions) this.#reply();
    this.#pacer.start(actions ?? '', (action, rest) => {
      if (actions?.length === 1) this.#attempt(action);
      else this.#move(action, !rest);
      // The way ahead shows that the tap was understood, and in time to stop a slip of the finger.
      if (this.#pacer.running && !this.coach.trail) this.#presenter.mark(rest);
      return WALK_MS;
    });
    this.#host.changed();
  }

  playAll(actions: readonly string[]): void {
    this.#stopAutoplay();
    for (const action of actions) if (!this.#closed && !this.#host.settings.paused) this.#move(action);
  }

  async hint(): Promise<Solution> {
    const advice = await this.#advise();
    if (advice?.moves === undefined) return { verdict: advice?.verdict ?? 'unknown' };
    const { text } = this.#host;
    this.coach.point(advice.moves);
    this.#presenter.mark(this.coach.trail);
    this.#host.sound(shellSounds.hint);
    this.#narrator.say(text('say.hint', { way: this.#game.narrateWay(this.coach.trail, text) }));
    return { verdict: 'solvable', moves: this.coach.trail };
  }

  attend(): void {
    const { watchable, settings } = this.#host;
    if (!watchable || !settings.assist) this.#stopAutoplay();
    if (settings.assist) return;
    this.coach.moved();
    this.#presenter.mark('');
  }

  blur(): void {
    this.#stopAutoplay();
    this.underWay = false;
  }

  close(): void {
    this.blur();
    this.coach.cancel();
    this.#closed = true;
  }

  #stopAutoplay(): void {
    this.#stops++;
    if (this.#pacer.running) this.#presenter.mark(this.coach.trail);
    this.#pacer.stop();
    this.#answer = undefined;
  }

  #press(button: Button, repeated: boolean): void {
    const { state } = this.run;
    if (state.status !== 'playing') {
      this.#presenter.settled ||= !repeated;
      return;
    }
    const action = this.#presenter.controls.press(state, button, repeated);
    if (action === undefined) {
      this.#reply(repeated);
      return;
    }
    if (repeated) {
      // A held key stops at a wall without a fuss, and short of a step that would kill.
      const next = this.#game.rules.step(state, action).state;
      if (next === state || isKilled(next)) return;
    }
    this.#attempt(action);
  }

  /** Controls that play nothing may still have changed their scene, and have something to say. */
  #reply(repeated = false): void {
    const { reply } = this.#presenter.controls;
    this.#host.screen.wake();
    if (!reply) return;
    this.#answer = this.#host.text(reply);
    if (!repeated) this.#narrator.say(this.#answer);
  }

  /** Plays an action, or shows that it is blocked. */
  #attempt(action: string): void {
    if (this.#move(action)) return;
    this.#presenter.bump(directionOf(action.toUpperCase()));
    this.#answer = this.#game.narrateBlocked(this.run.state, action, this.#host.text);
    this.#narrator.say(this.#answer);
  }

  #move(action: string, announce = true): Step<TurnState, unknown> | undefined {
    const scoreBefore = this.run.state.score;
    const step = this.run.history.play(action);
    if (step) this.#animate(step, scoreBefore, announce, action);
    return step;
  }

  #redo(): void {
    const { history, state } = this.run;
    while (history.isFree(history.cursor)) this.#presenter.snap(history.redo()!.state);
    const step = history.redo();
    if (step) this.#animate(step, state.score, true);
  }

  #animate(step: Step<TurnState, unknown>, scoreBefore: number, announce: boolean, action?: string): void {
    this.#presenter.animate(step);
    if (isAlarming(step.state)) this.#host.sound(shellSounds['few-moves']);
    if (announce || step.state.status !== 'playing') this.#narrator.narrate(step);
    this.#arrive(scoreBefore, action);
  }

  #restart(): void {
    const { run } = this;
    const { score, status } = run.state;
    if (!run.history.play(RESTART)) return;
    // Keeping the earlier levels' score after a death is a second chance, just as an undo is.
    if (status === 'dead' && run.finished.length > 0) run.assisted = true;
    this.#jumped(score, 'restart');
  }

  #rewind(goBack: () => void): void {
    const { history, state } = this.run;
    if (!history.canUndo) return;
    goBack();
    this.run.assisted = true;
    this.#jumped(state.score, 'undo');
  }

  #jumped(scoreBefore: number, how: 'undo' | 'restart'): void {
    this.#presenter.snap(this.run.state);
    this.#host.sound(shellSounds[how]);
    this.#narrator.say(
      this.#host.text(`say.${how}`),
      how === 'restart' ? this.#narrator.describe() : undefined,
    );
    this.#arrive(scoreBefore, undefined, false);
  }

  #goBack(): void {
    const keep = this.coach.setback?.fallback?.keep;
    if (keep === undefined) return;
    const { history } = this.run;
    this.#rewind(() => history.seek(history.cursor - history.line.length + keep));
    void this.hint();
  }

  async #showMe(): Promise<void> {
    const advice = this.#advise();
    const stops = this.#stops;
    const moves = (await advice)?.moves;
    if (!moves || stops !== this.#stops) return;
    this.coach.moved();
    this.#answer = this.#host.text('showing');
    this.#pacer.start(moves, (action, rest) => {
      const step = this.#move(action, !rest);
      if (!rest) this.#answer = undefined;
      return step?.events.some((event) => this.#game.isProgress(event)) ? SHOW_PROGRESS_MS : SHOW_MS;
    });
  }

  async #advise(): Promise<Advice | undefined> {
    const offered = this.#host.settings.assist && searchOf(this.#game);
    if (!offered || this.run.state.status === 'won' || this.#closed) return undefined;
    this.#stopAutoplay();
    this.run.assisted = true;
    this.#options.changed();
    const advice = this.coach.advise();
    this.#host.changed();
    try {
      return await advice;
    } catch (error) {
      this.#host.fail(error);
      return undefined;
    } finally {
      this.#host.changed();
    }
  }

  /** The position has changed. The page hears of it last, since its listeners may do anything. */
  #arrive(scoreBefore: number, action: string | undefined, played = true): void {
    const { state } = this.run;
    const hinted = this.coach.trail !== '';
    this.coach.moved(action);
    if (this.coach.trail) this.#presenter.mark(this.coach.trail);
    // A choice that costs no move does not spend a hint.
    else if (hinted && action && this.#game.rules.countMoves(action) === 0) void this.hint();
    this.#options.changed();

    const events: GameEventName[] = ['move'];
    if (state.score !== scoreBefore) events.push('score');
    if (state.status === 'won') events.push('level-complete');
    if (state.status === 'won' ? this.#options.last : state.status === 'dead' && played)
      events.push('game-over');
    this.underWay = state.status === 'playing';
    this.#host.emit(...events);
  }
}
