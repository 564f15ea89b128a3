import { expect, it } from 'vitest';
import { addDays, dailyDifficulty, dailyNumber, dateAt, isDate } from '../../src/core/daily.ts';
import { minutesLeftInDay } from '../../src/shell/sources/daily.ts';
import { createTranslate, shellStrings } from '../../src/shell/strings.ts';
import { postOf } from '../../src/shell/turn/result.ts';

it('days are numbered from 2027, leap days included', () => {
  const dates = ['2026-12-31', '2027-01-01', '2028-02-29', '2028-03-01'];
  expect(dates.map(dailyNumber)).toEqual([null, 1, 425, 426]);
});

it('the week rises from Monday, unless a difficulty is given', () => {
  const week = [0, 1, 4, 5, 6].map((day) => addDays('2027-01-04', day));
  expect(week.map((date) => dailyDifficulty(date))).toEqual(['easy', 'normal', 'normal', 'hard', 'hard']);
  expect(dailyDifficulty('2027-01-04', 'hard')).toBe('hard');
});

it('only a day of the calendar is a date', () => {
  expect(['2028-02-29', '2027-02-29', '2027-13-01', '2027-1-5', '05/01/2027', ''].filter(isDate)).toEqual([
    '2028-02-29',
  ]);
});

it.each([
  ['2027-03-14T05:00Z', 'America/New_York', '2027-03-14', 23 * 60],
  ['2027-11-07T04:00Z', 'America/New_York', '2027-11-07', 25 * 60],
  ['2027-01-04T18:14Z', 'Asia/Kathmandu', '2027-01-04', 1],
  ['2027-01-04T18:15Z', 'Asia/Kathmandu', '2027-01-05', 24 * 60],
])('at %s it is, in %s, %s for another %i minutes', (time, zone, date, minutes) => {
  expect([dateAt(Date.parse(time), zone), minutesLeftInDay(Date.parse(time), zone)]).toEqual([date, minutes]);
});

const wording = (hide = []) => ({ text: createTranslate(() => [shellStrings]), settings: { hide } });
const storyOf = (result, hide?) =>
  postOf('Maze Dig #9', { moves: 41, par: 30, ...result }, '💎', wording(hide)).split('\n');

it.each([
  ['p', '⛏️✨💎', 'First try, no dead ends, no hints'],
  ['pxuuuhp', '⛏️💥💡💎', 'Tries 1 · Dead ends 1 · Hints 1'],
  ['puuupuprp', '⛏️↩️↩️🔄💎', 'Tries 2 · Dead ends 2 · Hints 0'],
  ['pxr'.repeat(500), `⛏️${'💥🔄'.repeat(3)}…${'💥🔄'.repeat(3)}💎`, 'Tries 501 · Dead ends 500 · Hints 0'],
])('a post tells how the attempt went, briefly (%#)', (log, picture, tally) => {
  expect(storyOf({ log })).toEqual(['Maze Dig #9 ⭐', '41 moves, par 30', picture, tally]);
});

it.each([
  [0, '0:00'],
  [125, '2:05'],
  [600, '10:00'],
  [3725, '1:02:05'],
])('a post gives %i seconds as %s, unless the page hides the time', (seconds, time) => {
  expect(storyOf({ log: 'p', seconds }).at(-1)).toBe(`First try, no dead ends, no hints · Time ${time}`);
  expect(storyOf({ log: 'p', seconds }, ['time'])).toEqual(storyOf({ log: 'p' }));
});

it('a day that has lost its log claims nothing about how it went', () => {
  expect(storyOf({ log: '' })).toEqual(['Maze Dig #9 ⭐', '41 moves, par 30']);
});
