import type { Point } from '../core/geometry.ts';
import { encodeRecording } from '../replay/code.ts';
import { withoutUntouchedEnd } from '../replay/recording.ts';
import { directionOf } from '../stage/controls.ts';
import { copyText } from './clipboard.ts';
import type { Detour } from './driver.ts';
import type { Command, GameCommand } from './command.ts';
import type { Owner, Widget } from './widget.ts';

/** What a widget lets its commands do, and nobody else. */
interface Levers {
  changed(): void;
  open(detour?: Detour): void;
  toggleSound(): void;
}

/** Sends each of the player's commands to what is on top: a dialog, a page, the map or the game. */
export class Router {
  readonly #widget: Widget;
  readonly #owner: Owner;
  readonly #levers: Levers;

  constructor(widget: Widget, owner: Owner, levers: Levers) {
    this.#widget = widget;
    this.#owner = owner;
    this.#levers = levers;
  }

  get canClose(): boolean {
    const { input, screen, fullscreen } = this.#widget;
    return input.focus.inDialog || screen.map || fullscreen.fillsWindow;
  }

  obey(command: Command, repeated = false): void {
    const widget = this.#widget;
    const { screen, settings, session } = widget;
    const { focus } = widget.input;
    const direction = directionOf(command);
    screen.wake();
    if (direction && focus.inDialog) {
      // A key still held from the game must not wander among the buttons.
      if (!repeated) focus.step(direction);
    } else if (command === 'action' && focus.inDialog) focus.confirm();
    else if (command === 'share') void this.#share();
    else if (command === 'back') this.obey(widget.page || screen.map ? 'close' : 'undo');
    else if (command === 'help' || command === 'menu' || command === 'levels' || command === 'scores')
      widget.page = widget.page === command ? undefined : command;
    else if (command === 'sound') this.#levers.toggleSound();
    else if (command === 'map') screen.map = screen.needsCamera && !screen.map;
    else if (command === 'pause') this.#owner.setAttribute('paused', settings.paused ? null : '');
    else if (command === 'reload')
      this.#levers.open(session?.failure?.code === 'bad-replay' ? 'own' : undefined);
    else if (command === 'fullscreen') this.#toggleFullscreen();
    else if (command === 'close') this.#close();
    else this.#toGame(command, repeated);
    this.#levers.changed();
  }

  tap(client: Point): void {
    const { screen, input, activeDriver } = this.#widget;
    const square = screen.squareAt(client);
    screen.wake();
    if (screen.map) screen.map = false;
    else if (square && !input.focus.inDialog) activeDriver?.tap?.(square);
    this.#levers.changed();
  }

  #toGame(command: GameCommand, repeated: boolean): void {
    const widget = this.#widget;
    // Only the menu has commands of the game's on it. Over the other pages, a stray key does nothing.
    if (widget.page && widget.page !== 'menu') return;
    if (!command.startsWith('option:')) widget.page = undefined;
    this.#levers.changed();
    if (command !== 'look') widget.screen.map = false;
    widget.activeDriver?.command(command, repeated);
  }

  #close(): void {
    const widget = this.#widget;
    const { screen, fullscreen, input } = widget;
    if (widget.page) widget.page = undefined;
    else if (screen.map) screen.map = false;
    else if (fullscreen.fillsWindow && !input.focus.inDialog) fullscreen.toggle();
    else widget.activeDriver?.command('close');
  }

  #toggleFullscreen(): void {
    const { settings, fullscreen } = this.#widget;
    if (settings.hide.includes('fullscreen') && !fullscreen.active) return;
    this.#widget.page = undefined;
    fullscreen.toggle();
  }

  async #share(): Promise<void> {
    const widget = this.#widget;
    const driver = widget.session?.driver;
    let code;
    try {
      const recording = driver?.recording();
      if (!recording) return;
      const levels = withoutUntouchedEnd(recording.levels, ({ moves }) => moves.length);
      code = encodeRecording({ ...recording, levels });
    } catch {
      // The page says that the run is too long.
    }
    const link = code && (await this.#owner.linkTo(code, driver?.levelFile));
    const shared = { link, isCode: link === code, copied: false };
    widget.page = 'share';
    widget.shared = shared;
    this.#levers.changed();
    if (link) widget.shared = { ...shared, copied: await copyText(link) };
    this.#levers.changed();
  }
}
