/** How soon and how near a second press makes a double click or a double tap. */
const DOUBLE_PRESS_MS = 500;
const DOUBLE_PRESS_PIXELS = 32;

/**
 * Blocks the second half of a double click or tap if the first changed what `onShow` returns, so that it neither
 * answers a dialog that has just opened nor paints where one has just closed. It goes by time and distance,
 * because `detail` does not count taps in every browser and `pointerdown` has no count.
 */
export function dropDoublePresses(onShow: () => unknown): void {
  let last: { event: PointerEvent; shown: unknown } | undefined;
  let dropping = false;
  const drop = (event: Event) => {
    event.preventDefault();
    event.stopPropagation();
  };

  const onPress = (event: PointerEvent) => {
    dropping =
      last !== undefined &&
      last.shown !== onShow() &&
      event.timeStamp - last.event.timeStamp < DOUBLE_PRESS_MS &&
      Math.hypot(event.x - last.event.x, event.y - last.event.y) < DOUBLE_PRESS_PIXELS;
    if (dropping) drop(event);
    else last = { event, shown: onShow() };
  };
  addEventListener('pointerdown', onPress, true);
  // A click that a key makes has a `detail` of 0.
  addEventListener('click', (event) => dropping && event.detail > 0 && drop(event), true);
}
