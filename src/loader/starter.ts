import { html } from 'lit';
import { parseMoves } from '../games/dig/rules/board.ts';
import { readSettings } from '../shell/attributes.ts';
import { brokenBuiltIn } from '../shell/built-ins.ts';
import type { Command } from '../shell/command.ts';
import type { Controller, ControllerHost } from '../shell/controller.ts';
import { blankState } from '../shell/events.ts';
import { fileStrings } from '../shell/file-strings.ts';
import { prefetch, type FileError } from '../shell/files.ts';
import { plainGameOf, type PlainGame } from '../shell/first-board.ts';
import { inlineLevelOf, isLight, langOf, watchPage } from '../shell/host-page.ts';
import { commandOf } from '../shell/input/keys.ts';
import { isLinkedTo } from '../shell/link-keys.ts';
import { setScriptFolder } from '../shell/script-folder.ts';
import type { Shell } from '../shell/shell.ts';
import { frame } from '../shell/ui/frame.ts';
import { adoptStyles } from '../shell/ui/styles.ts';
import { EarlyGame } from './early-game.ts';
import stalled from './stalled.css?inline';

const TRANSLATIONS = Object.keys(import.meta.glob('../languages/*/strings.ts'));

/** Whether any element has fetched the shell. */
let isFetched = false;

/** A first board that is wanted. `early` is there once it is drawn. */
interface First {
  readonly game: PlainGame;
  readonly life: AbortController;
  early?: EarlyGame;
}

/**
 * An element's controller until the shell has come. It draws the first board and takes keys, fetches the shell,
 * and passes on all that was asked of it meanwhile.
 */
export class Starter implements Controller {
  readonly #host: ControllerHost;
  /** Defined while the element is connected and has started. */
  #life: AbortController | undefined;
  #first: First | undefined;
  /** Whether the page has opened a level, so that the first board is not the one that its attributes give. */
  #isElsewhere = false;
  /** Between its arrival and its own first picture. */
  #shell: Shell | undefined;
  #endWait: (() => void) | undefined;
  /** What is still to be asked of the shell. A `command` was meant for the first board. */
  #asked: { readonly ask: (shell: Shell) => void; readonly command?: Command }[] = [];
  #fetching: Promise<Shell> | undefined;
  #failure: FileError | undefined;

  constructor(host: ControllerHost) {
    this.#host = host;
  }

  get state() {
    const early = this.#first?.early;
    if (early?.isKnown) return early.state;
    return this.#failure && blankState(readSettings(this.#host.element), 'error');
  }

