// The entry point of the `pages/` chunk: dialogs that are loaded at the first focus or move, or when needed.
import type { TurnGame } from '../../stage/game.ts';
import type { TickGame } from '../../stage/tick-game.ts';
import type { Host } from '../driver.ts';
import type { Page, Panel } from '../panel.ts';
import calendar from './days.css?inline';
import { daysPage } from './days.ts';
import help from './help.css?inline';
import { helpPage } from './help.ts';
import { endingPage, levelsPage } from './levels.ts';
import pages from './pages.css?inline';
import { recordsPage } from './records.ts';
import { scoresPage } from './scores.ts';
import { sharePage } from './share.ts';

export { share } from './share.ts';
export { dailyPanel } from './daily-panel.ts';
export { pageStrings as strings } from './strings.ts';
export const styles = pages + help + calendar;

/** Undefined if the game has no such page. */
export function pageNamed(
  name: string,
  host: Host,
  game: TurnGame | TickGame,
  panel: Panel | undefined,
  inPlay: boolean,
): Page | undefined {
  if (name === 'help') return helpPage(game, panel?.keys, host);
  if (name === 'share') return sharePage(host);
  if (name === 'scores') return scoresPage(host, inPlay);
  if (name === 'records') return recordsPage(host);
  if (name === 'days') return panel?.daily && daysPage(panel.daily, host);
  return panel?.levels && (name === 'ending' ? endingPage : levelsPage)(panel.levels(), game, host);
}
