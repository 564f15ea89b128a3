import { dateAt } from '../core/daily.ts';
import type { Point } from '../core/geometry.ts';
import type { Difficulty } from '../core/search.ts';
import type { Snapshot } from '../core/snapshot.ts';
import type { Recipe } from '../core/synth/synth.ts';
import type { Recording } from '../replay/recording.ts';
import { directionOf } from '../stage/controls.ts';
import type { Translate } from '../stage/game.ts';
import { render } from '../stage/renderer.ts';
import { Screen } from '../stage/screen.ts';
import { worldOf } from '../stage/worlds.ts';
import { givesHints, readSettings, type Settings } from './attributes.ts';
import type { Choices } from './choices.ts';
import type { Command, GameCommand } from './command.ts';
import type { ControllerHost } from './controller.ts';
import type { Driver } from './driver.ts';
import { blankState, type GameEventName, type Problem, type Report } from './events.ts';
import { Failure } from './failure.ts';
import { FileError } from './files.ts';
import { noteFirstBoard, plainGameOf } from './first-board.ts';
import { Fullscreen } from './fullscreen.ts';
import { hasSwallowed, isLight, langOf, watchPage } from './host-page.ts';
import { Input } from './input/input.ts';
import { ENGLISH, loadLanguage } from './language.ts';
import { dropCodeOfOtherRoute } from './links.ts';
import { Navigation, type OpenGame } from './navigation.ts';
import { openDriver } from './open.ts';
import type { Dialog } from './panel.ts';
import type { Players } from './players.ts';
import { DEFAULT_GAME, loadPages, type Pages } from './registry.ts';
import { ORDINARY_GAME, PAGE, parseRoute, settingsOn } from './route.ts';
import { setScriptFolder } from './script-folder.ts';
import { loadMusic, Speaker } from './speaker.ts';
import { routeToTry } from './sources/trial.ts';
import type { Profile } from './storage/profile.ts';
import type { Entry } from './storage/records.ts';
import { Scores } from './storage/scores.ts';
import type { Store } from './storage/store.ts';
import { after, atMost, Canceller } from './timing.ts';
import { adoptStyles } from './ui/styles.ts';
import { Wardrobe } from './wardrobe.ts';

const NOTICE_MS = 8000;
/** How long the start waits for a language, so that English does not flash first. */
const LANGUAGE_PATIENCE_MS = 1000;
const PAGES = ['help', 'menu', 'levels', 'ending', 'days', 'rules', 'records', 'scores'] as const;

/** What a widget needs of its element and its shell. */
interface Owner extends ControllerHost {
  readonly text: Translate;
  readonly players: Players;
  readonly choices: Choices;
  /** The random seed that the first game is to have. */
  readonly firstSeed: string | undefined;
}

/** The element's state while it is connected. It opens a driver for the game, and sends it commands. */
export class Widget {
  readonly element: HTMLElement;
  readonly frame: HTMLElement;
  readonly text: Translate;
  readonly screen: Screen;
  readonly input: Input;
  readonly fullscreen: Fullscreen;
  /** The browser's own, whoever the player is. */
  readonly store: Store;
  /** These two are the player's whose game is open. */
  profile: Profile;
  scores: Scores;
  readonly choices: Choices;
  readonly navigation: Navigation;
  readonly wardrobe: Wardrobe;
  /** The attributes, with the player's choices over them. */
  settings: Settings;
  language = ENGLISH;
  light = false;
  game = DEFAULT_GAME;
  driver: Driver | undefined;
  failure: Failure | undefined;
  /** The open page, and once the `pages/` chunk has loaded, its dialog. Change them by `showPage`. */
  page: (typeof PAGES)[number] | 'share' | undefined;
  dialog: Dialog | undefined;
  /** The `pages/` chunk, once it has loaded. */
  pages: Pages | undefined;
  /** The parts that have failed to load, and why. Their buttons are not shown. */
  readonly absent = new Map<'pages' | 'music', string>();
  announcement = { words: '' };
  /** Whether the visitor has yet to give the widget the focus. */
  untouched = true;
  /** The key of the warning on show. */
  notice: string | undefined;

