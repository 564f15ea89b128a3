// The screen that ends a daily.
import { html } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { until } from 'lit/directives/until.js';
import { addDays } from '../../core/daily.ts';
import { actionsIn, unlessHidden, type Action, type Card, type DailyView } from '../panel.ts';
import { minutesLeftInDay } from '../sources/daily.ts';
import { formatTally, resultOf, tallyOf, timeOf } from '../turn/result.ts';
import { rating } from '../ui/controls.ts';
import { sprite } from '../ui/pictures.ts';
import { figureList, formatDay, markOf, type CalendarHost } from './days.ts';
import type { RulesHost } from './rules.ts';
import { columnOf } from './week.ts';

export type ResultHost = RulesHost & Pick<CalendarHost, 'language'>;

/** Enough to fill the widest screen. */
const VISTA_COPIES = 9;

/** Makes the card of a win into the daily's result. */
export function resultCard(
  card: Card,
  daily: DailyView,
  onward: Action,
  calendar: Action,
  host: ResultHost,
): Card {
  const { text, settings } = host;
  const share = unlessHidden('share', settings, text);
  const again = actionsIn(text)('retry', 'restart', 'retry');
  const [first, ...others] = daily.hasEnded ? [onward, ...share] : [...share, onward];
  return {
    ...card,
    whole: true,
    overline: daily.name,
    notes: [...(card.notes ?? []), ...firstWin(daily, host)],
    content: html`${vista(daily.world, host)}
      <div class="outcome">
        ${figures(daily, host)} ${week(daily, host)}
        <div class="note"><p class="next">${nextMaze(daily, host)}</p></div>
      </div>`,
    actions: [first, again, calendar, ...others],
  };
}

/** After a later win, a reminder of the one that counts. */
function firstWin({ days, date, result }: DailyView, host: ResultHost): string[] {
  const { win, log, seconds } = days.all[date] ?? {};
  if (!win || (log === result.log && win.moves === result.moves)) return [];
  const parts = [resultOf(host.text, { moves: win.moves, par: null }), timeOf({ seconds }, host)];
  return [host.text('daily.first', { result: parts.filter(Boolean).join(' · ') })];
}

function vista(world: number, { game }: ResultHost) {
  if (game.pace !== 'turn' || !game.loadWorlds) return undefined;
  const { loadWorlds } = game;
  const copies = async () => {
    const art = await loadWorlds().catch(() => undefined);
    return art && Array.from({ length: VISTA_COPIES }, () => sprite(art.sheet, `vista-${world}`));
  };
  return html`<div class="vista">${guard([world], () => until(copies()))}</div>`;
}

function figures({ days, today, result }: DailyView, host: ResultHost) {
  const { text } = host;
  const { tries, ...setbacks } = tallyOf(result.log);
  const time = timeOf(result, host);
  return html`${figureList([
      ...(time ? [[text('tally.time'), time] as const] : []),
      [text('tally.tries'), tries],
      [text('days.streak'), days.streak(today)],
    ])}
    <p class="note">${formatTally(text, setbacks)}</p>`;
}

function week({ days, date: shown, today }: DailyView, host: ResultHost) {
  const cell = (_: unknown, column: number) => {
    const date = addDays(shown, column - columnOf(shown, host.language.tag));
    const { look, stars, label } = markOf(days.all[date], formatDay(date, host, { weekday: 'long' }), host);
    const hasNoMaze = date > today || (date < host.settings['first-day'] && !stars);
    return html`<li class="${look ?? ''} ${hasNoMaze ? 'ahead' : ''} ${date === shown ? 'shown' : ''}">
      <span class="unseen">${label}</span>
      <span aria-hidden="true">
        ${formatDay(date, host, { weekday: 'narrow' })}
        ${hasNoMaze ? undefined : rating(stars ?? { count: 0, label })}
      </span>
    </li>`;
  };
  return html`<ul class="week" aria-label=${host.text('daily.week')}>
    ${Array.from({ length: 7 }, cell)}
  </ul>`;
}

function nextMaze({ days, date, today }: DailyView, { text, settings }: ResultHost): string {
  if (date !== today && !days.all[today]?.win) return text('daily.waiting');
  const minutes = minutesLeftInDay(Date.now(), settings['time-zone']);
  return text('daily.next', { hours: Math.floor(minutes / 60), minutes: minutes % 60 });
}
