import type { Course } from '../../replay/recording.ts';
import type { Opening } from '../driver.ts';
import { fingerprint } from '../ids.ts';
import type { ScoreTable } from '../storage/scores.ts';
import { Stars } from '../storage/stars.ts';
import { generatedLevels, type Generator, type Levels } from './levels.ts';
import type { Run } from './run.ts';
import { Runs } from './runs.ts';

/** A session's setup: where its levels come from, and where its runs, stars and scores are stored. */
export interface Plan<GameRun extends Run> {
  readonly mode: string;
  readonly course: Course;
  readonly levels: Levels;
  /** The seed of every run. Null for levels from a file, and undefined for a new random seed each time. */
  readonly seed: string | null | undefined;
  /** The version of the generator, or 0. */
  readonly generator: number;
  readonly scoreTable: ScoreTable;
  /** `runs` and `stars` are undefined for a trial, which saves nothing. */
  readonly runs?: Runs<GameRun>;
  readonly stars?: Stars;
  /** The run that was in play before the element was moved. */
  readonly carried?: GameRun;
  /** Called when the run has been saved. */
  readonly saved?: () => void;
  readonly levelFile?: string;
}

/** The course from the element's settings or, in a trial, from the replay's. */
export function courseOf({ host: { settings }, trial }: Opening): Course {
  if (!trial)
    return { difficulty: settings.difficulty, moveLimit: settings['move-limit'], firstLevel: settings.level };
  const { difficulty, moveLimit } = trial.recording;
  return { difficulty, moveLimit, firstLevel: trial.level };
}

/** Plans a run of generated levels. `revive` reads a save, and throws on a damaged one. */
export function planGenerated<GameRun extends Run>(
  { mode, pace }: { mode: string; pace: 'turn' | 'tick' },
  generator: Generator,
  opening: Opening,
  revive: (stored: unknown) => GameRun,
): Plan<GameRun> {
  const { host, trial, day, signal } = opening;
  const course = pace === 'turn' ? courseOf(opening) : { ...courseOf(opening), moveLimit: null };
  const { difficulty, moveLimit, firstLevel } = course;
  const seed = trial ? trial.recording.seed : (day ?? host.settings.seed);
  // These are storage keys, so changing them would lose players' saves and scores.
  const [slotName, table] =
    pace === 'turn'
      ? [fingerprint(mode, difficulty, moveLimit, seed, firstLevel), fingerprint(mode, difficulty, moveLimit)]
      : [fingerprint(mode, { seed, difficulty, firstLevel }), fingerprint(mode, difficulty)];
  const group = fingerprint(mode, difficulty, moveLimit, seed);
  return {
    mode,
    course,
    levels: generatedLevels(generator, course, signal),
    seed: trial ? seed : (seed ?? undefined),
    generator: generator.version,
    scoreTable: { game: table, firstLevel },
    ...(!trial && {
      runs: new Runs(host.store, { own: slotName, group }, revive, signal),
      stars: new Stars(host.store, group),
    }),
  };
}
