import type { Solution } from '../core/search.ts';
import type { Snapshot } from '../core/snapshot.ts';
import { encodeRecording } from '../replay/code.ts';
import { readAttribute } from './attributes.ts';
import { Choices } from './choices.ts';
import type { Command } from './command.ts';
import type { Controller, ControllerHost, SwitchName } from './controller.ts';
import { isLight } from './host-page.ts';
import { checkKeys } from './language.ts';
import type { OpenGame } from './navigation.ts';
import { Players } from './players.ts';
import { DEFAULT_GAME, loadPages, type Game } from './registry.ts';
import { shareText } from './sharing.ts';
import { exportRecords, parseRecords } from './storage/transfer.ts';
import { createTranslate, shellStrings, type Strings } from './strings.ts';
import { layout } from './ui/layout.ts';
import { loadFont } from './ui/pictures.ts';
import { adoptStyles } from './ui/styles.ts';
import controls from './ui/styles/controls.css?inline';
import dialogs from './ui/styles/dialogs.css?inline';
import hud from './ui/styles/hud.css?inline';
import tools from './ui/styles/tools.css?inline';
import watching from './ui/styles/watching.css?inline';
import { emptyView, viewOf } from './ui/view.ts';
import { Widget } from './widget.ts';

const STYLES = controls + hud + tools + dialogs + watching;

/** The game behind an element. It outlasts a move in the DOM, and has a `Widget` while the element is connected. */
export class Shell implements Controller {
  readonly #host: ControllerHost;
  readonly #text = createTranslate(
    () => this.tables,
    () => this.#widget?.language.tag ?? 'en',
    () => this.#game.mode,
  );
  readonly #players: Players;
  readonly #choices: Choices;
  #widget: Widget | undefined;
  /** The game and its state when the element was last disconnected. */
  #left: { game: OpenGame | undefined; state: Snapshot | undefined } | undefined;
  #firstSeed: string | undefined;
  #checkedStrings: Strings | undefined;
  #announcing = false;

  /** `firstSeed` is the random seed of a board that the loader has drawn already. */
  constructor(host: ControllerHost, firstSeed?: string) {
    this.#host = host;
    this.#firstSeed = firstSeed;
    this.#players = new Players(host.element, {
      // Deferred, since saves happen in the middle of other work and the page's listeners may re-enter the game.
      grew: () => this.#announceRecords(),
      refused: () => queueMicrotask(() => this.#widget?.tellUnsaved()),
    });
    this.#choices = new Choices(host.element, this.#players);
  }

  get state(): Snapshot | undefined {
    return this.#widget?.snapshot() ?? this.#left?.state;
  }

  get tables(): Strings[] {
    const { language, pages, wardrobe } = this.#widget ?? {};
    return [
      this.#host.ownStrings(),
      wardrobe?.strings ?? {},
      language?.strings ?? {},
      this.#game.strings,
      shellStrings,
      pages?.strings ?? {},
    ];
  }

  apply(): void {
    (this.#widget ??= this.#createWidget()).applySettings();
    const [own, ...known] = this.tables;
    if (own !== this.#checkedStrings) void checkKeys((this.#checkedStrings = own!), known, loadPages);
  }

  disconnect(): void {
    const widget = this.#widget;
    if (!widget) return;
    this.#widget = undefined;
    if (widget.driver) this.#firstSeed = undefined;
    this.#left = { game: widget.handOver(), state: widget.snapshot() };
    widget.dispose();
  }

  render(): unknown {
    const { element } = this.#host;
    loadFont();
    adoptStyles(element.shadowRoot!, STYLES);
    return layout(this.#widget ? viewOf(this.#widget) : emptyView(this.#game, this.#text, isLight(element)));
  }

  around(update: () => void): void {
    if (this.#widget) this.#widget.input.around(update);
    else update();
  }

  switched(name: SwitchName): boolean | undefined {
    return this.#widget?.settings[name];
  }

  pageSet(name: SwitchName, by: 'attribute' | 'property'): void {
    this.#widget?.choices.pageSet(name, by);
  }

  focus(options?: FocusOptions): void {
    this.#widget?.input.focus.focus(options);
  }

  play(moves: string): void {
    this.#widget?.activeDriver?.play?.(moves);
  }

  call(method: 'undo' | 'redo' | 'restart' | 'new-game'): void {
    if (method === 'restart') this.#widget?.driver?.restart();
    else (method === 'new-game' ? this.#widget?.driver : this.#widget?.activeDriver)?.command(method);
  }

  /** Obeys a key that was pressed before the shell had come. */
  press(command: Command): void {
    this.#widget?.command(command, false);
  }

  /** Lifts the page's pause until the next `pageSet`, for the moves that were made before it. */
  unpause(): void {
    this.#choices.choose('paused', false);
    this.#widget?.applySettings();
  }

  /** Skips the animation of moves that the player has seen already. */
  skipAnimation(): void {
    this.#widget?.screen.skip();
  }

  openLevel(level: number): void {
    this.#widget?.openLevel(level);
  }

  hint(): Promise<Solution> {
    return this.#widget?.activeDriver?.hint?.() ?? Promise.resolve({ verdict: 'unknown' });
  }

  replayCode(): string {
    const recording = this.#widget?.driver?.recording();
    return recording ? encodeRecording(recording) : '';
  }

  shareText(): string {
    const driver = this.#widget?.driver;
    return driver ? shareText(this.#host.element, driver) : '';
  }

  exportRecords(player = this.#player): Promise<Record<string, unknown>> {
    this.#widget?.driver?.save?.();
    return Promise.resolve(exportRecords(this.#players.get(player)));
  }

  async importRecords(records: unknown, player = this.#player): Promise<void> {
    const entries = parseRecords(records);
    if (!this.#widget || player !== this.#player) this.#players.get(player).merge(entries);
    else if (this.#widget.takeIn(entries)) await this.#host.element.ready;
  }

  get #player(): string | null {
    return readAttribute(this.#host.element, 'player');
  }

  get #game(): Game {
    return this.#widget?.game ?? DEFAULT_GAME;
  }

  #createWidget(): Widget {
    const host = this.#host;
    const firstSeed = this.#firstSeed;
    host.setBusy(true);
    const owner = { ...host, text: this.#text, players: this.#players, choices: this.#choices, firstSeed };
    return new Widget(host.frame(), owner, this.#left?.game);
  }

  /** Sends one event for all that changes together. */
  #announceRecords(): void {
    if (this.#announcing) return;
    this.#announcing = true;
    queueMicrotask(() => {
      this.#announcing = false;
      this.#host.changed([['records', this.#host.element.state]]);
    });
  }
}
