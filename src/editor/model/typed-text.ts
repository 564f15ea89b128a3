import { LevelError } from '../../core/level-error.ts';
import { MAX_PACK_LEVELS } from '../../core/limits.ts';
import { SEPARATOR } from '../../core/pack.ts';
import type { EditableLevel, EditorMode } from '../../stage/editor-mode.ts';

/** Some text, and the range of levels in the file that it replaces. */
export interface Passage {
  readonly text: string;
  readonly first: number;
  readonly count: number;
}

/** Text as the author typed it. It is shown instead of the formatted levels until they are changed another way. */
export interface TypedText extends Passage {
  readonly error?: LevelError;
  /** Whether rewriting it from its levels would lose something, such as a comment or a mistake. */
  readonly holdsMore: boolean;
}

/** Whether `typed` has any character more often than `written`, whatever the order, spacing and case. */
function hasSpareCharacters(typed: string, written: string): boolean {
  const spare = new Map<string, number>();
  const tally = (text: string, by: number) => {
    for (const each of text.toLowerCase().replace(/\s/g, '')) spare.set(each, (spare.get(each) ?? 0) + by);
  };
  tally(typed, 1);
  tally(written, -1);
  return [...spare.values()].some((count) => count > 0);
}

/** Puts the passage's levels into the file. If it has a mistake, the last good levels stay. */
export function readPassage(
  mode: EditorMode,
  levels: readonly EditableLevel[],
  { text, first, count }: Passage,
): { levels: readonly EditableLevel[]; typed: TypedText } {
  try {
    const read = mode.read(text);
    if (levels.length - count + read.length > MAX_PACK_LEVELS) {
      throw new LevelError('too-many-levels', 1, 1, `a file holds at most ${MAX_PACK_LEVELS} levels`);
    }
    const holdsMore = hasSpareCharacters(text, mode.write(read));
    return {
      levels: levels.toSpliced(first, count, ...read),
      typed: { text, first, count: read.length, holdsMore },
    };
  } catch (error) {
    if (!(error instanceof LevelError)) throw error;
    return { levels, typed: { text, first, count, error, holdsMore: true } };
  }
}

const PAR_LINE = /^(\s*["']?par["']?\s*[:=]\s*)[^#]*?(\s*#.*)?$/i;

/** The typed text, with the pars that its levels have now. Where a level has none, only a comment is left of the line. */
export function withParsOf(levels: readonly EditableLevel[], { text, first, error }: TypedText): string {
  if (error) return text;
  let [index, hasBegun] = [first, false];
  return text.replace(/^.+$/gm, (line) => {
    if (SEPARATOR.test(line.trimEnd())) [index, hasBegun] = [index + Number(hasBegun), false];
    else hasBegun ||= /^\s*[^\s#]|@/.test(line);
    const [, key, comment = ''] = PAR_LINE.exec(line) ?? [];
    const par = levels[index]?.par;
    if (key === undefined) return line;
    return par ? `${key}${par}${comment}` : comment.trim();
  });
}

/** The whole file, with the typed text in it word for word, but for its pars, if that holds more than its levels. */
export function fileAsTyped(mode: EditorMode, levels: readonly EditableLevel[], typed?: TypedText): string {
  const plain = mode.write(levels);
  if (!typed?.holdsMore) return plain;
  const { first, count, error } = typed;
  const text = withParsOf(levels, typed);
  const write = (others: readonly EditableLevel[]) => (others.length > 0 ? [mode.write(others)] : []);
  const passage = text.endsWith('\n') ? text : `${text}\n`;
  const file = [...write(levels.slice(0, first)), passage, ...write(levels.slice(first + count))].join(
    '---\n',
  );
  if (error) return file;
  // Check the round trip: a short classic screen parses alone, but in a pack it would run into the next one.
  const reread = readPassage(mode, [], { text: file, first: 0, count: 0 });
  const withoutPars = (all: readonly EditableLevel[]) =>
    mode.write(all.map((level) => ({ ...level, par: undefined })));
  return withoutPars(reread.levels) === withoutPars(levels) ? file : plain;
}
