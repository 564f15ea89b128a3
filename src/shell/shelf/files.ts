import { MAX_PACK_LEVELS } from '../../core/limits.ts';
import { readFile } from '../../core/read-file.ts';
import type { Rules } from '../../core/rules.ts';
import type { Translate } from '../../stage/game.ts';

export interface LevelFile {
  name: string;
  text: string;
}

export interface AddedFiles {
  /** The files that were there and those that could be read, by name: `screen.2` before `screen.10`. */
  readonly files: LevelFile[];
  /** The offered files that are now among them, in the same order. */
  readonly added: LevelFile[];
  /** Errors and warnings, file by file. */
  readonly notes: string[];
}

export const byName = (a: { name: string }, b: { name: string }) =>
  a.name.localeCompare(b.name, 'en', { numeric: true });

/** Returns 0 for a stored file that no longer parses. */
function countLevels({ text }: LevelFile, rules: Rules): number {
  try {
    return rules.readPack(text).length;
  } catch {
    return 0;
  }
}

/** The name, or if another file has it, the first of `NAME (2)`, `NAME (3)` and so on that none has. */
function freeName(wanted: string, text: string, files: readonly LevelFile[]): string {
  for (let count = 1; ; count++) {
    const name = count === 1 ? wanted : `${wanted} (${count})`;
    if (!files.some((file) => file.name === name && file.text !== text)) return name;
  }
}

/** Adds files to those `kept`. None replaces another: one whose name is taken gets a number, and a note says so. */
export async function addFiles(
  kept: readonly LevelFile[],
  offered: readonly File[],
  rules: Rules,
  text: Translate,
): Promise<AddedFiles> {
  const files = [...kept];
  let count = kept.reduce((sum, file) => sum + countLevels(file, rules), 0);
  const added: LevelFile[] = [];
  const refusals: string[] = [];
  const oddities: string[] = [];
  for (const offer of offered.toSorted(byName)) {
    const { name } = offer;
    try {
      const content = await readFile(offer);
      const pack = rules.readPack(content);
      const file = { name: freeName(name, content, files), text: content };
      const known = files.find((other) => other.name === file.name);
      if (!known && count + pack.length > MAX_PACK_LEVELS) {
        refusals.push(text('shelf.full', { file: name, count: MAX_PACK_LEVELS }));
        continue;
      }
      if (!known) {
        files.push(file);
        count += pack.length;
      }
      added.push(known ?? file);
      if (file.name !== name) oddities.push(text('shelf.renamed', { file: name, name: file.name }));
      for (const detail of pack.flatMap(({ warnings = [] }) => warnings)) {
        oddities.push(text('shelf.odd', { file: name, detail }));
      }
    } catch (error) {
      refusals.push(
        text('shelf.refused', { file: name, detail: (error as Error).message.replace(/\.$/, '') }),
      );
    }
  }
  return {
    files: files.sort(byName),
    added,
    notes: [...refusals, ...oddities],
  };
}

/** Calls back with files that are dropped on `target`, which shows `invitation` while they hover. */
export function listenToDrops(
  target: HTMLElement,
  invitation: () => string,
  dropped: (files: File[]) => void,
  signal: AbortSignal,
): void {
  const leave = () => target.removeAttribute('data-drop');
  const onDrag = (event: DragEvent) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.type === 'drop') {
      leave();
      dropped([...event.dataTransfer.files]);
    } else target.setAttribute('data-drop', invitation());
  };
  for (const type of ['dragenter', 'dragover', 'drop'] as const)
    target.addEventListener(type, onDrag, { signal });
  target.addEventListener('dragleave', leave, { signal });
  signal.addEventListener('abort', leave);
}
