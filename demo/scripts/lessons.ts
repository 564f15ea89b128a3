/** Keeps the list of lessons and the tip in step with the game. */
export function runLessons(list: Element, game: HTMLElementTagNameMap['maze-dig-game']): void {
  const tip = document.querySelector('.tip')!;
  const buttons = Array.from(list.querySelectorAll('button'));

  game.addEventListener('maze-dig-ready', ({ detail }) => {
    for (const button of buttons) {
      const current = Number(button.value) === detail.level;
      button.ariaCurrent = current ? 'step' : null;
      if (current) tip.textContent = button.dataset.tip ?? '';
    }
  });

  for (const button of buttons) {
    button.addEventListener('click', () => {
      // The attribute names where play began, and the player may have gone on from there.
      if (game.level === Number(button.value)) game.newGame();
      else game.level = button.value;
      game.focus();
      window.scrollTo(0, 0);
    });
  }
}
