// The names that a game's records are filed under. Changing one would lose players' saves and scores.
import type { Course } from '../../replay/recording.ts';
import { fingerprint } from '../ids.ts';

type MoveLimit = Course['moveLimit'];

/** The slot of the run that a page starts, the `group` of its stars and other runs, and its table of scores. */
export interface GameNames {
  readonly own: string;
  readonly group: string;
  readonly table: string;
}

export function namesOfGenerated(
  { mode, pace }: { mode: string; pace: 'turn' | 'tick' },
  seed: string | null,
  { difficulty, moveLimit, firstLevel }: Course,
): GameNames {
  const group = fingerprint(mode, difficulty, moveLimit, seed);
  if (pace === 'tick')
    return {
      own: fingerprint(mode, { seed, difficulty, firstLevel }),
      group,
      table: fingerprint(mode, difficulty),
    };
  const own = fingerprint(mode, difficulty, moveLimit, seed, firstLevel);
  return { own, group, table: fingerprint(mode, difficulty, moveLimit) };
}

export function namesOfPack(mode: string, name: string, moveLimit: MoveLimit, firstLevel = 1): GameNames {
  const group = fingerprint(mode, ['file', name], moveLimit);
  return { own: fingerprint(mode, ['file', name], moveLimit, null, firstLevel), group, table: group };
}

/** All days share their `table`, which also names their months. */
export function namesOfDaily(
  mode: string,
  { difficulty, moveLimit }: Omit<Course, 'firstLevel'>,
  date: string,
): GameNames {
  const table = fingerprint(mode, difficulty, moveLimit, 'daily');
  return { own: `${table}-${date}`, group: `${table}-${date}`, table };
}

export const monthOf = (game: string, date: string): string => `${game}:${date.slice(0, 7)}`;

/** The game and the date, if this is the id of a daily's save. */
export function dayOfSave(id: string): { game: string; date: string } | undefined {
  return /^(?<game>[^:]+)-(?<date>\d{4}-\d\d-\d\d)\b/.exec(id)?.groups as ReturnType<typeof dayOfSave>;
}
