// A skin and the files that it names, as they go into a zip.
import { readFileSync, statSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { isRecord, parseSkin } from '../../src/shell/skin/files.ts';

export const ZIPPED_SKIN = 'skin/skin.json';

/** Throws if the skin or one of its files cannot be read. A `sealed` portal allows no file from another site. */
export function skinFiles(path: string, sealed = false): Record<string, Uint8Array> {
  const files: Record<string, Uint8Array> = {};
  function read(file: string): Buffer {
    if (!statSync(file, { throwIfNoEntry: false })?.isFile())
      throw new Error(`needs the file "${file}", which is not there`);
    return readFileSync(file);
  }

  /** Takes in each file that is named within `part`, and gives the part with the files' new addresses. */
  function gather(part: unknown): unknown {
    if (isRecord(part)) return Object.fromEntries(Object.entries(part).map(([key, it]) => [key, gather(it)]));
    if (typeof part !== 'string' || part.startsWith('data:')) return part;
    if (/^https?:/i.test(part)) {
      if (sealed) throw new Error(`names ${part}, and this portal blocks requests to other sites`);
      return part;
    }
    const file = resolve(dirname(path), decodeURIComponent(part.replace(/[?#].*/, '')));
    // Numbered, since files of different folders may share a name.
    const name = `${Object.keys(files).length + 1}-${basename(file).replace(/[^\w.-]/g, '_')}`;
    files[`skin/${name}`] = read(file);
    return name;
  }

  const skin = parseSkin(read(path));
  const json = JSON.stringify({ ...skin, sprites: gather(skin.sprites), sounds: gather(skin.sounds) });
  return { ...files, [ZIPPED_SKIN]: Buffer.from(json) };
}
