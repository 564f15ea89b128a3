/** Whether an event comes from what the site put in a slot. It passes through the frame, but is not the game's. */
export function isSlotted(event: Event): boolean {
  const path = event.composedPath();
  return path.slice(0, path.indexOf(event.currentTarget!)).some((node) => node instanceof HTMLSlotElement);
}

/** `addEventListener`, for the game's own parts alone. */
export function listenToOwn<Type extends keyof HTMLElementEventMap>(
  frame: HTMLElement,
  type: Type,
  listener: (event: HTMLElementEventMap[Type]) => unknown,
  options: AddEventListenerOptions,
): void {
  frame.addEventListener(type, (event) => isSlotted(event) || listener(event), options);
}
