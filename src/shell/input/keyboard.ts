import type { Command } from '../command.ts';
import type { Buttons } from './buttons.ts';
import { commandOf } from './keys.ts';
import { learnKey } from './layout.ts';
import { listenToOwn } from './own-events.ts';
import type { PressGuard } from './press-guard.ts';

/** Listens on the widget alone, so keys count only while it has the focus and is in view. */
export function listenToKeys(
  root: HTMLElement,
  buttons: Buttons,
  guard: Pick<PressGuard, 'isForPage'>,
  takes: (command: Command) => boolean,
  signal: AbortSignal,
) {
  const onKeyDown = (event: KeyboardEvent) => {
    if (guard.isForPage(event)) return;
    const target = event.target as Element;
    const command = commandOf(event);
    const modified = event.ctrlKey || event.metaKey || event.altKey;
    // macOS sends no keyup for a key that is let go while Cmd is down.
    if (modified) buttons.releaseAll();
    if (command === 'close' ? !takes(command) : target.matches('label input')) {
      // Typing in our field must not trigger the host page's shortcuts either.
      if (command !== 'close' && !modified && !/^(Tab|F\d+)$/.test(event.key)) event.stopPropagation();
      return;
    }
    // Space and Enter press a button that has the focus.
    const presses = !modified && target.matches('button') && (command === 'action' || event.key === 'Enter');
    if (presses) event.stopPropagation();
    if (!command || presses || !takes(command)) return;
    event.preventDefault();
    event.stopPropagation();
    if (modified) buttons.click(command);
    else if (!event.repeat) buttons.press(event.code, command);
  };
  root.addEventListener('keydown', (event) => event.altKey || learnKey(event), { signal, capture: true });
  listenToOwn(root, 'keydown', onKeyDown, { signal });
  root.addEventListener('keyup', (event) => buttons.release(event.code), { signal });
}
