import type { LevelText, Rules } from '../../core/rules.ts';
import type { Course } from '../../replay/recording.ts';
import { fingerprint } from '../ids.ts';
import { findInPack } from './levels.ts';
import { Run } from './run.ts';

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
export function reviveInPack(rules: Rules, levels: readonly LevelText[], stored: unknown): Run {
  const run = Run.revive(rules, stored);
  const level = findInPack(levels, run.level);
  if (level.text === run.level.text || run.ended) run.level = { ...run.level, number: level.number };
  else run.replaceLevel(level);
  return run;
}
