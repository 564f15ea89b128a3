import * as v from 'valibot';
import { boardOf } from '../../core/pack.ts';
import type { LevelText } from '../../core/rules.ts';
import { fingerprint } from '../ids.ts';
import type { Store } from './store.ts';

/** Every field but `name` holds fingerprints. */
const KnownPack = v.object({
  name: v.string(),
  source: v.string(),
  path: v.string(),
  levels: v.array(v.string()),
});

export interface PackFile {
  readonly mode: string;
  /** Its address or, if it is inline, its text. */
  readonly source: string;
  /** The address of the file, or of the page that holds it, without a query. */
  readonly path: string;
  readonly levels: readonly LevelText[];
}

/**
 * Finds the name that a level file's saves and scores are stored under. That is its first `source`, and it stays
 * the same when the file moves, gains a `?v=2`, is re-indented or has levels added.
 * Call `remember` once something is stored under the name.
 */
export function recognisePack(store: Store, file: PackFile, hasSaves: (name: string) => boolean) {
  const prefix = `pack:${file.mode}:`;
  const [source, path] = [fingerprint(file.source), fingerprint(file.path)];
  const levels = file.levels.map(({ text }) => fingerprint(boardOf(text)));
  const known = store.readAll(prefix, KnownPack).map(([, pack]) => pack);
  const hasMostOf = (theirs: string[]) =>
    theirs.filter((level) => levels.includes(level)).length * 2 > theirs.length;
  const match = () =>
    known.find((pack) => pack.source === source) ??
    known.find((pack) => String(pack.levels) === String(levels)) ??
    // A query can also name another pack altogether, as in `levels.php?id=2`.
    known.find((pack) => pack.path === path && hasMostOf(pack.levels));
  const name = (hasSaves(file.source) ? undefined : match()?.name) ?? file.source;
  let remembered = false;
  const remember = () => {
    remembered ||= store.replace(prefix + fingerprint(name), KnownPack, { name, source, path, levels });
  };
  return { name, remember };
}
