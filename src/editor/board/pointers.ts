import type { Point } from '../../core/geometry.ts';
import { preventFlings } from '../../shell/input/pointer.ts';
import type { Easel } from './easel.ts';

const [MIDDLE_BUTTON, RIGHT_BUTTON] = [1, 2];
/** How many pixels of Ctrl+wheel, or of a touchpad pinch, double the zoom. */
const WHEEL_DOUBLING = 200;
const LINE_PIXELS = 16;

/** One pointer paints. Two fingers, the middle button, the wheel or the hand tool move the view. */
export function listenToPointers(frame: HTMLElement, easel: Easel): void {
  const down = new Map<number, Point>();
  let movesView = false;
  preventFlings(frame, '.board');
  // In a page that is zoomed in, the board may be all that shows, so two fingers must zoom the page out.
  visualViewport!.addEventListener('resize', () => {
    frame.style.touchAction = visualViewport!.scale > 1 ? 'pinch-zoom' : '';
  });

  frame.addEventListener('pointerdown', (event) => {
    const { bench } = easel;
    frame.setPointerCapture(event.pointerId);
    down.set(event.pointerId, { x: event.x, y: event.y });
    movesView = down.size > 1 || bench.tool === 'hand' || event.button === MIDDLE_BUTTON;
    // The first finger of a pinch lands a moment early, so undo what it painted.
    if (movesView) easel.cancelStroke();
    else easel.press(easel.squareAt(event), event.button === RIGHT_BUTTON ? bench.mode.eraser : bench.brush);
  });

  frame.addEventListener('pointermove', (event) => {
    if (down.size === 0 && easel.viewport.isFar) {
      easel.pointTo(undefined);
      return;
    }
    if (!movesView || !down.has(event.pointerId)) {
      // A busy page coalesces pointer events, which would turn a curve into a straight line.
      const passed = easel.pressed && 'getCoalescedEvents' in event ? event.getCoalescedEvents() : [];
      for (const point of [...passed, event]) easel.pointTo(easel.squareAt(point));
      if (down.has(event.pointerId)) down.set(event.pointerId, { x: event.x, y: event.y });
      return;
    }
    const before = gripOf(down);
    const after = gripOf(down.set(event.pointerId, { x: event.x, y: event.y }));
    const [from, to] = [easel.pointAt(before), easel.pointAt(after)];
    easel.look((viewport) => {
      if (before.spread && after.spread) viewport.zoomBy(after.spread / before.spread, from);
      viewport.drag(to.x - from.x, to.y - from.y);
    });
  });

  for (const type of ['pointerup', 'pointercancel'] as const) {
    frame.addEventListener(type, (event) => {
      down.delete(event.pointerId);
      easel.release();
    });
  }
  frame.addEventListener('pointerleave', () => easel.pointTo(undefined));
  frame.addEventListener('contextmenu', (event) => event.preventDefault());

  const onWheel = (event: WheelEvent) => {
    const zooms = event.ctrlKey || event.metaKey;
    if (!zooms && easel.viewport.showsAll) return;
    event.preventDefault();
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : LINE_PIXELS;
    easel.look((viewport) => {
      if (zooms) viewport.zoomBy(2 ** ((-event.deltaY * unit) / WHEEL_DOUBLING), easel.pointAt(event));
      else viewport.drag((-event.deltaX * unit) / viewport.zoom, (-event.deltaY * unit) / viewport.zoom);
    });
  };
  frame.addEventListener('wheel', onWheel, { passive: false });
}

/** The middle of the first two pointers, and how far apart they are. */
function gripOf(down: ReadonlyMap<number, Point>): Point & { spread: number } {
  const [first, second = first] = down.values();
  const [a, b] = [first!, second!];
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, spread: Math.hypot(a.x - b.x, a.y - b.y) };
}
