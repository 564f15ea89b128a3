import * as v from 'valibot';
import { DIFFICULTIES } from '../core/search.ts';

const wholeFrom = (least: number) => v.pipe(v.number(), v.safeInteger(), v.minValue(least));

/** A course: the settings that, together with the seed, decide which levels a run gets. */
export const Course = v.object({
  difficulty: v.picklist(DIFFICULTIES),
  /** Null is a limit fitted to each level, or the one in its file. */
  moveLimit: v.union([wholeFrom(2), v.literal('none'), v.null()]),
  firstLevel: wholeFrom(1),
});
export type Course = v.InferOutput<typeof Course>;

/** The move limit as `readPack` takes it. */
export const limitOf = ({ moveLimit }: Pick<Course, 'moveLimit'>) =>
  moveLimit === 'none' ? null : (moveLimit ?? undefined);

/** A whole run. It holds its levels as text, so it outlives any change to a generator. */
export const Recording = v.object({
  mode: v.string(),
  /** Null for levels from a file. */
  seed: v.nullable(v.string()),
  ...Course.entries,
  generator: wholeFrom(0),
  assisted: v.boolean(),
  levels: v.pipe(v.array(v.object({ text: v.string(), moves: v.string() })), v.minLength(1)),
});
export type Recording = v.InferOutput<typeof Recording>;

/** Drops a last level that has no moves, so that a run shared just after a win ends on that win. */
export function withoutUntouchedEnd<Level>(
  levels: readonly Level[],
  stepsOf: (level: Level) => number,
): Level[] {
  return levels.slice(0, levels.length > 1 && stepsOf(levels.at(-1)!) === 0 ? -1 : undefined);
}