  readonly #owner: Owner;
  readonly #speaker = new Speaker();
  readonly #life = new AbortController();
  /** Ends the driver, or the loading of one. */
  readonly #driverLife = new Canceller(this.#life.signal);
  #fetchingPages: Promise<void> | undefined;
  /** The `lang` that was last asked for, and the fetching of its texts. */
  #lang: string | undefined;
  #translated: Promise<void> | undefined;
  #firstSeed: string | undefined;
  #toldUnsaved = false;
  #wantedMusic = false;
  #leftOpen = false;
  #pointed = '';
  #watching = false;
  #toldScore: number | undefined;
  #toldPlaying = false;
  #wasWatchable = true;

  constructor(frame: HTMLElement, owner: Owner, before: OpenGame | undefined) {
    const { signal } = this.#life;
    const board = frame.querySelector<HTMLElement>('.board')!;
    this.element = owner.element;
    this.frame = frame;
    this.text = owner.text;
    this.settings = readSettings(owner.element);
    this.#owner = owner;
    this.#firstSeed = owner.firstSeed;
    this.navigation = new Navigation(this, before);
    this.wardrobe = new Wardrobe(this, signal);
    this.store = owner.players.get(null).store;
    this.profile = owner.players.current;
    this.scores = new Scores(this.profile);
    this.choices = owner.choices;
    this.choices.connect(owner.invalidate, signal);
    // Storage may have been allowed while the element was out of the page.
    if (before) owner.players.sync();
    this.screen = new Screen(board, render, { changed: () => this.#screenChanged() });
    this.fullscreen = new Fullscreen(frame, () => this.changed(), signal);
    this.input = new Input(frame, board, this.screen, signal, this);

    const navigated = () => {
      this.navigation.addressChanged = true;
      owner.invalidate();
    };
    watchPage(owner.element, owner.invalidate, signal);
    for (const type of ['hashchange', 'popstate']) window.addEventListener(type, navigated, { signal });
    for (const type of ['focus', 'pageshow']) window.addEventListener(type, () => this.catchUp(), { signal });
    document.addEventListener('visibilitychange', () => this.catchUp(), { signal });
    window.addEventListener('online', () => this.absent.has('pages') && void this.fetchPages(true), {
      signal,
    });
    for (const type of ['pagehide', 'blur'])
      window.addEventListener(type, () => this.#noteBoard(), { signal });
    this.input.focus.notice();
  }

  /** The driver, unless the game is paused. */
  get activeDriver(): Driver | undefined {
    return this.settings.paused ? undefined : this.driver;
  }

  /** Whether the menu offers the difficulty. */
  get choosesDifficulty(): boolean {
    return !!this.driver?.choosesDifficulty && !this.element.hasAttribute('difficulty');
  }

  snapshot(): Snapshot | undefined {
    if (!this.navigation.started) return undefined;
    return this.driver?.snapshot() ?? blankState(this.settings, this.failure ? 'error' : 'loading');
  }

  openLevel(level: number): void {
    const { driver } = this;
    if (driver?.openLevel) {
      driver.openLevel(level);
      this.showPage(undefined);
      return;
    }
    if (driver) this.navigation.goHome({ level });
    else this.navigation.arrival = { level };
  }

  /** Makes the element's attributes, its inline level and the page's address take effect. */
  applySettings(): void {
    const before = this.settings;
    const consented = !before.storage && this.store.allowed;
    if (consented) this.#owner.players.sync();
    const settings = this.updateSettings();
    if (settings.base) setScriptFolder(settings.base);
    this.#followPage();
    this.screen.effects = settings.effects;
    if (!settings.sound || settings.paused) this.#speaker.hush();
    if (settings.hide.some((name) => name === this.page)) this.#setPage(undefined);
    const helpChanged = settings.assist !== before.assist || givesHints(settings) !== givesHints(before);
    if (helpChanged || settings.paused !== before.paused) this.driver?.hostChanged();
    const isNewSkin = this.wardrobe.follow(settings.skin);
    const open = this.navigation.started && this.navigation.current;
    this.navigation.follow();
    // The same game opens again in its new skin, unless another has just been opened.
    if (isNewSkin && open === this.navigation.current) this.open(this.handOver()!);
    if (consented) this.#followProfile();
    this.changed();
  }

  /** What a new widget needs to carry on with the game. */
  handOver(): OpenGame | undefined {
    const { current } = this.navigation;
    return current && { ...current, carried: this.driver?.handOver?.() ?? current.carried };
  }

  dispose(): void {
    const last = this.#toldPlaying && this.snapshot();
    this.#life.abort();
    this.screen.dispose();
    this.#speaker.dispose();
    dropCodeOfOtherRoute();
    if (last) this.#owner.changed([['stop', last]]);
  }

  // What `Navigation` calls.

  updateSettings(): Settings {
    const overrides = settingsOn(this.element, this.navigation.home);
    return (this.settings = {
      ...this.choices.over({ ...readSettings(this.element), ...overrides }),
      ...overrides,
    });
  }

  /** Ends the driver, and starts one for this game. */
  open(game: OpenGame): void {
    const { navigation } = this;
    const { route, inline, day, carried } = game;
    const last = this.#toldPlaying && this.snapshot();
    const signal = this.#endDriver();
    const firstSeed = this.#firstSeed;
    this.#firstSeed = undefined;
    const profile = this.#owner.players.get(game.player);
    if (profile !== this.profile) this.scores = new Scores((this.profile = profile));
    this.#watching = route.kind === 'replay';
    this.#toldPlaying = false;
    this.game = DEFAULT_GAME;
    this.failure = undefined;
    this.#setPage(undefined);
    this.screen.map = false;
    this.screen.clear();
    this.busy();
    openDriver(
      { host: this, route, inline, day, carried, firstSeed, signal },
      Promise.all([this.#translated, this.wardrobe.ready]),
      (loaded) => (this.game = this.wardrobe.skin?.dress(loaded) ?? loaded),
    )
      .then((driver) => {
        if (signal.aborted) return;
        navigation.current = { ...game, carried: undefined };
        (this.driver = driver).start();
        this.#openWanted(driver);
      })
      .catch((error: unknown) => this.fail(error, signal));
    this.changed(...(last ? [['stop', last] as const] : []));
  }

  // What `Input` calls.

  /** Sends a command to what is on top: a dialog, a page, the map or the game. */
  command(command: Command, repeated: boolean): void {
    const { screen, settings, fullscreen } = this;
    const { focus } = this.input;
    const direction = directionOf(command);
    const page = PAGES.find((name) => name === command);
    screen.wake();
    if (direction && focus.inDialog) {
      // A key still held from play must not move the focus among the dialog's buttons.
      if (!repeated) focus.step(direction);
    } else if (page) this.showPage(this.page === page ? undefined : page);
    else if (command === 'action' && focus.inDialog) focus.confirm();
    else if (command === 'share') void this.#share();
    else if (command === 'back') this.command(this.page || screen.map ? 'close' : 'undo', false);
    else if (command === 'sound' || command === 'music') this.#toggle(command);
    else if (command.startsWith('go:')) this.navigation.go(parseRoute(command.slice(3)) ?? PAGE);
    else if (command.startsWith('difficulty:')) this.#chooseDifficulty(command.split(':')[1] as Difficulty);
    else if (command === 'map') screen.map = screen.needsCamera && !screen.map;
    else if (command === 'pause') this.#toggle('paused');
    else if (command === 'reload') this.#retry();
    else if (command === 'close') this.#close();
    else if (command !== 'fullscreen') this.#commandGame(command as GameCommand, repeated);
    else if (fullscreen.active || !settings.hide.includes('fullscreen')) {
      this.#setPage(undefined);
      fullscreen.toggle();
    }
    this.changed();
  }

  tap(client: Point): void {
    const { screen } = this;
    const square = screen.squareAt(client);
    screen.wake();
    if (screen.map) screen.map = false;
    else if (square && !this.input.focus.inDialog) this.activeDriver?.tap?.(square);
    this.changed();
  }

  point(client: Point | undefined): boolean {
    const square = client && this.screen.squareAt(client);
    const name = JSON.stringify(square ?? '');
    if (name === this.#pointed) return false;
    this.#pointed = name;
    return this.activeDriver?.point?.(square) ?? false;
  }

  gesture(): void {
    if (this.settings.sound) this.#speaker.unlock();
  }

  takes(command: Command): boolean {
    return command !== 'close' || this.input.focus.inDialog || this.screen.map || this.fullscreen.fillsWindow;
  }

  focusChanged(focused: boolean): void {
    this.untouched = false;
    if (focused) void this.fetchPages(true);
    else this.driver?.blur?.();
    this.changed();
  }

  // What drivers, sources and dialogs call. Each names what it needs in an interface of its own.

  get watchable(): boolean {
    return this.screen.inView && !document.hidden && !this.settings.paused && !this.page;
  }

  today(): string {
    return dateAt(Date.now(), this.settings['time-zone']);
  }

  sound(recipe: Recipe): void {
    if (this.settings.sound && !this.settings.paused)
      this.#speaker.play(recipe, this.wardrobe.skin?.sounds.get(recipe));
  }

  say(...sentences: (string | undefined)[]): void {
    // Several widgets that load with a page must not all speak up.
    if (this.input.focus.focused) this.announcement = { words: sentences.filter(Boolean).join(' ') };
    this.#owner.changed([]);
  }

  busy(): void {
    this.#owner.setBusy(true);
  }

  emit(...names: GameEventName[]): void {
    const snapshot = this.snapshot()!;
    if (names.includes('move') && !this.#watching) {
      void this.fetchPages();
      this.navigation.moved();
    }
    if (snapshot.status === 'won') void this.fetchPages();
    if (names.includes('ready')) this.#owner.setBusy(false);
    if (!this.#watching) {
      const changed = snapshot.score !== (this.#toldScore ?? snapshot.score);
      if (changed) names.splice(names[0] === 'move' || names[0] === 'ready' ? 1 : 0, 0, 'score');
      this.#toldScore = snapshot.score;
    }
    this.changed(...names.map((name) => [name, snapshot] as const));
  }

  warn(problem: Problem): void {
    this.changed(['error', problem]);
  }

  fail(error: unknown, signal: AbortSignal): void {
    if (signal.aborted) return;
    const { code, detail } = (this.failure = Failure.from(error));
    const next = this.#endDriver();
    this.#owner.setBusy(false);
    this.warn({ code, message: this.text(`error.${code}`, { detail }) });
    if (!next.aborted) this.emit();
  }

  tryLevel(recording: Recording, level: number): void {
    const { element, navigation, game, settings } = this;
    const hasFile = (settings.src ?? navigation.current!.inline) !== null;
    navigation.go(routeToTry(element, game, hasFile, recording, level));
  }

  /** Merges imported records into the profile. Returns whether the game is being opened again for them. */
  takeIn(entries: readonly Entry[]): boolean {
    this.driver?.save?.();
    return this.#owner.players.current.merge(entries) && this.#followProfile();
  }

  showPage(name: Widget['page'], dialog?: Dialog): void {
    this.#setPage(name, dialog);
    if (name) void this.fetchPages();
    if (name === 'menu') this.#fetchMusic();
    this.changed();
  }

  /** Resolves even if it fails. That is tried `again` when the player comes back or asks, and not on every move. */
  async fetchPages(again = false): Promise<void> {
    if (this.absent.has('pages') && !again) return;
    await (this.#fetchingPages ??= loadPages().then(
      (pages) => {
        adoptStyles(this.frame, (this.pages = pages).styles);
        this.absent.delete('pages');
        const { page } = this;
        this.#setPage(page === 'share' ? undefined : page);
        if (page === 'share') void this.#share();
        this.changed();
      },
      (error: unknown) => {
        this.#fetchingPages = undefined;
        this.#doWithout(error, 'pages');
      },
    ));
  }

  /** Call after any change. Updates the driver and music, renders, and fires `reports` plus any `start` or `stop`. */
  changed(...reports: Report[]): void {
    if (this.#life.signal.aborted) return;
    const { driver, watchable } = this;
    if (watchable !== this.#wasWatchable) {
      this.#wasWatchable = watchable;
      this.input.buttons.releaseAll();
      driver?.hostChanged();
    }
    const playing = (driver?.playing ?? false) && !this.settings.paused && !this.page;
    const snapshot = playing !== this.#toldPlaying && this.snapshot();
    this.#toldPlaying = playing;
    if (snapshot && playing) reports.unshift(['start', snapshot]);
    else if (snapshot) reports.push(['stop', snapshot]);
    const { sound, music, paused } = this.settings;
    const heard = sound && music && !paused && this.input.attentive && !document.hidden;
    if (heard && !this.#wantedMusic) this.#fetchMusic();
    this.#wantedMusic ||= heard;
    this.#speaker.music(heard && driver ? worldOf(driver.snapshot().level) : undefined);
    this.#owner.changed(reports);
  }

  #fetchMusic(): void {
    loadMusic().then(
      () => this.absent.delete('music') && this.changed(),
      (error: unknown) => this.#doWithout(error, 'music'),
    );
  }

  /** Play goes on without a file, and the page hears of it once. */
  #doWithout(error: unknown, part?: 'pages' | 'music'): undefined {
    const detail = (error as Error).message;
    if (part && this.absent.has(part)) return;
    if (part) this.absent.set(part, detail);
    if (error instanceof FileError && error.outdated) this.#showNotice('error.outdated');
    this.warn({ code: 'file-unavailable', message: this.text('error.file-unavailable', { detail }) });
  }

  #showNotice(key: string): void {
    this.notice = key;
    after(NOTICE_MS, this.#life.signal, () => {
      if (this.notice === key) this.notice = undefined;
      this.changed();
    });
  }

  /** Call as the page is left, so that the loader can draw this position at the next visit. */
  #noteBoard(): void {
    const { driver, navigation } = this;
    const game = plainGameOf(this.element);
    const isOwn = navigation.current?.route.kind === 'page' && navigation.current.day === game?.day;
    if (game && isOwn && driver?.resumesHere && !this.profile.failing)
      noteFirstBoard(game, driver.snapshot());
  }

  #setPage(name: Widget['page'], dialog?: Dialog): void {
    this.page = name;
    this.dialog = dialog ?? (name && this.pages?.openDialog(name, this));
  }

  /** Shows what consent or an import has brought into the profile. Returns whether that opens the game again. */
  #followProfile(): boolean {
    const { driver, settings } = this;
    if (!this.navigation.started || this.#watching) return false;
    // Nothing is open that this would interrupt, so take up the difficulty, pack and files that the player had.
    const isIdle = (driver?.untouched ?? !this.failure) && !this.page;
    if (isIdle) this.choices.rereadDifficulty();
    const reopens =
      isIdle && (this.updateSettings().difficulty !== settings.difficulty || !!driver?.outdated);
    if (reopens) this.navigation.retry();
    else driver?.catchUp?.();
    this.changed();
    return reopens;
  }

  #followPage(): void {
    const { element } = this;
    const lang = langOf(element);
    this.light = isLight(element);
    if (lang !== this.#lang) {
      const loading = loadLanguage((this.#lang = lang), (error) => this.#doWithout(error)).then(
        (language) => {
          if (lang === this.#lang) {
            // A screen reader can still browse to the last announcement.
            if (language.strings !== this.language.strings && this.driver) this.announcement = { words: '' };
            this.language = language;
          }
          this.changed();
        },
      );
      this.#translated = atMost(LANGUAGE_PATIENCE_MS, loading);
    }
    if (this.#leftOpen || !hasSwallowed(element)) return;
    this.#leftOpen = true;
    adoptStyles(this.frame, ':host{max-height:none;height:auto!important}');
    console.warn(
      '<maze-dig-game>: the tag needs an end tag, </maze-dig-game>. A fallback needs slot="fallback".',
    );
  }

  /** A level that was asked for while its file was loading may not exist. It is too late to throw, so this warns. */
  #openWanted(driver: Driver): void {
    const { level, asLeft } = this.navigation.arrival;
    try {
      if (level) driver.openLevel?.(level, asLeft);
    } catch (error) {
      this.warn({ code: 'bad-attribute', message: (error as Error).message });
    }
  }

  /** Ends the driver, and returns the signal for the next one. */
  #endDriver(): AbortSignal {
    this.driver = undefined;
    return this.#driverLife.cancel();
  }

  #retry(): void {
    if (this.page) void this.fetchPages(true);
    else if (this.failure?.outdated) location.reload();
    else if (this.failure?.code === 'bad-replay') this.navigation.goHome();
    else this.navigation.retry();
  }

