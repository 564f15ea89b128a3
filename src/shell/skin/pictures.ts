import { imageOf } from '../../stage/assets.ts';
import { fetchFile, isRecord, refuse, type Fetching } from './files.ts';
import { SHEET_FRAMES, SHEET_ROWS } from './names.ts';

const LONGEST_SIDE = 4096;
const MOST_FRAMES = 16;
/** The largest square of a board, on a screen of twice the density. Larger frames are shrunk to it. */
const KEPT_SIDE = 192;

/** A still, or a strip of frames from left to right. `imageOf` gives its pixels. */
export interface Picture {
  readonly frames: number;
  decode(): Promise<ImageBitmap>;
}

export type Pictures = Partial<Record<string, Picture>>;

interface Png {
  readonly blob: Blob;
  readonly width: number;
  readonly height: number;
}

/** Reads the size from the header, since a small file can unpack to gigabytes. */
async function fetchPng(address: unknown, fetching: Fetching): Promise<Png> {
  const { bytes } = await fetchFile(address, fetching);
  const header = new DataView(bytes.buffer);
  if (bytes.length < 24 || header.getUint32(0) !== 0x89504e47) refuse('is no PNG');
  const [width, height] = [header.getUint32(16), header.getUint32(20)];
  if (Math.max(width, height) > LONGEST_SIDE)
    refuse(`is ${width} × ${height} pixels, and ${LONGEST_SIDE} a side is the most`);
  return { blob: new Blob([bytes]), width, height };
}

async function cut({ blob, width, height }: Png, frames: number, top = 0): Promise<Picture> {
  const scale = Math.min(1, KEPT_SIDE / Math.max(width / frames, height));
  const decode = () =>
    createImageBitmap(blob, 0, top, width, height, {
      resizeWidth: Math.ceil((scale * width) / frames) * frames,
      resizeHeight: Math.ceil(scale * height),
      resizeQuality: 'high',
    });
  const picture = { frames, decode };
  await imageOf(picture).catch(() => refuse('is a damaged PNG'));
  return picture;
}

/** `entry` is an address, or `{ src, frames }`. Unless it says otherwise, a row of squares is a strip. */
export async function loadPicture(entry: unknown, fetching: Fetching): Promise<Picture> {
  const { src, frames: given, ...rest } = isRecord(entry) ? entry : { src: entry, frames: undefined };
  if (Object.keys(rest).length > 0) refuse('may have only src and frames');
  const png = await fetchPng(src, fetching);
  const frames = Number(given ?? (png.width % png.height ? 1 : png.width / png.height));
  if (!Number.isInteger(frames) || frames < 1 || frames > MOST_FRAMES)
    refuse(`must have 1 to ${MOST_FRAMES} frames`);
  return cut(png, frames);
}

export async function loadSheet(address: string, fetching: Fetching): Promise<Pictures> {
  const png = await fetchPng(address, fetching);
  const side = png.width / SHEET_FRAMES;
  if (side % 1 || png.height !== side * SHEET_ROWS.length)
    refuse(`must be ${SHEET_FRAMES} squares wide and ${SHEET_ROWS.length} high, as the template is`);
  const rows = SHEET_ROWS.map(
    async (name, row) => [name, await cut({ ...png, height: side }, SHEET_FRAMES, row * side)] as const,
  );
  return Object.fromEntries(await Promise.all(rows));
}
