// Which command a key stands for.
import { directionOf } from '../../stage/controls.ts';
import type { Command } from '../command.ts';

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
