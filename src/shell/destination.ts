import { dateAt, EARLIEST_ZONE, isDate } from '../core/daily.ts';
import { isSeed } from '../core/limits.ts';
import { DIFFICULTIES } from '../core/search.ts';
import { readAttribute, type Settings } from './attributes.ts';

/** A game that the player has gone to instead of the page's own, by the menu, the calendar or a friend's link. */
export interface Destination {
  /** These override the page's settings. */
  readonly settings: Partial<Settings>;
  readonly level?: number;
  /** The friend's move count on that level. */
  readonly toBeat?: number;
}

/*
 * The text form is `MOVES.TARGET`, where MOVES is the count to beat, or 0. `42.2027-01-05` is a day, `0.daily` today,
 * `42.7` a level, `42.7.hard.abc` a level with its difficulty and seed, and `0.0` the ordinary (not daily) game.
 */
const DESTINATION = /^(\d{1,9})\.(?:(daily|[\d-]{10})|(\d{1,9})(?:\.([a-z]+)\.?(.*))?)$/;

export const TO_TODAY = '0.daily';
export const TO_ORDINARY_GAME = '0.0';

/** Whether the page fixes no seed (or only `daily`), so that the player may go to other mazes. */
export const leavesSeedOpen = (page: Element): boolean =>
  (readAttribute(page, 'seed') ?? 'daily') === 'daily';

/** Undefined if invalid. A seed or difficulty that the page sets is kept, so a link cannot make a contest easier. */
export function readDestination(text: string | null | undefined, page: Element): Destination | undefined {
  const [, moves, day, level, named, seed] = DESTINATION.exec(text ?? '') ?? [];
  const toBeat = Number(moves) || undefined;
  const date = day === 'daily' ? null : day;
  if (level) {
    const difficulty = DIFFICULTIES.find((name) => name === named && !page.hasAttribute('difficulty'));
    const own = seed && isSeed(seed) && seed !== 'daily' ? seed : null;
    const settings = { ...(leavesSeedOpen(page) && { seed: own }), ...(difficulty && { difficulty }) };
    return { settings, toBeat, level: Number(level) || undefined };
  }
  const exists = date === null || (date && isDate(date) && date <= dateAt(Date.now(), EARLIEST_ZONE));
  return exists && leavesSeedOpen(page) ? { settings: { seed: 'daily', date }, toBeat } : undefined;
}
