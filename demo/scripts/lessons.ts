/** Keeps the list of lessons, the tip and the page's address in step with the game. */
export function runLessons(list: Element, game: HTMLElementTagNameMap['maze-dig-game']): void {
  const tip = document.querySelector('.tip')!;
  const buttons = Array.from(list.querySelectorAll('button'));

  async function goTo(level: number): Promise<void> {
    // This also leaves a replay that a link has opened.
    location.replace(`#${level}`);
    game.level = level;
    await game.ready;
    // The attribute names where a run began, and that run may have gone on from there.
    if (game.level === level && game.state.level !== level) game.newGame();
  }

  game.addEventListener('maze-dig-ready', ({ detail }) => {
    // A replay's link stays in the address until the viewer leaves it.
    if (!location.hash.includes('=')) history.replaceState(null, '', `#${detail.level}`);
    for (const button of buttons) {
      const current = Number(button.value) === detail.level;
      button.ariaCurrent = current ? 'step' : null;
      if (current) tip.textContent = button.dataset.tip ?? '';
    }
  });

  game.addEventListener('maze-dig-game-over', ({ detail }) => {
    if (detail.status === 'won')
      tip.innerHTML = '<span>That was the last lesson. <a href="index.html">Play a real maze</a></span>';
  });

  for (const button of buttons) {
    const level = Number(button.value);
    if (location.hash === `#${level}`) void goTo(level);
    button.addEventListener('click', () => {
      void goTo(level);
      game.focus();
      window.scrollTo(0, 0);
    });
  }
}
