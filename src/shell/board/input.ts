import type { Screen } from '../../stage/screen.ts';
import { Buttons } from '../input/buttons.ts';
import { leaveOnTouchOutside } from '../input/focus.ts';
import { listenToKeys } from '../input/keyboard.ts';
import { listenToBoard, listenToButtons, preventFlings } from '../input/pointer.ts';
import { shieldPage } from '../input/shield.ts';
import { Canceller } from '../timing.ts';
import type { FigureCommand, Player } from './player.ts';

const JUMPS: Readonly<Record<string, FigureCommand>> = { Home: 'restart', End: 'end' };

/** The game's keys and touch, without the parts that look after its dialogs. */
export function listenToFigure(
  { frame, board }: Record<'frame' | 'board', HTMLElement>,
  screen: Screen,
  player: Player,
  signal: AbortSignal,
): void {
  const buttons = new Buttons((command, repeated) => player.command(command, repeated));
  const attention = new Canceller(signal);
  const isAttentive = () => frame.matches(':focus-within') && screen.inView;
  const guard = { isForPage: () => !screen.inView, allowsSwipe: () => !player.line, allowsTap: () => true };
  const pointer = { buttons, guard, isAttentive, focus: () => board.focus({ preventScroll: true }), signal };
  const tap = (client: Parameters<Screen['squareAt']>[0]) => player.tap(screen.squareAt(client)!);
  const leave = () => {
    buttons.releaseAll();
    player.stopWalking();
    return attention.cancel();
  };
  const enter = () => {
    const focused = leave();
    leaveOnTouchOutside(frame, focused);
    if (!player.line) preventFlings(frame, '.board', focused);
  };
  const jump = (event: KeyboardEvent) => {
    const command = JUMPS[event.key];
    if (!command || event.ctrlKey || event.metaKey || event.altKey || !player.takes('end') || !screen.inView)
      return;
    event.preventDefault();
    event.stopPropagation();
    player.command(command);
  };

  shieldPage(frame, isAttentive, signal);
  listenToKeys(frame, buttons, guard, (command) => player.takes(command), signal);
  listenToBoard(board, { tap, point: () => false }, pointer);
  listenToButtons(frame, pointer);
  frame.addEventListener('keydown', jump, { signal });
  frame.addEventListener('focusin', enter, { signal });
  frame.addEventListener('focusout', leave, { signal });
  signal.addEventListener('abort', leave);
  if (frame.matches(':focus-within')) enter();
}
