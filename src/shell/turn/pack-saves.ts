import { boardOf } from '../../core/pack.ts';
import type { LevelText, Rules } from '../../core/rules.ts';
import type { Course } from '../../replay/recording.ts';
import type { TurnGame } from '../../stage/game.ts';
import type { Opening } from '../driver.ts';
import { fingerprint } from '../ids.ts';
import { Runs } from '../run/runs.ts';
import { Stars } from '../storage/stars.ts';
import { TurnRun } from './run.ts';

/** The levels of a file, and the name that their saves and scores are filed under. */
export interface Pack {
  readonly levels: readonly LevelText[];
  readonly name: string;
}

/** Names the score table of a pack. */
export function tableOfPack(mode: string, name: string, moveLimit: Course['moveLimit']): string {
  return fingerprint(mode, ['file', name], moveLimit);
}

/** Names the save slot of the run that a page starts on a level of a pack. */
export function slotOfPack(
  mode: string,
  name: string,
  { moveLimit, firstLevel }: Omit<Course, 'difficulty'>,
): string {
  return fingerprint(mode, ['file', name], moveLimit, null, firstLevel);
}

/** The runs and the stars of a pack. `others` names further slots that may hold a run. */
export function progressInPack(
  { mode, rules }: TurnGame,
  { host: { store }, signal }: Opening,
  { levels, name }: Pack,
  course: Course,
  others?: () => string[],
) {
  const group = tableOfPack(mode, name, course.moveLimit);
  const names = { own: slotOfPack(mode, name, course), group, others };
  return {
    runs: new Runs(store, names, (stored) => reviveInPack(rules, levels, stored), signal),
    stars: new Stars(store, group, levels),
  };
}

/** Opens a stored run in a pack that may have changed since. A level that was edited starts afresh. */
function reviveInPack(rules: Rules, levels: readonly LevelText[], stored: unknown): TurnRun {
  const run = TurnRun.revive(rules, stored);
  const { number, text } = run.level;
  const isSame = (level: LevelText | undefined) => !!level && boardOf(level.text) === boardOf(text);
  const edited = levels[number - 1];
  const found = isSame(edited) ? number : levels.findIndex(isSame) + 1;
  if (found > 0) run.level = { ...levels[found - 1]!, number: found };
  else if (!edited) throw new RangeError('The pack no longer has that level.');
  else if (!run.ended) run.replaceLevel({ ...edited, number });
  return run;
}
