import { generate, replay } from '../../../src/games/dig/api.ts';
import { button, ready, stateOf } from './site.ts';

/** Wins the level, by default with the generator's solution, and waits for the next. Gives the state at the win. */
export async function win(page, moves?: string) {
  const { seed, level } = await stateOf(page);
  const won = await page.evaluate(
    (moves) => games()[0].play(moves) ?? games()[0].state,
    moves ?? generate({ seed, level }).solution,
  );
  await ready(page);
  return won;
}

/** A win of a generated maze that is over par, by one step there and back. */
export function detour({ text, solution }) {
  const lines = [...solution].flatMap((_, at) =>
    ['LR', 'RL', 'UD', 'DU'].map((steps) => solution.slice(0, at) + steps + solution.slice(at)),
  );
  return lines.find(
    (moves) => replay(text, moves).status === 'won' && replay(text, moves).moves === moves.length,
  );
}

export const openLevel = (page, level) =>
  page.evaluate((level) => games()[0].openLevel(level) ?? games()[0].ready, level);

/** Presses a button of the menu. */
export async function choose(page, command) {
  await button(page, 'menu').click();
  await button(page, command).click();
}

export async function openMap(page) {
  await choose(page, 'levels');
  await page.waitForSelector('.worlds, .levels');
}

/** Presses a level's button on the map. */
export async function pick(page, level) {
  await page.click(`.path button[aria-label^="Level ${level},"]`);
  await ready(page);
}