  get tables() {
    return [this.#host.ownStrings(), fileStrings];
  }

  apply(): void {
    const { element, invalidate } = this.#host;
    if (!this.#life) {
      const { signal } = (this.#life = new AbortController());
      if (!this.#first) this.#host.setBusy(true);
      watchPage(element, invalidate, signal);
    }
    this.#host.changed([]);
    this.#shell?.apply();
    if (inlineLevelOf(element) === undefined) return;
    const game = this.#isElsewhere || isLinkedTo() || brokenBuiltIn() ? undefined : plainGameOf(element);
    const first = this.#first;
    if (first) {
      const isSame = game?.key === first.game.key;
      // These change what the game does next, but a board that is on show stays.
      if (isSame && !game.settings.paused && game.settings.storage === first.game.settings.storage) return;
      if (isSame && first.early) {
        this.#show('pause');
        return;
      }
      this.#dropFirst();
      this.#host.setBusy(true);
    }
    if (!game || game.settings.paused || isFetched) this.#start();
    else void this.#drawFirst(game);
  }

  disconnect(): void {
    this.#life?.abort();
    this.#life = undefined;
    this.#shell?.disconnect();
    // An element that is only being moved keeps its board.
    queueMicrotask(() => {
      if (this.#host.element.isConnected) return;
      this.#dropFirst();
      this.#endWait?.();
    });
  }

  render(): unknown {
    if (this.#shell) return this.#shell.render();
    const failure = this.#failure;
    const [news, action] = failure?.outdated
      ? (['error.outdated', 'reloadPage'] as const)
      : (['error.file-unavailable', 'tryAgain'] as const);
    if (failure) adoptStyles(this.#host.element.shadowRoot!, stalled);
    const retry = () => (failure?.outdated ? location.reload() : this.#start(true));
    return frame({
      light: isLight(this.#host.element),
      dressed: !!failure,
      over:
        failure &&
        html`<p class="stalled" role="alert">
          ${this.#text(news, failure)}
          <button type="button" part="button" data-command="reload" @click=${retry}>
            ${this.#text(action)}
          </button>
        </p>`,
    });
  }

  around(update: () => void): void {
    if (this.#shell) this.#shell.around(update);
    else update();
  }

  switched(): undefined {
    // The page's attribute stands until the player's choice can be read.
  }

  pageSet(...change: Parameters<Controller['pageSet']>): void {
    if (!this.#life && !this.#first) return;
    this.#ask((shell) => {
      shell.pageSet(...change);
      if (this.#host.element.isConnected && this.#life) shell.apply();
    });
  }

  focus(options?: FocusOptions): void {
    if (this.#life) this.#board.focus(options);
  }

  play(moves: string): void {
    if (!this.#first?.early) return;
    for (const move of parseMoves(moves)) this.#ask((shell) => shell.play(move), move);
  }

  call(method: Parameters<Controller['call']>[0]): void {
    if (this.#first?.early) this.#ask((shell) => shell.call(method), method);
  }

  openLevel(level: number): void {
    if (!this.#life) return;
    this.#ask((shell) => shell.openLevel(level));
    this.#isElsewhere = !this.#first?.early;
    this.#show('levels');
    this.#host.invalidate();
  }

  async hint() {
    return this.#first?.early ? (await this.#fetchShell()).hint() : ({ verdict: 'unknown' } as const);
  }

  replayCode(): string {
    return '';
  }

  shareText(): string {
    return '';
  }

  async exportRecords() {
    const { player } = readSettings(this.#host.element);
    return (await this.#fetchShell()).exportRecords(player);
  }

  async importRecords(records: unknown) {
    const { player } = readSettings(this.#host.element);
    return (await this.#fetchShell()).importRecords(records, player);
  }

  get #board(): HTMLElement {
    return this.#host.frame().querySelector('.board')!;
  }

  #text(key: keyof typeof fileStrings, failure?: FileError): string {
    return (this.#host.ownStrings()[key] ?? fileStrings[key]).replace('{detail}', () => failure!.message);
  }

  #ask(ask: (shell: Shell) => void, command?: Command): void {
    this.#asked.push({ ask, command });
    if (command) this.#show(command);
  }

  /** `ready` waits for the shell to do what the first board cannot. */
  #show(command: Command): void {
    if (this.#first?.early?.show(command) === false) this.#host.setBusy(!this.#failure);
  }

  #dropFirst(): void {
    this.#first?.life.abort();
    this.#first = undefined;
    this.#asked = this.#asked.filter(({ command }) => !command);
  }

  async #drawFirst(game: PlainGame): Promise<void> {
    const life = new AbortController();
    const { signal } = life;
    const first: First = (this.#first = { game, life });
    const onKey = (event: KeyboardEvent) => {
      const command = commandOf(event);
      if (!command || command === 'close' || event.target !== this.#board) return;
      event.preventDefault();
      event.stopImmediatePropagation();
      if (!event.repeat) this.#ask((shell) => shell.press(command), command);
    };
    this.#host.element.shadowRoot!.addEventListener('keydown', onKey as EventListener, {
      signal,
      capture: true,
    });
    // If this fails, the shell draws the board, or says why it cannot.
    first.early = await EarlyGame.open(game, () => this.#board, signal).catch(() => undefined);
    if (signal.aborted) return;
    const early = first.early;
    if (early?.isKnown) this.#host.setBusy(false);
    for (const { command } of this.#asked) if (command) this.#show(command);
    this.#start();
    if (early?.isKnown) this.#host.changed([['ready', early.start]]);
  }

  /** Fetches the shell, and beside it what the game will ask for. A failure is shown, and is tried again only when the player asks. */
  #start(again = false): void {
    if (this.#fetching) return;
    if (this.#failure && !again) {
      this.#host.setBusy(false);
      return;
    }
    const { element } = this.#host;
    const { mode, skin } = readSettings(element);
    const language = langOf(element).trim().slice(0, 2).toLowerCase();
    this.#fetchShell().catch(() => undefined);
    if (mode !== 'dig') prefetch(mode);
    if (skin) prefetch('skin');
    if (language !== 'en' && TRANSLATIONS.includes(`../languages/${language}/strings.ts`)) prefetch(language);
  }

  /** Resolves once the shell has the element. */
  #fetchShell(): Promise<Shell> {
    const host = this.#host;
    const { base } = readSettings(host.element);
    if (base) setScriptFolder(base);
    if (this.#failure && !this.#first?.early) host.setBusy(true);
    this.#failure = undefined;
    host.changed([]);
    return (this.#fetching ??= import('../shell/define.ts').then(
      ({ Shell }) => this.#handOver(Shell),
      (error: unknown) => {
        this.#fetching = undefined;
        this.#failure = error as FileError;
        host.setBusy(false);
        host.changed([
          [
            'error',
            { code: 'file-unavailable', message: this.#text('error.file-unavailable', this.#failure) },
          ],
        ]);
        throw error;
      },
    ));
  }

  /** The shell opens its game behind the first board, and takes over once it has drawn the same. */
  async #handOver(TheShell: typeof Shell): Promise<Shell> {
    const host = this.#host;
    const early = this.#first?.early;
    let [isBehind, isBusy] = [true, true];
    const shell = new TheShell(
      {
        ...host,
        setBusy: (busy) => {
          if (!isBehind) host.setBusy(busy);
          else if (!(isBusy = busy)) this.#endWait?.();
        },
        changed: (reports) => host.changed(reports.filter(([name]) => !this.#endWait || name !== 'ready')),
      },
      early?.start.seed ?? undefined,
    );
    isFetched = true;
    this.#shell = shell;
    host.changed([]);
    const drawing = early && new Promise<void>((resolve) => (this.#endWait = resolve));
    if (this.#life) shell.apply();
    if (drawing) await drawing;
    this.#endWait = undefined;
    this.#life?.abort();
    this.#first?.life.abort();
    host.replace(shell);

    const { state } = shell;
    const isSame =
      !!early && !!this.#first && state?.text === early.start.text && state?.moves === early.start.moves;
    const isNews = early && !isBusy && state!.status !== 'error' && !(isSame && early.isKnown);
    if (isNews) host.changed([['ready', state!]]);
    if (isSame && shell.switched('paused')) shell.unpause();
    for (const { ask, command } of this.#asked) if (isSame || !command) ask(shell);
    if (isSame) shell.skipAnimation();
    isBehind = false;
    if (host.element.isConnected) host.setBusy(isBusy);
    return shell;
  }
}
