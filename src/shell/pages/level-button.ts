// A level's button, on the map or in a list.
import { html, nothing } from 'lit';
import { ref } from 'lit/directives/ref.js';
import type { Wording } from '../driver.ts';
import { ratingOf, type LevelList } from '../panel.ts';

/** Scrolls the dialog to the current level. `scrollIntoView` would scroll the host page too. */
function centre(entry: Element | undefined): void {
  queueMicrotask(() => {
    const page = entry?.closest('.content');
    if (!entry || !page) return;
    const below = entry.getBoundingClientRect().bottom - page.getBoundingClientRect().bottom;
    if (below > 0) page.scrollTop += below + page.clientHeight / 3;
  });
}

/** What a level's button says, besides its number and title. */
export function marksOf({ stars, current, waiting }: LevelList, level: number, { text }: Wording) {
  const count = stars.best.get(level) ?? 0;
  const score = level === current ? undefined : waiting.get(level)?.run.score;
  return {
    stars: ratingOf(text, count),
    waiting: score ? text('shelf.waiting', { score }) : undefined,
  };
}

export function levelButton({ current, pick }: LevelList, level: number, content: unknown, label?: string) {
  return html`<button
    type="button"
    tabindex="0"
    part="button"
    aria-label=${label ?? nothing}
    aria-current=${level === current ? 'true' : nothing}
    ${level === current ? ref(centre) : nothing}
    @click=${() => pick(level)}
  >
    ${content}
  </button>`;
}
