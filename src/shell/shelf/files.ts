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
  /** The newly added files, in the same order. */
  readonly added: LevelFile[];
  /** Errors and warnings, file by file. */
  readonly notes: string[];
}

const byName = (a: { name: string }, b: { name: string }) =>
  a.name.localeCompare(b.name, 'en', { numeric: true });

/** Returns 0 for a stored file that no longer parses. */
function countLevels({ text }: LevelFile, rules: Rules): number {
  try {
    return rules.readPack(text).length;
  } catch {
    return 0;
  }
}

/** Adds files to those `kept`. One replaces an earlier one of its name, but only if it can be read. */
export async function addFiles(
  kept: readonly LevelFile[],
  offered: readonly File[],
  rules: Rules,
  text: Translate,
): Promise<AddedFiles> {
  const files = new Map(kept.map((file) => [file.name, { file, count: countLevels(file, rules) }]));
  const added: LevelFile[] = [];
  const refusals: string[] = [];
  const oddities: string[] = [];
  for (const offer of offered.toSorted(byName)) {
    const { name } = offer;
    try {
      const file = { name, text: await readFile(offer) };
      const pack = rules.readPack(file.text);
      const others = [...files].reduce((sum, [other, { count }]) => sum + (other === name ? 0 : count), 0);
      if (others + pack.length > MAX_PACK_LEVELS) {
        refusals.push(text('shelf.full', { file: name, count: MAX_PACK_LEVELS }));
        continue;
      }
      files.set(name, { file, count: pack.length });
      added.push(file);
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
    files: Array.from(files.values(), ({ file }) => file).sort(byName),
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
