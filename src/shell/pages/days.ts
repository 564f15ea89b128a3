// The daily's page: the player's statistics, and a calendar that opens any day.
import { html, nothing } from 'lit';
import { addDays, weekdayOf } from '../../core/daily.ts';
import type { Wording } from '../driver.ts';
import type { Language } from '../language.ts';
import { goTo, ratingOf, type DailyView, type Dialog, type Page, type Panel } from '../panel.ts';
import type { Days } from '../storage/days.ts';
import { starsFor } from '../turn/result.ts';
import { rating } from '../ui/controls.ts';
import { icon } from '../ui/pictures.ts';
import { recordsButton } from './records.ts';

const A_MONDAY = '2024-01-01';

export interface CalendarHost extends Wording {
  readonly language: Language;
  changed(): void;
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
  const figure = ([name, count]: [string, number]) =>
    html`<div>
      <dt>${text(`days.${name}`)}</dt>
      <dd>${count}</dd>
    </div>`;
  const row = (stars: number) => {
    const count = spread[stars - 1]!;
    return html`<li>
      ${rating(ratingOf(text, stars))}
      <meter aria-hidden="true" max=${most} value=${count}></meter>
      ${count}
    </li>`;
  };
  return html`<dl class="figures">${Object.entries(counts).map(figure)}</dl>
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
  const format = (date: string, options: Intl.DateTimeFormatOptions) =>
    new Date(date).toLocaleDateString(host.language.tag, { ...options, timeZone: 'UTC' });
  const dates = Array.from({ length: 31 }, (_, index) => addDays(first, index)).filter(
    (date) => firstOf(date) === first,
  );

  const turn = (to: string, label: string, side: string) => {
    const click = () => to <= today && turnTo(to);
    return html`<button
      type="button"
      tabindex="0"
      part="button"
      class=${side}
      aria-label=${text(label)}
      aria-disabled=${to > today}
      @click=${click}
    >
      ${icon('arrow')}
    </button>`;
  };
  const cell = (date: string) => {
    const number = Number(date.slice(8));
    if (date > today) return html`<span>${number}</span>`;
    const day = days.all[date];
    const count = day?.win && starsFor(day.win);
    const stars = count && ratingOf(text, count);
    const marks = [
      stars ? stars.label : day && text('days.unfinished'),
      day?.win && day.late && text('days.late'),
    ];
    return html`<button
      type="button"
      tabindex="0"
      part="button"
      class=${day?.win ? (day.late ? 'late' : 'kept') : nothing}
      data-command=${date === shown ? 'close' : goTo({ kind: 'day', date: date === today ? null : date })}
      aria-label=${[format(date, { dateStyle: 'long' }), ...marks].filter(Boolean).join(', ')}
      aria-current=${date === shown ? 'date' : nothing}
    >
      <b>${number}</b>${stars ? rating(stars) : day && html`<span class="begun">…</span>`}
    </button>`;
  };
  const weekdays = Array.from({ length: 7 }, (_, index) =>
    format(addDays(A_MONDAY, index), { weekday: 'narrow' }),
  );
  return html`<div class="calendar">
    <div class="menu month">
      ${turn(firstOf(addDays(first, -1)), 'days.earlier', 'earlier')}
      <p aria-live="polite">${format(first, { month: 'long', year: 'numeric' })}</p>
      ${turn(firstOf(addDays(first, 31)), 'days.later', 'later')}
    </div>
    <div class="menu dates">
      ${weekdays.map((letter) => html`<span aria-hidden="true">${letter}</span>`)}
      ${Array.from({ length: weekdayOf(first) }, () => html`<span></span>`)} ${dates.map(cell)}
    </div>
  </div>`;
}
