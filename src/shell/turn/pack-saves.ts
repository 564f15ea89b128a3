import type { LevelText, Rules } from '../../core/rules.ts';
import type { Course } from '../../replay/recording.ts';
import { fingerprint } from '../ids.ts';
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

/** Opens a stored run in a pack that may have changed since. A level that was edited starts afresh. */
export function reviveInPack(rules: Rules, levels: readonly LevelText[], stored: unknown): TurnRun {
  const run = TurnRun.revive(rules, stored);
  const { number, text } = run.level;
  const found =
    levels[number - 1]?.text === text ? number : levels.findIndex((level) => level.text === text) + 1;
  const edited = levels[number - 1];
  if (found > 0) run.level = { ...run.level, number: found };
  else if (!edited) throw new RangeError('The pack no longer has that level.');
  else if (!run.ended) run.replaceLevel({ ...edited, number });
  return run;
}
