import { boardOf } from '../../core/pack.ts';
import type { LevelText, Rules } from '../../core/rules.ts';
import { fingerprint } from '../ids.ts';
import type { Profile } from './profile.ts';
import type { RecordOf } from './records.ts';

/** Identifies a level, whatever its title, tip or par. */
export const boardMark = (text: string): string => fingerprint(boardOf(text));

/** Identifies a level, whatever its move limit too. */
export const layoutMark = (rules: Rules, text: string): string =>
  boardMark(rules.readPack(text, null)[0]!.text);

export interface PackFile {
  readonly mode: string;
  /** Its address or, if it is inline, its text. */
  readonly source: string;
  /** The address of the file, or of the page that holds it, without a query. */
  readonly path: string;
  readonly levels: readonly LevelText[];
  /** The `layoutMark` of each level. */
  readonly layouts: string[];
}

/**
 * Finds the name that a level file's saves and scores are stored under. That is its first `source`, and it stays
 * the same when the file moves, gains a `?v=2`, is re-indented or has levels added. A file whose levels are all
 * new is another pack. Call `remember` once something is stored under the name.
 */
export function recognisePack(profile: Profile, file: PackFile, hasSaves: (name: string) => boolean) {
  const { layouts } = file;
  const [source, path] = [fingerprint(file.source), fingerprint(file.path)];
  const levels = file.levels.map(({ text }) => boardMark(text));
  const marks = new Set([...levels, ...layouts]);
  const known = profile.all('pack', `${file.mode}:`).map(([, pack]) => pack);
  const keptOf = (pack: RecordOf<'pack'>) =>
    (pack.layouts ?? pack.levels).filter((mark) => marks.has(mark)).length;
  // Without `layouts`, new levels cannot be told from new move limits.
  const related = known
    .filter((pack) => !pack.layouts || keptOf(pack) > 0)
    .sort((a, b) => keptOf(b) - keptOf(a));
  const isTaken = known.some((pack) => pack.name === file.source);
  const match = () =>
    related.find((pack) => pack.source === source || pack.name === file.source) ??
    related.find((pack) => String(pack.levels) === String(levels)) ??
    // A query can also name another pack altogether, as in `levels.php?id=2`.
    related.find((pack) => pack.path === path && keptOf(pack) * 2 > pack.levels.length);
  const fresh = isTaken ? `${file.source} ${fingerprint(layouts)}` : file.source;
  const name = !isTaken && hasSaves(file.source) ? file.source : (match()?.name ?? fresh);
  let remembered = false;
  const remember = () => {
    if (!remembered)
      profile.choose(
        'pack',
        `${file.mode}:${fingerprint(name)}`,
        { name, source, path, levels, layouts },
        true,
      );
    remembered = true;
  };
  return { name, remember };
}
