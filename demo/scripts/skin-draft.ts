// A skin that is being made. Its files are `data:` URLs, so that the download is one file.
import { isRecord, MOST_BYTES, parseSkin, refuse, TOO_LARGE } from '../../src/shell/skin/files.ts';
import { SPRITES } from '../../src/shell/skin/names.ts';
import { loadPicture, loadSheet } from '../../src/shell/skin/pictures.ts';
import { loadSound, SOUNDS } from '../../src/shell/skin/sounds.ts';

export type Sprite = string | { src: string; frames: number };

export interface Draft {
  name?: string;
  emoji?: string;
  /** A picture for each name, or one sheet. */
  sprites?: Partial<Record<string, Sprite>> | string;
  sounds?: Partial<Record<string, string>>;
  colours?: Partial<Record<string, string>>;
  strings?: Partial<Record<string, { diamond?: string | string[] }>>;
}

export const fetching = { base: document.baseURI, signal: new AbortController().signal };

export const picturesOf = ({ sprites }: Draft) => (isRecord(sprites) ? sprites : {});

function checkSize(file: Blob): void {
  if (file.size > MOST_BYTES) refuse(TOO_LARGE);
}

function dataUrlOf(file: Blob): Promise<string> {
  checkSize(file);
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(new Error('could not be read'));
    reader.readAsDataURL(file);
  });
}

/** Checks a file as the game would, and puts it where the `slot`, or else its name, says. */
export async function addFile(draft: Draft, file: File, slot?: string): Promise<void> {
  const name = slot ?? file.name.replace(/\.\w+$/, '').toLowerCase();
  const src = await dataUrlOf(file);
  if (!slot && file.type.startsWith('audio/')) {
    if (!SOUNDS.includes(name)) refuse(`must be named for a sound: ${SOUNDS.join(', ')}`);
    await loadSound(src, fetching);
    draft.sounds = { ...draft.sounds, [name]: src };
  } else if (name === 'sheet') {
    await loadSheet(src, fetching);
    draft.sprites = src;
  } else {
    if (!SPRITES.includes(name)) refuse('has no name of a slot, so drop it on one');
    if (typeof draft.sprites === 'string') refuse('cannot be added to a sheet. Paint it on the sheet');
    await loadPicture(src, fetching);
    draft.sprites = { ...picturesOf(draft), [name]: src };
  }
}

export async function openDraft(file: File): Promise<Draft> {
  checkSize(file);
  return parseSkin(new Uint8Array(await file.arrayBuffer()));
}

export async function fetchExample(name: string): Promise<Draft> {
  const get = (file: string) => fetch(`skins/${name}/${file}`);
  const draft = (await (await get('skin.json')).json()) as Partial<
    Record<'sprites' | 'sounds', Record<string, string>>
  >;
  const inlining = [draft.sprites, draft.sounds].flatMap((files = {}) =>
    Object.entries(files).map(
      async ([key, file]) => (files[key] = await dataUrlOf(await (await get(file)).blob())),
    ),
  );
  await Promise.all(inlining);
  return draft;
}
