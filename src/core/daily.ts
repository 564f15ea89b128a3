// Date helpers for the daily maze. Days are `YYYY-MM-DD` strings, and the caller passes in the current time.
/* eslint-disable no-restricted-globals -- Dates are only reckoned with here. No clock is read. */
import type { Difficulty } from './search.ts';

const DAY_MS = 86_400_000;
export const FIRST_DAY = '2027-01-01';
/** The time zone in which each day begins first (UTC+14). */
export const EARLIEST_ZONE = 'Etc/GMT-14';

/** Works in UTC, which has no daylight saving. */
export function addDays(date: string, days: number): string {
  return new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);
}

export function isDate(text: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text)) && addDays(text, 0) === text;
}

export function isTimeZone(timeZone: string): boolean {
  try {
    return !!new Intl.DateTimeFormat('en', { timeZone });
  } catch {
    return false;
  }
}

const formats = new Map<string, Intl.DateTimeFormat>();

/** The date of a timestamp in `timeZone`, or by default in the local zone. */
export function dateAt(ms: number, timeZone?: string | null): string {
  // `Intl` is slow to start, and the first board waits for this.
  if (!timeZone) return new Date(ms - new Date(ms).getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  const format =
    formats.get(timeZone) ??
    new Intl.DateTimeFormat('en', { timeZone, year: 'numeric', month: '2-digit', day: '2-digit' });
  formats.set(timeZone, format);
  const parts = format.formatToParts(ms);
  return ['year', 'month', 'day'].map((name) => parts.find(({ type }) => type === name)!.value).join('-');
}

/** Negative before `FIRST_DAY`. */
export const daysSinceFirst = (date: string): number => (Date.parse(date) - Date.parse(FIRST_DAY)) / DAY_MS;

/** The daily's serial number, from 1 on `firstDay`. Null before it. */
export function dailyNumber(date: string, { firstDay = FIRST_DAY } = {}): number | null {
  return date < firstDay ? null : daysSinceFirst(date) - daysSinceFirst(firstDay) + 1;
}

/** From 0 for Monday. */
export const weekdayOf = (date: string): number => (new Date(date).getUTCDay() + 6) % 7;

/** The difficulty that was `given`, or for `auto` the weekday's. */
export function dailyDifficulty(date: string, given: Difficulty = 'auto'): Difficulty {
  const weekday = weekdayOf(date);
  return given !== 'auto' ? given : weekday === 0 ? 'easy' : weekday < 5 ? 'normal' : 'hard';
}
