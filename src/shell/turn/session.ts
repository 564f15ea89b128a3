import { shellSounds } from '../../../sounds/shell.ts';
import { isSamePoint, type Point } from '../../core/geometry.ts';
import { RESTART } from '../../core/history.ts';
import { isKilled, type Step, type TurnState } from '../../core/rules.ts';
import type { Solution, Spot } from '../../core/search.ts';
import { encodeRecording } from '../../replay/code.ts';
import type { Recording } from '../../replay/recording.ts';
import { directionOf, type Button } from '../../stage/controls.ts';
import { searchOf, type TurnGame } from '../../stage/game.ts';
import type { Marks } from '../../stage/scene.ts';
import { LAST_LEVEL } from '../../stage/worlds.ts';
import { givesHints } from '../attributes.ts';
import type { TurnCommand } from '../command.ts';
import type { Opening, SharedWin } from '../driver.ts';
import type { GameEventName } from '../events.ts';
import type { LevelList, LevelsView, Panel, StarReport } from '../panel.ts';
import type { RunStart } from '../run/run.ts';
import { Session, type SessionHost } from '../run/session.ts';
import { runSearch } from '../searcher.ts';
import type { TurnSource } from '../sources/source.ts';
import { after, Canceller, playPaced } from '../timing.ts';
import { Advisor } from './advisor.ts';
import { describeRun, ideaOf, meaningOf, messageOf, narrateMarks, narrateStep } from './messages.ts';
import { turnPanel } from './panel.ts';
import { Presenter } from './presenter.ts';
import { MARK, postOf, type Result } from './result.ts';
import { isAlarming, TurnRun } from './run.ts';

const WALK_MS = 105;
const SHOW_MS = 170;
/** "Show me" lingers where something happens, so that it can be understood. */
const SHOW_PROGRESS_MS = 600;
const CELEBRATION_MS = 3000;
/** A key skips the celebration only after this long, so that a leftover press from the last moves does not. */
const LEAST_CELEBRATION_MS = 500;

export interface TurnHost extends SessionHost {
  /** Opens a `Page`, or with undefined closes the open one. */
  showPage(name: 'levels' | 'ending' | undefined): void;
}

/** The latest win. */
interface Win extends Pick<SharedWin, 'route' | 'recording'> {
  readonly level: number;
  /** An authored level's. */
  readonly title?: string;
  readonly result: Result;
}

/** Plays a turn-based game: a command becomes a move, an undo or a hint. */
export class TurnSession extends Session<TurnRun> {
  /** True from a move until the level ends or the widget loses the focus. */
  playing = false;
  declare protected readonly host: TurnHost;
  declare protected readonly source: TurnSource;
  readonly #game: TurnGame;
  readonly #presenter: Presenter;
  /** Cancels automatic play: a walk to a tapped square, "Show me", or the delay after a win. */
  readonly #autoplay: Canceller;
  #advisor!: Advisor;
  #walking = false;
  #shownMarks: Marks | undefined;
  /** The message shown in reply to the last input. It is worded on demand, since the language may change. */
  #answer: (() => string | undefined) | undefined;
  /** The latest result, which stays in view until the next move. */
  #result: Win | undefined;
  #win: Win | undefined;
  /** Whether the win on show was of the one level that the pack still lacked. */
  #completedPack = false;
  #isFirstShow = true;
  /** Whether the visit in play began with Retry, and so leads straight back to the run. */
  #retrying = false;
  /** What the page of levels lists, while it is open. */
  #list: LevelList | undefined;
  /** Whether the player is being asked before the run is given up. */
  #confirming = false;
  #wonAtMs: number | undefined;
  /** Whether the page allowed hints when its settings last changed. */
  #gaveHints: boolean;

