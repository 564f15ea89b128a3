/** Keeps the list of lessons in step with the game. */
export function runLessons(list: Element, game: HTMLElementTagNameMap['maze-dig-game']): void {
  const lastWord = document.querySelector('.last-word')!;
  const buttons = Array.from(list.querySelectorAll('button'));

  game.addEventListener('maze-dig-ready', ({ detail }) => {
    lastWord.replaceChildren();
    for (const button of buttons) button.ariaCurrent = Number(button.value) === detail.level ? 'step' : null;
  });

  game.addEventListener('maze-dig-level-complete', ({ detail }) => {
    if (detail.level === buttons.length)
      lastWord.innerHTML = '<span>That was the last lesson. <a href="index.html">Play a real maze</a></span>';
  });

  for (const button of buttons) {
    button.addEventListener('click', () => {
      game.openLevel(Number(button.value));
      game.focus();
      window.scrollTo(0, 0);
    });
  }
}
