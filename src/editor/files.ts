import { MAX_FILE_BYTES } from '../core/limits.ts';
import { download } from '../shell/export-text.ts';
import { fileAsTyped } from './model/typed-text.ts';
import type { Workbench } from './workbench.ts';

/** Why the game would refuse the file, if it would. */
export function obstacleIn({ mode, draft, file }: Workbench): string | undefined {
  const { levels } = draft.version;
  for (const [index, level] of levels.entries()) {
    const lacks = mode.lacks(level).join(' and ');
    if (lacks) return `${levels.length > 1 ? `Level ${index + 1}` : 'The level'} still needs ${lacks}.`;
  }
  return new Blob([file]).size > MAX_FILE_BYTES ? 'The pack is past 1 MB: remove some levels.' : undefined;
}

export function chooseFile(bench: Workbench): void {
  const picker = Object.assign(document.createElement('input'), { type: 'file', hidden: true });
  picker.addEventListener('change', () => {
    if (picker.files?.[0]) void bench.openFile(picker.files[0]);
  });
  // Safari may forget an input that is not in the document, and never say what was chosen.
  document.querySelector('body > [type=file]')?.remove();
  document.body.append(picker);
  picker.click();
}

export function saveFile(bench: Workbench): void {
  const { mode, modeName, levels, textError } = bench;
  const { typed } = bench.draft.version;
  const words = levels[0]!.title?.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [modeName];
  const title = `${words.slice(0, 8).join('-')}${levels.length > 1 ? '-pack' : ''}`;
  // Give text with an error another name, so that it does not overwrite a good file.
  const name = (textError ? `${modeName}-to-mend` : title) + mode.extension;
  bench.endEntry();
  // Text with comments is saved word for word, and so without the solver's par.
  const asTyped = typed?.holdsMore
    ? bench.draft.version.levels.slice(typed.first, typed.first + typed.count)
    : [];
  download(name, fileAsTyped(mode, levels.toSpliced(typed?.first ?? 0, asTyped.length, ...asTyped), typed));
  if (textError) bench.tell(`${name} holds the text as typed. It cannot be played with its mistake.`, true);
  else bench.tell(`Saved as ${name}. ${obstacleIn(bench) ?? ''}`);
}
