import { whyUnplayed } from '../core/dated-levels.ts';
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

/** The first reason that a file with dates has a level that its daily would never play. */
function datingFault({ draft: { version } }: Workbench): string | undefined {
  const { levels } = version;
  const index = levels.some(({ date }) => date) ? levels.findIndex((_, at) => whyUnplayed(levels, at)) : -1;
  return index < 0 ? undefined : `Level ${index + 1}: ${whyUnplayed(levels, index)!}.`;
}

const waiting = new WeakSet<Workbench>();

/** Waits for the pars that are missing, unless it is asked again meanwhile. */
export async function saveFile(bench: Workbench): Promise<void> {
  if (waiting.delete(bench)) bench.stopSettling();
  else if (bench.unsettled) {
    waiting.add(bench);
    await bench.settlePars('Save again to go without.');
    if (!waiting.delete(bench)) return;
  }
  writeFile(bench);
}

function writeFile(bench: Workbench): void {
  const { mode, modeName, levels, textError } = bench;
  const { typed } = bench.draft.version;
  const words = levels[0]!.title?.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [modeName];
  const title = `${words.slice(0, 8).join('-')}${levels.length > 1 ? '-pack' : ''}`;
  // Give text with an error another name, so that it does not overwrite a good file.
  const name = (textError ? `${modeName}-to-mend` : title) + mode.extension;
  bench.endEntry();
  download(name, fileAsTyped(mode, levels, typed));
  if (textError) bench.tell(`${name} holds the text as typed. It cannot be played with its mistake.`, true);
  else bench.tell(`Saved as ${name}. ${obstacleIn(bench) ?? datingFault(bench) ?? ''}`);
}
