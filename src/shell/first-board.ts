/*
 * What the loader knows of a page's first board. It has no room for the profile, so a widget that is left notes
 * its position, with a fingerprint of all else that is stored. Any change to that makes the note void.
 */
import { dailyDifficulty, dateAt } from '../core/daily.ts';
import type { Snapshot } from '../core/snapshot.ts';
import { attributesThat, courseOf, readSettings } from './attributes.ts';
import { inlineLevelOf } from './host-page.ts';
import { fingerprint } from './ids.ts';
import { namesOfDaily, namesOfGenerated } from './storage/names.ts';
import { storageOf, WebStorage } from './storage/web-storage.ts';

const NOTE = 'first-board';

export type PlainGame = NonNullable<ReturnType<typeof plainGameOf>>;

/** The element's game, if it is one of dig's generated mazes in our own look. */
export function plainGameOf(element: Element) {
  const settings = readSettings(element);
  const { mode, src, replay, player } = settings;
  const isPlain = mode === 'dig' && src === null && replay === null;
  if (!isPlain || element.hasAttribute('skin') || inlineLevelOf(element) !== null) return undefined;
  const today = settings.seed === 'daily' && dateAt(Date.now(), settings['time-zone']);
  const day = today ? (settings.date ?? today) : undefined;
  const course = courseOf(settings);
  const fixesDifficulty = element.hasAttribute('difficulty');
  return {
    settings,
    day,
    course: day ? { ...course, difficulty: dailyDifficulty(day, course.difficulty), firstLevel: 1 } : course,
    names: day
      ? namesOfDaily(mode, course, day)
      : namesOfGenerated({ mode, pace: 'turn' }, settings.seed, course),
    fixesDifficulty,
    storage: new WebStorage(storageOf(element)),
    /** Changes when the element names another game. */
    key: fingerprint(
      attributesThat('restarts').map((name) => settings[name]),
      [player, fixesDifficulty, today],
    ),
  };
}

function stampOf({ key, storage }: PlainGame): string {
  const keys = storage.keys('').filter((name) => name !== NOTE);
  return fingerprint(key, ...keys.sort().map((name) => [name, storage.raw(name)]));
}

/** Notes the position that the next visit will resume at. */
export function noteFirstBoard(game: PlainGame, state: Snapshot): void {
  game.storage.put(NOTE, JSON.stringify({ [stampOf(game)]: state }));
}

/** That position, if nothing has been stored since. */
export function notedFirstBoard(game: PlainGame): Snapshot | undefined {
  const note = game.storage.raw(NOTE);
  return note ? (JSON.parse(note) as Record<string, Snapshot | undefined>)[stampOf(game)] : undefined;
}
