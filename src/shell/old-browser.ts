// In a browser that is too old, takes the game's tags for a plain message. Each entry imports this before
// any other code, in which such a browser may fail.

function showNotice(element: HTMLElement): void {
  const notice = document.createElement('p');
  notice.lang = 'en';
  notice.textContent = 'This browser is too old for this game. Update it, or try another.';
  notice.style.cssText =
    'margin: 0; padding: 2em 1em; background: #1a1730; color: #fff8e8; text-align: center';
  // The second slot shows what an unclosed tag has swallowed.
  const slots = ['fallback', ''].map((name) => Object.assign(document.createElement('slot'), { name }));
  element.attachShadow({ mode: 'open' }).append(notice, ...slots);
}

// Of all that the game needs, these two reached browsers last.
if (typeof document !== 'undefined' && !('any' in AbortSignal && 'canParse' in URL)) {
  for (const tag of ['maze-dig-game', 'maze-dig-board']) {
    if (customElements.get(tag)) continue;
    customElements.define(
      tag,
      class extends HTMLElement {
        constructor() {
          super();
          showNotice(this);
        }
      },
    );
  }
}
