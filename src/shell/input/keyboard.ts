import { directionOf } from '../../stage/controls.ts';
import type { Command } from '../command.ts';
import type { Buttons } from './buttons.ts';
import { learnKey } from './layout.ts';
import { listenToOwn } from './own-events.ts';
import type { PressGuard } from './press-guard.ts';

/** Matched by physical position, which takes priority: on AZERTY the key marked Z moves up, and does not undo. */
const BY_POSITION: Readonly<Record<string, Command>> = { KeyW: 'U', KeyA: 'L', KeyS: 'D', KeyD: 'R' };

/** These go by what is printed on the key. */
const BY_NAME: Readonly<Record<string, Command>> = {
  arrowup: 'U',
  arrowdown: 'D',
  arrowleft: 'L',
  arrowright: 'R',
  ' ': 'action',
  e: 'switch',
  q: 'switch',
  z: 'undo',
  u: 'undo',
  backspace: 'undo',
  y: 'redo',
  r: 'restart',
  t: 'restart',
  h: 'hint',
  l: 'look',
  m: 'sound',
  v: 'map',
  p: 'pause',
  f: 'fullscreen',
  '?': 'help',
  escape: 'close',
};

type Key = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey'>;

/** A key's name in lower case. In a non-Latin layout, such as Cyrillic, a letter gets its QWERTY name. */
export function nameOf({ key, code }: Pick<Key, 'key' | 'code'>): string {
  const foreign = /^[^\p{Script=Latin}\P{L}]$/u.test(key) && code.startsWith('Key');
  return (foreign ? code.slice(3) : key).toLowerCase();
}

export function commandOf(event: Key): Command | undefined {
  const { code, ctrlKey, metaKey, altKey, shiftKey } = event;
  const name = nameOf(event);
  if (altKey) return undefined;
  if (ctrlKey || metaKey) return name !== 'z' ? undefined : shiftKey ? 'redo' : 'undo';
  const command = BY_POSITION[code] ?? BY_NAME[name];
  const direction = directionOf(command ?? '');
  if (direction && shiftKey) return `${direction}!`;
  // Digits go by position, since some layouts need Shift for them.
  return command ?? (/^(?:Digit|Numpad)([1-9])$/.exec(code)?.[1] as Command | undefined);
}

/** Listens on the widget alone, so keys count only while it has the focus and is in view. */
export function listenToKeys(
  root: HTMLElement,
  buttons: Buttons,
  guard: PressGuard,
  canClose: () => boolean,
  signal: AbortSignal,
) {
  const onKeyDown = (event: KeyboardEvent) => {
    if (guard.isForPage(event)) return;
    const target = event.target as Element;
    const command = commandOf(event);
    const modified = event.ctrlKey || event.metaKey || event.altKey;
    // macOS sends no keyup for a key that is let go while Cmd is down.
    if (modified) buttons.releaseAll();
    if (command === 'close' ? !canClose() : target.matches('label input')) {
      // Typing in our field must not trigger the host page's shortcuts either.
      if (command !== 'close' && !modified && !/^(Tab|F\d+)$/.test(event.key)) event.stopPropagation();
      return;
    }
    // Space and Enter press a button that has the focus.
    const presses = !modified && target.matches('button') && (command === 'action' || event.key === 'Enter');
    if (presses) event.stopPropagation();
    if (!command || presses) return;
    event.preventDefault();
    event.stopPropagation();
    if (modified) buttons.click(command);
    else if (!event.repeat) buttons.press(event.code, command);
  };
  root.addEventListener('keydown', (event) => event.altKey || learnKey(event), { signal, capture: true });
  listenToOwn(root, 'keydown', onKeyDown, { signal });
  root.addEventListener('keyup', (event) => buttons.release(event.code), { signal });
}
