import { clamp, neighbour, type Direction } from '../../core/geometry.ts';
import { TILE } from '../../stage/scene.ts';
import type { Easel } from './easel.ts';

const ARROWS: Readonly<Record<string, Direction>> = {
  ArrowUp: 'U',
  ArrowDown: 'D',
  ArrowLeft: 'L',
  ArrowRight: 'R',
};
const PAINT_KEYS = [' ', 'Enter'];
const ERASE_KEYS = ['Delete', 'Backspace'];

/** The arrows move the cursor. Space is the mouse button: held down, it makes a stroke. */
export function listenToBoardKeys(frame: HTMLElement, easel: Easel): void {
  const { bench, viewport } = easel;
  const middleSquare = () => ({
    x: Math.floor(viewport.middle.x / TILE),
    y: Math.floor(viewport.middle.y / TILE),
  });

  frame.addEventListener('keydown', (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const cursor = easel.cursor ?? middleSquare();
    const direction = ARROWS[event.key];
    if (direction) {
      const { width, height } = bench.mode.sizeOf(bench.draft.level);
      const { x, y } = neighbour(cursor, direction);
      const square = { x: clamp(x, 0, width - 1), y: clamp(y, 0, height - 1) };
      easel.pointTo(square);
      easel.look(() => viewport.reveal(square));
    } else if (PAINT_KEYS.includes(event.key) || ERASE_KEYS.includes(event.key)) {
      if (!event.repeat)
        easel.press(cursor, ERASE_KEYS.includes(event.key) ? bench.mode.eraser : bench.brush);
    } else return;
    event.preventDefault();
  });
  frame.addEventListener('keyup', ({ key }) => {
    if (PAINT_KEYS.includes(key) || ERASE_KEYS.includes(key)) easel.release();
  });
  frame.addEventListener('focus', () => {
    if (frame.matches(':focus-visible') && !easel.cursor) easel.pointTo(middleSquare());
  });
  frame.addEventListener('blur', () => {
    easel.release();
    easel.pointTo(undefined);
  });
}
