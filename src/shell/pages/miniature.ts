import { html } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { ref } from 'lit/directives/ref.js';
import { Screen } from '../../stage/screen.ts';

/** A small screen in a page. `start` is called once it is there, and its signal aborts when it is gone. */
export function miniature(
  key: unknown,
  start: (screen: Screen, frame: HTMLElement, signal: AbortSignal) => void,
) {
  return guard([key], () => {
    let life: AbortController | undefined;
    const mount = (frame: Element | undefined) => {
      life?.abort();
      if (!(frame instanceof HTMLElement)) return;
      const { signal } = (life = new AbortController());
      const screen = new Screen(frame);
      signal.addEventListener('abort', () => screen.dispose());
      start(screen, frame, signal);
    };
    return html`<div class="miniature" ${ref(mount)}></div>`;
  });
}
