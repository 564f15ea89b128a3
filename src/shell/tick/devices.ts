import { INPUT, type InputName } from '../../core/inputs.ts';
import type { GameButton, TickGame } from '../../stage/tick-game.ts';
import { connectedPads } from '../input/gamepad.ts';
import { commandOf } from '../input/keys.ts';
import { DIRECTIONS, inputOfLean, Latch } from './latch.ts';
import { Thumbs } from './thumbs.ts';

type Binding = Pick<GameButton, 'input' | 'keys' | 'gamepad'>;

const bind = (input: InputName, button: number, ...keys: string[]): Binding => ({
  input,
  keys,
  gamepad: [button],
});

const MOVES = [
  bind('U', 12, 'ArrowUp', 'KeyW'),
  bind('D', 13, 'ArrowDown', 'KeyS'),
  bind('L', 14, 'ArrowLeft', 'KeyA'),
  bind('R', 15, 'ArrowRight', 'KeyD'),
];
const AIMS = [bind('u', 3, 'KeyI'), bind('d', 0, 'KeyK'), bind('l', 2, 'KeyJ'), bind('r', 1, 'KeyL')];

export type Device = 'keys' | 'touch' | 'pad';
export type Shortcut = 'pause' | 'escape' | 'continue';

interface DeviceListener {
  /** Whether the game is running. Otherwise the keys operate the dialogs. */
  active(): boolean;
  /** Handles a shortcut key. Returns whether it was used. */
  shortcut(key: Shortcut): boolean;
  /** The player switched to another input device. */
  switched(): void;
}

/** Tracks what is held down on the keyboard, touch screen and gamepads. The widget's `Input` reports only presses. */
export class Devices {
  readonly #latch = new Latch();
  readonly #thumbs: Thumbs;
  readonly #bindings: readonly Binding[];
  readonly #aims: boolean;
  readonly #listener: DeviceListener;
  /** Gamepad inputs held since before this screen or level. They are ignored until released. */
  #heldOver = 0;
  #request = 0;
  #device: Device = matchMedia('(pointer: coarse)').matches ? 'touch' : 'keys';

  constructor(game: TickGame, frame: HTMLElement, signal: AbortSignal, listener: DeviceListener) {
    this.#aims = game.aims ?? false;
    this.#bindings = [...MOVES, ...(this.#aims ? AIMS : []), ...game.buttons];
    this.#listener = listener;
    this.#thumbs = new Thumbs(frame, this.#latch, this.#aims, () => listener.active(), signal);
    // Capture phase, to run before the widget's own key handler.
    frame.addEventListener('keydown', (event) => this.#keyDown(event), { signal, capture: true });
    frame.addEventListener('keyup', ({ code, timeStamp }) => this.#latch.set(code, 0, timeStamp), { signal });
    frame.addEventListener(
      'pointerdown',
      ({ pointerType }) => pointerType === 'touch' && this.#use('touch'),
      { signal },
    );
    // Browsers fire this at a gamepad's first button press.
    window.addEventListener('gamepadconnected', () => this.#use('pad'), { signal });
    signal.addEventListener('abort', () => cancelAnimationFrame(this.#request), { once: true });
  }

  /** The device used last, whose controls the prompts describe. */
  get device(): Device {
    return this.#device;
  }

  /** The input of the tick that ends at this time. */
  sample(atMs: number): number {
    const pads = this.#readPads() & ~this.#heldOver;
    if (pads) this.#use('pad');
    this.#latch.set('gamepads', pads, atMs);
    return this.#latch.sample(atMs);
  }

  /** Forgets taps that were made while no tick was played. */
  skip(): void {
    this.#latch.skip();
  }

  releaseAll(): void {
    this.#thumbs.releaseAll();
    this.#latch.releaseAll();
    this.#holdOver(~0);
  }

  /** Lets go of all but the directions, so that one which is held through a count-in works when that ends. */
  releaseButtons(): void {
    this.#latch.keepOnly(DIRECTIONS);
    this.#holdOver(~DIRECTIONS);
  }

  /** Ignores these gamepad inputs until they are released. It polls, since no ticks run in a pause or a lead-in. */
  #holdOver(input: number): void {
    cancelAnimationFrame(this.#request);
    this.#heldOver = input & this.#readPads();
    if (this.#heldOver) this.#request = requestAnimationFrame(() => this.#holdOver(this.#heldOver));
  }

  #readPads(): number {
    return connectedPads().reduce((input, pad) => input | this.#inputOf(pad), 0);
  }

  #use(device: Device): void {
    // The on-screen sticks show only with a coarse pointer, so touch prompts would be wrong without one.
    if (device === this.#device || (device === 'touch' && !matchMedia('(pointer: coarse)').matches)) return;
    this.#device = device;
    // Deferred, since this can run during a tick, when no events may be fired.
    queueMicrotask(() => this.#listener.switched());
  }

  #keyDown(event: KeyboardEvent): void {
    const { code, ctrlKey, metaKey, altKey } = event;
    const target = event.target as Element;
    // macOS sends no keyup for a key that is let go while Cmd is down.
    if (metaKey) this.releaseAll();
    if (ctrlKey || metaKey || altKey || target.matches(code === 'Space' ? 'input, button' : 'input')) return;
    const binding = this.#bindings.find(({ keys }) => keys.includes(code));
    // Noted on a card too, since it may still be down when play begins.
    if (binding) this.#latch.set(code, INPUT[binding.input], event.timeStamp);
    if (!(binding && this.#listener.active()) && !this.#shortcut(event)) return;
    this.#use('keys');
    event.preventDefault();
    event.stopPropagation();
  }

  #shortcut(event: KeyboardEvent): boolean {
    if (event.repeat) return false;
    const command = commandOf(event);
    if (command === 'pause') return this.#listener.shortcut('pause');
    if (command === 'close') return this.#listener.shortcut('escape');
    return (event.code === 'KeyC' || event.key.toLowerCase() === 'c') && this.#listener.shortcut('continue');
  }

  #inputOf({ buttons, mapping, axes: [x = 0, y = 0, aimX = 0, aimY = 0] }: Gamepad): number {
    // In any other mapping the third axis may be a trigger, which rests at -1.
    const aims = this.#aims && mapping === 'standard';
    let input = inputOfLean('move', { x, y }) | (aims ? inputOfLean('aim', { x: aimX, y: aimY }) : 0);
    for (const binding of this.#bindings)
      if (binding.gamepad.some((button) => buttons[button]?.pressed)) input |= INPUT[binding.input];
    return input;
  }
}
