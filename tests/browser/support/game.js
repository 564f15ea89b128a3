import { sendKeys } from '@web/test-runner-commands';

const ARROWS = { U: 'ArrowUp', D: 'ArrowDown', L: 'ArrowLeft', R: 'ArrowRight' };
const EVENTS = ['ready', 'start', 'stop', 'move', 'score', 'level-complete', 'game-over', 'error'];

afterEach(() => {
  for (const game of document.querySelectorAll('maze-dig-game')) game.remove();
  localStorage.clear();
  sessionStorage.clear();
});

/** Adds a focused game to the page. Its `events` lists what it has dispatched. */
export async function mount(attributes = '', level) {
  const inline = level === undefined ? '' : `<script type="text/plain">${level}</script>`;
  const markup = `<maze-dig-game style="width: 700px" ${attributes}>${inline}</maze-dig-game>`;
  document.body.insertAdjacentHTML('beforeend', markup);
  const game = document.body.lastElementChild;
  game.events = [];
  for (const name of EVENTS) {
    game.addEventListener(`maze-dig-${name}`, ({ detail }) => game.events.push({ name, detail }));
  }
  await game.ready;
  game.focus();
  return game;
}

export const namesOf = (game) => game.events.map(({ name }) => name);

export async function press(...keys) {
  for (const key of keys) await sendKeys({ press: key });
}

export const walk = (moves) => press(...Array.from(moves, (move) => ARROWS[move]));

export const find = (game, selector) => game.shadowRoot.querySelector(selector);

export const textOf = (game, selector) => find(game, selector)?.textContent.replace(/\s+/g, ' ').trim();

export async function until(check, what = check.toString()) {
  for (const deadline = Date.now() + 20_000; !(await check());) {
    if (Date.now() > deadline) throw new Error(`Never happened: ${what}`);
    await new Promise((resolve) => setTimeout(resolve, 30));
  }
}