  #commandGame(command: GameCommand, repeated: boolean): void {
    // Only the menu has game commands. While any other page is open, ignore them.
    if (this.page && this.page !== 'menu') return;
    if (!command.startsWith('option:')) this.#setPage(undefined);
    this.changed();
    if (command !== 'look') this.screen.map = false;
    this.activeDriver?.command(command, repeated);
  }

  #close(): void {
    const { screen, fullscreen } = this;
    if (this.page) this.#setPage(undefined);
    else if (screen.map) screen.map = false;
    else if (fullscreen.fillsWindow && !this.input.focus.inDialog) fullscreen.toggle();
    else this.activeDriver?.command('close');
  }

  async #share(): Promise<void> {
    const { pages, driver } = this;
    if (!pages) this.showPage('share');
    else if (driver) await pages.share(this, driver);
  }

  #toggle(name: 'sound' | 'music' | 'paused'): void {
    const on = !this.settings[name];
    this.choices.choose(name, on);
    if (name === 'music' && on) this.choices.choose('sound', true);
    this.applySettings();
    this.gesture();
  }

  #chooseDifficulty(difficulty: Difficulty): void {
    const route = this.navigation.home.kind === 'page' ? PAGE : ORDINARY_GAME;
    this.choices.chooseDifficulty({ ...this.settings, ...settingsOn(this.element, route) }, difficulty);
    this.navigation.go(route);
  }

  /** The visitor may have played on, or chosen something, in another tab. */
  catchUp(): void {
    if (!document.hidden) {
      this.#speaker.readClock();
      this.#owner.players.sync();
      this.#owner.invalidate();
      this.driver?.catchUp?.();
    }
    this.changed();
    if (document.hidden) this.#noteBoard();
  }

  tellUnsaved(): void {
    if (this.#toldUnsaved) return;
    this.#toldUnsaved = true;
    this.#showNotice('error.not-saved');
    this.warn({ code: 'not-saved', message: this.text('error.not-saved') });
  }

  #screenChanged(): void {
    if (!this.screen.needsCamera) this.screen.map = false;
    this.input.attend();
    this.changed();
  }
}
