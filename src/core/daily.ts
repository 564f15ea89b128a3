// The calendar of the daily maze. A day is its date, `YYYY-MM-DD`, and the caller gives the time.
/* eslint-disable no-restricted-globals -- Dates are only reckoned with here. No clock is read. */
import type { Difficulty } from './search.ts';

const DAY_MS = 86_400_000;
const FIRST_DAY = '2027-01-01';
/** Where each day begins first. */
export const EARLIEST_ZONE = 'Etc/GMT-14';

/** In UTC, every day is as long as the next. */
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

const formats = new Map<string | null | undefined, Intl.DateTimeFormat>();

/** The date at a moment, in a time zone or else the machine's. */
export function dateAt(ms: number, timeZone?: string | null): string {
  const format =
    formats.get(timeZone) ??
    new Intl.DateTimeFormat('en', {
      timeZone: timeZone ?? undefined,
      year: 'numeric',
      month: '2-digit',
      day: '2-digit',
    });
  // The machine's own zone changes when its owner travels.
  if (timeZone) formats.set(timeZone, format);
  const parts = format.formatToParts(ms);
  return ['year', 'month', 'day'].map((name) => parts.find(({ type }) => type === name)!.value).join('-');
}

/** Null for a day before the first. */
export function dailyNumber(date: string): number | null {
  return date < FIRST_DAY ? null : (Date.parse(date) - Date.parse(FIRST_DAY)) / DAY_MS + 1;
}

/** From 0 for Monday. */
export const weekdayOf = (date: string): number => (new Date(date).getUTCDay() + 6) % 7;

/** The difficulty that was `given`, or for `auto` the weekday's. */
export function dailyDifficulty(date: string, given: Difficulty = 'auto'): Difficulty {
  const weekday = weekdayOf(date);
  return given !== 'auto' ? given : weekday === 0 ? 'easy' : weekday < 5 ? 'normal' : 'hard';
}
