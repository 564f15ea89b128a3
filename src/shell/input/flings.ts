/**
 * Chromium ends a quick drag with a fling even where `touch-action` lets nothing scroll, and spends the next
 * tap on stopping it. The listener slows scrolling, so it should last only while these `surfaces` take drags.
 */
export function preventFlings(root: HTMLElement, surfaces: string, signal?: AbortSignal): void {
  const onMove = (event: TouchEvent) => {
    if (event.cancelable && (event.target as Element).closest(surfaces)) event.preventDefault();
  };
  root.addEventListener('touchmove', onMove, { passive: false, signal });
}
