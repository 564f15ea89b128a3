import { directionOf } from '../../stage/controls.ts';
import type { Command } from '../command.ts';
import type { Buttons } from './buttons.ts';

/** By the button numbers of the standard mapping. */
const COMMANDS: Readonly<Record<number, Command>> = {
  0: 'action',
  1: 'back',
  2: 'hint',
  3: 'restart',
  4: 'undo',
  5: 'redo',
  6: 'switch',
  8: 'map',
  9: 'menu',
  12: 'U',
  13: 'D',
  14: 'L',
  15: 'R',
};

const RIGHT_TRIGGER = 7;

/** A stick must go further to start a direction than to keep it, or it would chatter at the edge. */
const STICK_PRESS = 0.6;
const STICK_RELEASE = 0.4;

export function connectedPads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    return []; // The page's permissions policy forbids gamepads.
  }
}

function commandsOf({ buttons, axes: [x = 0, y = 0] }: Gamepad, held: ReadonlySet<Command>): Command[] {
  const commands = buttons.flatMap(({ pressed }, index) => (pressed ? (COMMANDS[index] ?? []) : []));
  const leans: [Command, number][] = [
    ['L', -x],
    ['R', x],
    ['U', -y],
    ['D', y],
  ];
  const [kept] = leans.find(([direction, lean]) => held.has(direction) && lean > STICK_RELEASE) ?? [];
  const [direction, lean] = leans.reduce((most, other) => (other[1] > most[1] ? other : most));
  return commands.concat(kept ?? (lean > STICK_PRESS ? direction : []));
}

/** Gamepads have no events for their buttons, so they are polled, but only while one is connected. */
export function listenToGamepads(
  buttons: Buttons,
  allows: (command: Command) => boolean,
  signal: AbortSignal,
): void {
  let request = 0;
  const read = (before: ReadonlySet<Command>) =>
    new Set(connectedPads().flatMap((pad) => commandsOf(pad, before)));
  // Ignore buttons that are already down: they were meant for whatever had the focus before.
  let held = read(new Set());

  const poll = () => {
    request = 0;
    const before = held;
    held = read(before);
    for (const command of before) if (!held.has(command)) buttons.release(`pad ${command}`);
    const shifted = connectedPads().some((pad) => pad.buttons[RIGHT_TRIGGER]?.pressed);
    for (const command of held) {
      const direction = shifted && directionOf(command);
      if (!before.has(command) && allows(command))
        buttons.press(`pad ${command}`, direction ? `${direction}!` : command);
    }
    keepPolling();
  };
  const keepPolling = () => {
    if (!signal.aborted && connectedPads().length > 0) request ||= requestAnimationFrame(poll);
  };
  window.addEventListener('gamepadconnected', keepPolling, { signal });
  signal.addEventListener('abort', () => cancelAnimationFrame(request), { once: true });
  keepPolling();
}
