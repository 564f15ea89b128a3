/**
 * Lets a dialog scroll by the wheel on a page whose smooth-scrolling library cancels every wheel event that it sees.
 * Once the dialog is at its end, the wheel is the page's again.
 */
export function keepWheelInDialogs(frame: HTMLElement, signal: AbortSignal): void {
  const onWheel = (event: WheelEvent) => {
    const { deltaY, ctrlKey } = event;
    const scrolls = (part: EventTarget): part is Element =>
      part instanceof Element &&
      frame.contains(part) &&
      getComputedStyle(part).overflowY === 'auto' &&
      (deltaY < 0 ? part.scrollTop : part.scrollHeight - part.clientHeight - part.scrollTop) >= 1;
    const scroller = event.composedPath().find(scrolls);
    if (!scroller || ctrlKey || !deltaY) return;
    event.stopPropagation();
    // A library that listens in the capture phase has cancelled it already.
    if (event.defaultPrevented) scroller.scrollBy(0, deltaY);
  };
  frame.addEventListener('wheel', onWheel, { signal, passive: true });
}
