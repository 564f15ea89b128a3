// A site's own dailies: a level file whose levels have a `date`. The element, `verify` and the command line share this.
import type { LevelText, Rules } from './rules.ts';

/** Unlike a pack, the file may be blank, as it is before the first day is chosen. */
export function readDatedLevels(rules: Rules, file: string, moveLimit?: number | null): LevelText[] {
  return file.trim() ? rules.readPack(file, moveLimit) : [];
}

/** The level that replaces a day's generated maze. Of several, it is the first. */
export const levelOn = (levels: readonly LevelText[], date: string): LevelText | undefined =>
  levels.find((level) => level.date === date);

/** Why a daily never plays the level at this index, if that is so. */
export function whyUnplayed(levels: readonly Pick<LevelText, 'date'>[], index: number): string | undefined {
  const { date } = levels[index]!;
  if (date === undefined) return 'it has no date, so a daily never plays it';
  const first = levels.findIndex((level) => level.date === date);
  return first < index ? `level ${first + 1} has the date ${date} too, and is played instead` : undefined;
}
