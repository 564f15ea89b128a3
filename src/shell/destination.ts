import { dateAt, EARLIEST_ZONE, isDate } from '../core/daily.ts';
import { isSeed } from '../core/limits.ts';
import { DIFFICULTIES } from '../core/search.ts';
import { readAttribute, type Settings } from './attributes.ts';

/** Where the player has gone from the page's own game: by the menu, the calendar or a friend's link. */
export interface Destination {
  /** These take the place of the page's. */
  readonly settings: Partial<Settings>;
  readonly level?: number;
  /** A friend's moves on that level. */
  readonly toBeat?: number;
}

/*
 * As text it is the moves to beat, or 0, and then where it leads: `42.2027-01-05` to a day, `0.daily` to today,
 * `42.7` to a level, `42.7.hard.abc` to one of a difficulty and a seed, and `0.0` to the ordinary game.
 */
const DESTINATION = /^(\d{1,9})\.(?:(daily|[\d-]{10})|(\d{1,9})(?:\.([a-z]+)\.?(.*))?)$/;

export const TO_TODAY = '0.daily';
export const TO_ORDINARY_GAME = '0.0';

/** Whether the page leaves the choice of mazes to the player. */
export const leavesSeedOpen = (page: Element): boolean =>
  (readAttribute(page, 'seed') ?? 'daily') === 'daily';

/** Gives undefined for nonsense. What the element has fixed stays, so a link cannot ease a contest. */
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
