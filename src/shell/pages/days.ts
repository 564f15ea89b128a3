// The daily's page: the player's statistics, and a calendar that opens any day.
import { html, nothing } from 'lit';
import { addDays } from '../../core/daily.ts';
import type { Wording } from '../driver.ts';
import type { Language } from '../language.ts';
import { goTo, ratingOf, type DailyView, type Dialog, type Page, type Panel } from '../panel.ts';
import type { Days } from '../storage/days.ts';
import type { Day } from '../storage/records.ts';
import { starsFor } from '../turn/result.ts';
import { rating } from '../ui/controls.ts';
import { icon } from '../ui/pictures.ts';
import { recordsButton } from './records.ts';
import { columnOf } from './week.ts';

export interface CalendarHost extends Wording {
  readonly language: Language;
  changed(): void;
}

export function formatDay(
  date: string,
  { language }: Pick<CalendarHost, 'language'>,
  options: Intl.DateTimeFormatOptions,
): string {
  return new Date(date).toLocaleDateString(language.tag, { ...options, timeZone: 'UTC' });
}

/** How a day went: its class, its stars if it is won, and both in words after its `name`. */
export function markOf(day: Day | undefined, name: string, { text }: Wording) {
  const stars = day?.win && ratingOf(text, starsFor(day.win));
  const words = [
    name,
    stars ? stars.label : day && text('days.unfinished'),
    stars && day.late && text('days.late'),
  ];
  return { look: stars && (day.late ? 'late' : 'kept'), stars, label: words.filter(Boolean).join(', ') };
}

/** Big numbers, each over its label. */
export function figureList(figures: (readonly [label: string, value: number | string])[]) {
  const figure = ([label, value]: (typeof figures)[number]) =>
    html`<div>
      <dt>${label}</dt>
      <dd>${value}</dd>
    </div>`;
  return html`<dl class="figures">${figures.map(figure)}</dl>`;
}

const firstOf = (date: string) => `${date.slice(0, 8)}01`;

export class CalendarDialog implements Dialog {
  readonly #host: CalendarHost;
  /** The month that the player has turned to, as its first day. */
  #month: string | undefined;

  constructor(host: CalendarHost) {
    this.#host = host;
  }

  render(panel: Panel | undefined): Page | undefined {
    const host = this.#host;
    const daily = panel?.daily;
    if (!daily) return undefined;
    const turnTo = (month: string) => {
      this.#month = month;
      host.changed();
    };
    const content = html`<div class="days">
        <div class="record">${figures(daily, host)}</div>
        ${calendar(daily, this.#month ?? firstOf(daily.date), turnTo, host)}
      </div>
      ${recordsButton(host)}`;
    return { title: host.text('daily.days'), content };
  }
}

/** `spread` counts the first wins of one, two and three stars. */
function figuresOf(days: Days, today: string) {
  const played = Object.entries(days.all);
  const stars = played.flatMap(([, { win }]) => (win ? starsFor(win) : []));
  const kept = new Set(played.flatMap(([date, { win, late }]) => (win && !late ? date : [])));
  const lastDays = [...kept].filter((date) => !kept.has(addDays(date, 1)));
  return {
    played: played.length,
    won: stars.length,
    streak: days.streak(today),
    bestStreak: Math.max(0, ...lastDays.map((date) => days.streak(date))),
    spread: [1, 2, 3].map((count) => stars.filter((earned) => earned === count).length),
  };
}

function figures({ days, today }: DailyView, { text }: Wording) {
  const { spread, ...counts } = figuresOf(days, today);
  const most = Math.max(1, ...spread);
  const row = (stars: number) => {
    const count = spread[stars - 1]!;
    return html`<li>
      ${rating(ratingOf(text, stars))}
      <meter aria-hidden="true" max=${most} value=${count}></meter>
      ${count}
    </li>`;
  };
  return html`${figureList(Object.entries(counts).map(([name, count]) => [text(`days.${name}`), count]))}
    <ul class="spread">
      ${[3, 2, 1].map(row)}
    </ul>`;
}

function calendar(
  { days, date: shown, today }: DailyView,
  first: string,
  turnTo: (month: string) => void,
  host: CalendarHost,
) {
  const { text } = host;
  const firstDay = host.settings['first-day'];
  // Days before the first stay in reach only if they were played, or the page has opened them.
  const others = [shown, today, ...Object.keys(days.all)];
  const hasMonth = (month: string) =>
    month <= today && [firstDay, ...others].some((date) => firstOf(date) <= month);
  const dates = Array.from({ length: 31 }, (_, index) => addDays(first, index)).filter(
    (date) => firstOf(date) === first,
  );

  const turn = (to: string, label: string, side: string) => {
    const click = () => hasMonth(to) && turnTo(to);
    return html`<button
      type="button"
      tabindex="0"
      part="button"
      class=${side}
      aria-label=${text(label)}
      aria-disabled=${!hasMonth(to)}
      @click=${click}
    >
      ${icon('arrow')}
    </button>`;
  };
  const cell = (date: string) => {
    const number = Number(date.slice(8));
    if (date > today || (date < firstDay && !others.includes(date)))
      return html`<span class="ahead">${number}</span>`;
    const day = days.all[date];
    const { look, stars, label } = markOf(day, formatDay(date, host, { dateStyle: 'long' }), host);
    return html`<button
      type="button"
      tabindex="0"
      part="button"
      class=${look ?? nothing}
      data-command=${date === shown ? 'close' : goTo({ kind: 'day', date: date === today ? null : date })}
      aria-label=${label}
      aria-current=${date === shown ? 'date' : nothing}
    >
      <b>${number}</b>${stars ? rating(stars) : day && html`<span class="begun">…</span>`}
    </button>`;
  };
  const blanks = columnOf(first, host.language.tag);
  const weekdays = Array.from({ length: 7 }, (_, index) =>
    formatDay(addDays(first, index - blanks), host, { weekday: 'narrow' }),
  );
  return html`<div class="calendar">
    <div class="menu month">
      ${turn(firstOf(addDays(first, -1)), 'days.earlier', 'earlier')}
      <p aria-live="polite">${formatDay(first, host, { month: 'long', year: 'numeric' })}</p>
      ${turn(firstOf(addDays(first, 31)), 'days.later', 'later')}
    </div>
    <div class="menu dates">
      ${weekdays.map((letter) => html`<span aria-hidden="true">${letter}</span>`)}
      ${Array.from({ length: blanks }, () => html`<span></span>`)} ${dates.map(cell)}
    </div>
  </div>`;
}
