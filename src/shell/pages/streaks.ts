import { addDays } from '../../core/daily.ts';
import type { Days } from '../storage/days.ts';
import { starsFor } from '../turn/result.ts';

/** `spread` counts the first wins of one, two and three stars. */
export function figuresOf(days: Days, today: string) {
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