  constructor(game: TurnGame, opening: Opening<TurnHost>, source: TurnSource) {
    super(opening, source);
    this.#game = game;
    this.#gaveHints = givesHints(opening.host.settings);
    this.#presenter = new Presenter(game, opening.host);
    this.#autoplay = new Canceller(opening.signal);
    source.watched?.(opening.host.watchable);
  }

  post(): SharedWin | undefined {
    const { run, source } = this;
    const { text } = this.host;
    const recorded = source.recordedWin?.();
    const win: Win | undefined = this.#win ?? (recorded && { ...recorded, level: 1, recording: undefined });
    if (!win) return undefined;
    const place = win.title && source.levels.count === 1 ? undefined : `${text('level')} ${win.level}`;
    const name =
      (run && source.daily?.(run).name) ??
      [text(`${source.mode}.name`), place, win.title].filter(Boolean).join(' · ');
    return {
      ...win,
      text: postOf(name, win.result, this.#game.prize ?? '💎', this.host),
      fresh: !!recorded || this.#result !== undefined || run?.state.status === 'won',
    };
  }

  /** A daily's run has its date as a seed, but a dated level is from a file, and its code must say so. */
  override recording(): Recording | undefined {
    const recording = super.recording();
    return recording && this.run?.level.date ? { ...recording, seed: null, generator: 0 } : recording;
  }

  report(): StarReport | undefined {
    const { run, source } = this;
    const { stars, pack, levels } = source;
    return run && stars && pack && levels.count > 1 && this.#isOver(run) ? { ...pack, stars } : undefined;
  }

  /** Resumes a run left on this level, visits the level if it is won and a run is past it, or else starts a run. */
  override openLevel(number: number, asLeft = false): void {
    const { runs, stars, levels } = this.source;
    const waiting = runs?.waiting(this.run, levels.count);
    const found = waiting?.get(number);
    const isBehind =
      stars?.best.has(number) &&
      [...(waiting ?? [])].some(([level, { run }]) => level > number && run.progress.moves > 0);
    const isOpen = found?.run === this.run && this.run?.level.number === number && this.stage !== 'making';
    if (number <= levels.count) this.#result = undefined;
    this.#retrying = false;
    if (!found || !isOpen)
      this.switchRun(
        (all) => (found ? all.switchTo(found.slot) : isBehind ? all.startVisit() : all.startAnother()),
        number,
      );
    const { run } = this;
    if (run?.level.number === number && (!asLeft || run.state.status === 'won')) this.#restartLevel(run);
    this.host.changed();
  }

  panel(): Panel {
    const { run, host, source } = this;
    const loading = host.text('loading');
    if (!run) return { counters: [], tools: [], menu: [], caption: loading };
    if (host.watchable) this.#list = undefined;
    const hasLevels = source.runs && (source.levels.count > 1 || 'addFiles' in source);
    return turnPanel({
      game: this.#game,
      host,
      run,
      advisor: this.#advisor,
      idea: run.state.status === 'playing' ? this.#idea(run) : undefined,
      answering: this.#answer !== undefined || this.#visiting || this.#marks?.kind === 'sealed',
      confirming: this.#confirming,
      kept: source.runs !== undefined,
      visiting: this.#visiting,
      result: this.#result,
      stars: source.stars,
      toBeat: source.toBeat?.(run.level.number),
      wayOn: source.wayOn,
      daily: source.daily?.(run),
      levels: hasLevels ? () => this.#levelsView() : undefined,
      settled: this.#presenter.settled,
      controls: this.#presenter.controls,
      sheet: this.#presenter.sheet,
      last: !this.goesOn(run),
      hasLevelsAfter: !this.isLast(run),
      message: this.stage === 'making' ? loading : this.#message(run),
    });
  }

  command(command: TurnCommand, repeated = false): void {
    const { run, host, source } = this;
    const status = run?.state.status;
    const done = !!run && (run.ended || this.#isOver(run));
    const isFinalDeath = !!run?.ended || (status === 'dead' && !host.settings.assist);
    // Ask before giving up a run that has begun and could go on.
    this.#confirming = command === 'give-up' && !done && !!run?.progress.moves;
    if (this.#confirming) host.changed();
    else if (command === 'retry') this.#retry();
    else if (command === 'solution') void this.#watchSolution();
    else if (command === 'end-visit') this.switchRun((runs) => runs.goHome());
    else if (command === 'new-game' || command === 'give-up' || (command === 'restart' && isFinalDeath)) {
      host.sound(shellSounds.restart);
      this.#result = undefined;
      // Someone else may be taking a turn at the pack, so the stars so far are not for their report.
      if (command !== 'restart' && source.pack) source.stars?.sign(source.stars.openSheets(), true);
      this.newGame(command === 'restart');
    } else if (status === 'won' && !(done && command === 'restart')) {
      if (!repeated) this.#skipCelebration();
    } else if (run && command !== 'try') {
      this.#stopAutoplay();
      this.#obey(run, command, repeated);
      host.changed();
    }
  }

  restart(): void {
    this.command('restart');
  }

  tap(square: Point): void {
    const { run, host } = this;
    if (run?.state.status === 'won') this.#skipCelebration();
    else if (run?.state.status === 'playing') {
      const signal = this.#stopAutoplay();
      const actions = this.#presenter.controls.tap(run.state, square);
      if (actions === undefined) this.#reply(() => this.#game.narrateNoWay?.(run.state, square, host.text));
      else if (!actions) this.#controlsReply();
      playPaced(actions ?? '', signal, (action, rest) => {
        if (actions?.length === 1) this.#attempt(run, action);
        else this.#move(run, action, !rest);
        this.#walking = rest !== '' && !signal.aborted;
        // Show the remaining path, so that the player can see where the tap leads and interrupt a mistake.
        if (this.#walking && !this.#advisor.trail) this.#presenter.mark(rest);
        return WALK_MS;
      });
      host.changed();
    }
  }

  point(square: Point | undefined): boolean {
    const state = this.run?.state;
    return state?.status === 'playing' && this.#presenter.point(state, square);
  }

  play(moves: string): void {
    const actions = this.#game.rules.parseActions(moves);
    const { run } = this;
    const { signal } = this.levelLife;
    if (!run || run.state.status === 'won') return;
    this.#stopAutoplay();
    // A listener may pause the game, or start another.
    for (const action of actions) if (!signal.aborted && !this.host.settings.paused) this.#move(run, action);
  }

  async hint(): Promise<Solution> {
    const advice = this.#takeHint() ? await this.#advise() : undefined;
    if (advice?.moves === undefined) return { verdict: advice?.verdict ?? 'unknown' };
    return { verdict: 'solvable', moves: this.#showTrail(advice.moves) };
  }

  hostChanged(): void {
    const { watchable, settings } = this.host;
    this.source.watched?.(watchable);
    if (this.#wonAtMs !== undefined) this.#celebrate();
    else if (!watchable || !settings.assist) this.#stopAutoplay();
    if (!this.run) return;
    const hintsEnded = this.#gaveHints && !givesHints(settings);
    this.#gaveHints = givesHints(settings);
    if (hintsEnded || !settings.assist) {
      this.#advisor.piece = undefined;
      this.#advisor.moved();
      this.#presenter.mark('');
    }
    this.#showMarks();
  }

  blur(): void {
    if (this.#wonAtMs === undefined) this.#stopAutoplay();
    this.playing = false;
  }

  protected createRun(start: RunStart): TurnRun {
    return new TurnRun(this.#game.rules, start);
  }

  protected goesOn(run: TurnRun): boolean {
    return !this.isLast(run) && !this.#completedPack;
  }

  override catchUp(): void {
    this.#list = undefined;
    super.catchUp();
  }

  protected async show(run: TurnRun): Promise<void> {
    const { host, source } = this;
    const { number } = run.level;
    // After a reload, a pack that was finished on a middle level shows its result again.
    this.#completedPack = this.#isFirstShow && run.state.status === 'won' && !!source.stars?.complete;
    this.#isFirstShow = false;
    this.#advisor = new Advisor(this.#game, run, this.levelLife.signal);
    if (run.state.status === 'won') this.#noteWin(run);
    const heading = source.daily?.(run).heading;
    host.say(
      heading ? `${heading.overline}. ${heading.title}.` : host.text('say.level', { level: number }),
      run.level.tip,
      this.#idea(run),
      this.#marks ? undefined : this.#message(run),
      this.#describe(run),
    );
    host.changed();
    const drawn = this.#presenter.enter(run.state, source.looksLike ?? number);
    this.#showMarks();
    if (run.seed !== null && this.#isNewcomer && run.progress.moves === 0) this.#presenter.prompt();
    await drawn;
  }

  protected override nextLevel(run: TurnRun): void {
    const isEnd = run.level.number === LAST_LEVEL && run.seed !== null && this.#game.loadWorlds;
    const page = this.#visiting ? !this.#retrying && 'levels' : isEnd && 'ending';
    if (this.#visiting) this.switchRun((runs) => runs.goHome());
    else super.nextLevel(run);
    if (page) this.host.showPage(page);
  }

  protected override leaveLevel(): AbortSignal {
    this.#confirming = false;
    this.#wonAtMs = undefined;
    this.#completedPack = false;
    this.blur();
    return super.leaveLevel();
  }

  get #visiting(): boolean {
    return this.source.runs?.visiting ?? false;
  }

  /** Whether the player has yet to win a level of this game. */
  get #isNewcomer(): boolean {
    const { run, source } = this;
    return run?.finished.length === 0 && !source.stars?.best.size && !source.daily?.(run).days.anyWon;
  }

  /** Whether the level is won, and no other follows by itself. */
  #isOver(run: TurnRun): boolean {
    return run.state.status === 'won' && !this.goesOn(run);
  }

  /** A dated level comes without a solution, so the solver is asked for one. */
  async #watchSolution(): Promise<void> {
    const { run, host } = this;
    const { signal } = this.levelLife;
    const generator = searchOf(this.#game);
    if (!run || !generator) return;
    const { text, solution } = run.level;
    const solve = () => runSearch(generator.search, 'advise', [this.#game.rules.start(text), '', []], signal);
    const moves = solution ?? (await solve().catch((error: unknown) => host.fail(error, signal)))?.moves;
    if (signal.aborted) return;
    if (!moves) {
      this.#reply(() => host.text('unsolved'));
      return;
    }
    const levels = [{ text, moves }];
    run.log += MARK.hint;
    this.#record(run);
    const code = encodeRecording({ ...this.recording()!, levels, assisted: false });
    this.host.navigation.go({ kind: 'replay', code });
  }

  #message(run: TurnRun): string | undefined {
    if (run.state.status !== 'playing') return undefined;
    const { text, settings } = this.host;
    const marks = this.#marks;
    if (marks?.kind === 'sealed') return meaningOf(this.#game, text, marks);
    const player = { isFirst: this.#isNewcomer && !this.#idea(run), visiting: this.#visiting };
    return (
      this.#answer?.() ??
      (settings.assist && this.#advisor.lost ? undefined : messageOf(this.#game, text, run, player))
    );
  }

  get #marks(): Marks | undefined {
    return this.host.settings.assist ? this.#advisor.marks : undefined;
  }

  #showMarks(): void {
    const marks = this.#marks;
    if (marks || this.#shownMarks) this.#presenter.pointOut(marks);
    this.#shownMarks = marks;
  }

  /** The level's idea, once a hint has given it. */
  #idea(run: TurnRun): string | undefined {
    const { text, settings } = this.host;
    return this.#advisor.gaveIdea && givesHints(settings) ? ideaOf(this.#game, text, run) : undefined;
  }

  #describe(run: TurnRun): string {
    const { text } = this.host;
    const marks = narrateMarks(this.#game, text, this.#marks);
    return [marks, describeRun(this.#game, text, run)].filter(Boolean).join(' ');
  }

  #levelsView(): LevelsView {
    const { source } = this;
    const { runs, stars, levels, pack } = source;
    const list = (this.#list ??= {
      levels: pack?.levels,
      title: pack?.title,
      stars: stars!,
      current: this.run?.level.number,
      waiting: runs!.waiting(this.run, levels.count),
      pick: (level) => {
        this.host.showPage(undefined);
        const isOnShow = level === this.run?.level.number && this.run.state.status === 'playing';
        if (!isOnShow) this.openLevel(level, true);
      },
    });
    return source.addFiles?.(list) ?? { lists: [list] };
  }

  #retry(): void {
    const level = this.#result?.level ?? (this.run?.state.status === 'won' && this.run.level.number);
    if (!level) return;
    this.openLevel(level);
    this.#retrying = true;
  }

  #obey(
    run: TurnRun,
    command: Exclude<TurnCommand, 'new-game' | 'give-up' | 'try' | 'retry' | 'end-visit' | 'solution'>,
    repeated: boolean,
  ): void {
    const { host } = this;
    const { history } = run;
    if (command === 'look') host.say(this.#describe(run));
    else if (command === 'close') this.#advisor.cancel();
    else if (command === 'restart') this.#restartLevel(run);
    else if (command === 'hint') void this.#nextHint(run);
    else if (command === 'show-me') void this.#showMe(run);
    else if (command !== 'undo' && command !== 'redo' && command !== 'go-back')
      this.#press(run, command, repeated);
    else if (!host.settings.assist || run.ended) return;
    else if (command === 'undo') this.#rewind(run, () => history.undo());
    else if (command === 'redo') {
      while (history.isFree(history.cursor)) this.#presenter.snap(history.redo()!.state);
      this.#animate(run, history.redo(), true);
    } else void this.#goBack(run);
  }

  /** Goes back to the last position that is known to have a win. */
  async #goBack(run: TurnRun): Promise<void> {
    const { history } = run;
    const { setback } = this.#advisor;
    const keep = (setback ?? (await this.#advise()))?.fallback?.keep;
    if (keep === undefined) return;
    this.#rewind(run, () => history.seek(history.cursor - history.line.length + keep));
    this.host.changed();
    // Only a player who had asked for a hint is given one.
    if (setback) void this.#nextHint(run);
  }

  /** Gives the least help that is new: the idea in words, then the piece that matters, then the next moves. */
  async #nextHint(run: TurnRun): Promise<void> {
    const { host } = this;
    const advisor = this.#advisor;
    if (!givesHints(host.settings) || !this.#takeHint()) return;
    const idea = ideaOf(this.#game, host.text, run);
    if (idea && !advisor.gaveIdea && !advisor.lost && run.state.status === 'playing') {
      advisor.gaveIdea = true;
      host.sound(shellSounds.hint);
      host.say(idea);
      host.changed();
      return;
    }
    const { moves, piece } = (await this.#advise(!advisor.trail)) ?? {};
    if (piece && !(advisor.piece && isSamePoint(piece, advisor.piece))) this.#showPiece(piece);
    else if (moves) this.#showTrail(moves);
  }

  #showPiece(piece: Spot): void {
    const { host } = this;
    const marks = { kind: 'piece', spots: [piece] } as const;
    this.#advisor.piece = piece;
    this.#showMarks();
    this.#answer = () => meaningOf(this.#game, host.text, marks);
    host.sound(shellSounds.hint);
    host.say(narrateMarks(this.#game, host.text, marks));
    host.changed();
  }

  /** Draws the first moves of a win, and returns them. */
  #showTrail(win: string): string {
    const { host } = this;
    const trail = this.#advisor.point(win);
    this.#presenter.mark(trail);
    host.sound(shellSounds.hint);
    host.say(host.text('say.hint', { way: this.#game.narrateWay(trail, host.text) }));
    return trail;
  }

  /** Stops automatic play, and returns the signal for the next. */
  #stopAutoplay(): AbortSignal {
    if (this.#walking) this.#presenter.mark(this.#advisor.trail);
    this.#walking = false;
    this.#answer = undefined;
    return this.#autoplay.cancel();
  }

  #press(run: TurnRun, button: Button, repeated: boolean): void {
    const { state } = run;
    if (state.status !== 'playing') {
      this.#presenter.settled ||= !repeated;
      return;
    }
    const action = this.#presenter.controls.press(state, button, repeated);
    if (action === undefined) this.#controlsReply(repeated);
    else if (!repeated) this.#attempt(run, action);
    else {
      // A held key stops silently at a wall, and before a step that would kill.
      const next = this.#game.rules.step(state, action).state;
      if (next !== state && !isKilled(next)) this.#move(run, action);
    }
  }

  #reply(words: () => string | undefined, quietly = false): void {
    this.#answer = words;
    if (!quietly) this.host.say(words());
  }

  /** A press that plays no action may still have changed the scene, or have a message to show. */
  #controlsReply(repeated = false): void {
    const { reply } = this.#presenter.controls;
    this.host.screen.wake();
    if (reply) this.#reply(() => this.host.text(reply), repeated);
  }

  /** Plays an action, or shows that it is blocked. */
  #attempt(run: TurnRun, action: string): void {
    if (this.#move(run, action)) return;
    this.#presenter.bump(directionOf(action.toUpperCase()));
    this.#reply(() => this.#game.narrateBlocked(run.state, action, this.host.text));
  }

  /** Steps the rules. Gives undefined if the action is blocked. */
  #move(run: TurnRun, action: string, announce = true, shown = false): Step<TurnState, unknown> | undefined {
    const step = run.play(action, shown);
    if (step?.state.status === 'dead') run.log += MARK.death;
    this.#animate(run, step, announce, action);
    return step;
  }

  #animate(
    run: TurnRun,
    step: Step<TurnState, unknown> | undefined,
    announce: boolean,
    action?: string,
  ): void {
    if (!step) return;
    const { host } = this;
    this.#presenter.animate(step);
    if (isAlarming(step.state)) host.sound(shellSounds['few-moves']);
    const marks = this.#marks;
    if (marks?.kind === 'sealed' && this.#shownMarks?.kind !== 'sealed')
      host.say(narrateMarks(this.#game, host.text, marks), `${host.text('lost')}.`);
    else if (announce || step.state.status !== 'playing')
      host.say(...narrateStep(this.#game, host.text, run, step));
    this.#positionChanged(run, true, action);
  }

  #restartLevel(run: TurnRun): void {
    const { status } = run.state;
    if (!run.play(RESTART)) return;
    // Keeping the earlier levels' score after a death is a second chance, just as an undo is.
    if (status === 'dead' && run.finished.length > 0) run.assisted = true;
    if (status === 'won') run.log = '';
    this.#jumped(run, 'restart');
  }

  #rewind(run: TurnRun, goBack: () => void): void {
    if (!run.history.canUndo) return;
    goBack();
    run.assisted = true;
    this.#jumped(run, 'undo');
  }

  #jumped(run: TurnRun, how: 'undo' | 'restart'): void {
    const { host } = this;
    run.log += MARK[how];
    this.#presenter.snap(run.state);
    host.sound(shellSounds[how]);
    host.say(
      host.text(`say.${how}`),
      how === 'restart' ? describeRun(this.#game, host.text, run) : undefined,
    );
    this.#positionChanged(run, false);
  }

  async #showMe(run: TurnRun): Promise<void> {
    if (!givesHints(this.host.settings) || !this.#takeHint()) return;
    const advice = this.#advise();
    const { signal } = this.#autoplay;
    const moves = (await advice)?.moves;
    if (!moves || signal.aborted) return;
    this.#advisor.moved();
    this.#answer = () => this.host.text('showing');
    playPaced(moves, signal, (action, rest) => {
      const step = this.#move(run, action, !rest, true);
      if (!rest) this.#answer = undefined;
      return step?.events.some((event) => this.#game.isProgress(event)) ? SHOW_PROGRESS_MS : SHOW_MS;
    });
  }

  /** Notes that the player is given a hint. False if none can be had. */
  #takeHint(): boolean {
    const { run, host } = this;
    if (!run || run.ended || run.state.status === 'won' || !host.settings.assist || !searchOf(this.#game))
      return false;
    this.#stopAutoplay();
    run.assisted = true;
    run.log += MARK.hint;
    this.#record(run);
    return true;
  }

  async #advise(withPiece = false): ReturnType<Advisor['advise']> {
    const { host } = this;
    const { signal } = this.levelLife;
    try {
      const advice = this.#advisor.advise(withPiece);
      host.changed();
      return await advice;
    } catch (error) {
      host.fail(error, signal);
      return undefined;
    } finally {
      host.changed();
    }
  }

  /** Events are fired last, since their listeners may re-enter the game. */
  #positionChanged(run: TurnRun, played: boolean, action?: string): void {
    const { status } = run.state;
    const advisor = this.#advisor;
    const hinted = advisor.trail !== '';
    advisor.moved(action);
    this.#showMarks();
    if (advisor.trail) this.#presenter.mark(advisor.trail);
    // A free action, such as a selection, should not use up the hint, so fetch the next one.
    else if (hinted && action && this.#game.rules.countMoves(action) === 0) void this.hint();
    this.#record(run);
    this.#result = undefined;
    this.#completedPack = false;
    if (status === 'won') this.#won(run);
    else if (status === 'playing' && this.host.settings.assist)
      advisor.watch(() => this.host.say(this.host.text('lost')));

    const events: GameEventName[] = status === 'won' ? ['move', 'level-complete'] : ['move'];
    const isFinished = this.#isOver(run) && (this.source.stars?.complete ?? true);
    if (status === 'won' ? isFinished : status === 'dead' && played) events.push('game-over');
    this.playing = status === 'playing';
    this.host.emit(...events);
  }

  #won(run: TurnRun): void {
    const { stars } = this.source;
    const wasComplete = stars?.complete;
    this.award(run);
    this.#completedPack = !wasComplete && !!stars?.complete;
    this.#noteWin(run);
    this.#result = this.#win;
    if (this.goesOn(run)) this.#celebrate();
  }

  #noteWin(run: TurnRun): void {
    const { result, level } = run;
    this.#win = {
      level: level.number,
      title: run.seed === null ? level.title : undefined,
      result: this.source.daily?.(run).result ?? result,
      route: this.source.routeTo?.(run),
      recording: this.recording(),
    };
  }

  /** After a move or a hint: saves the run, enters its score if the level is over, and prepares the next level. */
  #record(run: TurnRun): void {
    const { status } = run.state;
    run.ended ||= status === 'dead' && !this.host.settings.assist;
    this.saveSoon();
    this.source.played?.(run);
    if (status !== 'playing') this.enterScore(run);
    if (!this.#visiting) this.prepareNextLevel(run);
  }

  /** Goes to the next level after a delay. While the game is paused, the delay does not start. */
  #celebrate(): void {
    const signal = this.#stopAutoplay();
    this.#wonAtMs ??= performance.now();
    this.host.busy();
    if (!this.host.settings.paused) after(CELEBRATION_MS, signal, () => this.nextLevel(this.run!));
  }

  #skipCelebration(): void {
    if (performance.now() - (this.#wonAtMs ?? Infinity) > LEAST_CELEBRATION_MS) this.nextLevel(this.run!);
  }
}
