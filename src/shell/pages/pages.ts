// The entry point of the `pages/` chunk: dialogs that are loaded at the first focus or move, or when needed.
import type { Dialog } from '../panel.ts';
import result from './daily-result.css?inline';
import calendar from './days.css?inline';
import { CalendarDialog, type CalendarHost } from './days.ts';
import help from './help.css?inline';
import { helpPage } from './help.ts';
import { LevelsDialog, type LevelsHost } from './levels.ts';
import map from './map.css?inline';
import ownResult from './own-result.css?inline';
import pages from './pages.css?inline';
import { RecordsDialog, type RecordsHost } from './records.ts';
import { rulesPage, type RulesHost } from './rules.ts';
import { ScoresDialog, type ScoresHost } from './scores.ts';

export { share } from './share.ts';
export { dailyPanel } from './daily-panel.ts';
export { pageStrings as strings } from './strings.ts';
export const styles = pages + map + help + calendar + result + ownResult;

/** Undefined for the menu, which is always at hand, and for Share, which `share` opens. */
export function openDialog(
  name: string,
  host: CalendarHost & LevelsHost & RecordsHost & RulesHost & ScoresHost,
): Dialog | undefined {
  if (name === 'help') return { render: (panel) => helpPage(host.game, panel?.keys, host) };
  if (name === 'rules') return { render: (panel) => panel?.daily && rulesPage(panel.daily.level, host) };
  if (name === 'scores') return new ScoresDialog(host);
  if (name === 'records') return new RecordsDialog(host);
  if (name === 'days') return new CalendarDialog(host);
  return name === 'levels' || name === 'ending' ? new LevelsDialog(host, name) : undefined;
}
