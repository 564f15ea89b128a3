// Fetches a skin's files. An error's message goes on from the name of the part, as in "sprites.bomb is no PNG".
import { readAtMost } from '../../core/bytes.ts';
import { decodeUnicode } from '../../core/read-file.ts';
import { bytesOf } from '../../stage/assets.ts';

export const MOST_BYTES = 4 * 2 ** 20;
export const TOO_LARGE = 'is larger than 4 MB';
export const NO_OBJECT = 'must be an object, in { }';

/** Where a skin's files are, and when to stop waiting for them. */
export interface Fetching {
  readonly base: string;
  readonly signal: AbortSignal;
}

export function refuse(reason: string): never {
  throw new Error(reason);
}

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  value instanceof Object && !Array.isArray(value);

export function parseSkin(bytes: Uint8Array): Record<string, unknown> {
  const text = decodeUnicode(bytes) ?? refuse('must be saved as UTF-8');
  let skin: unknown;
  try {
    skin = JSON.parse(text);
  } catch (error) {
    refuse(`is no JSON: ${(error as Error).message}`);
  }
  return isRecord(skin) ? skin : refuse(NO_OBJECT);
}

async function download(url: URL, signal: AbortSignal) {
  const response = await fetch(url, { signal });
  if (!response.ok) refuse(`could not be fetched: HTTP ${response.status}`);
  return { bytes: await readAtMost(response.body ?? new Blob().stream(), MOST_BYTES), url: response.url };
}

/** Also gives what the file's own links are relative to: its address after any redirects, if it is on the web. */
export async function fetchFile(address: unknown, { base, signal }: Fetching) {
  if (typeof address !== 'string' || !address) refuse('must be the address of a file');
  // A page's security policy may forbid fetching a `data:` URL.
  const isInline = /^data:[^,]*;base64,/.test(address);
  try {
    const { bytes, url } = isInline
      ? { bytes: bytesOf(address), url: '' }
      : await download(new URL(address, base), signal);
    if (!bytes || bytes.length > MOST_BYTES) refuse(TOO_LARGE);
    return { bytes: bytes.slice(), url: url.startsWith('http') ? url : base };
  } catch (error) {
    if (signal.aborted) refuse('took too long to arrive');
    if (error instanceof DOMException) refuse('is damaged base64');
    if (!(error instanceof TypeError)) throw error;
    refuse("could not be fetched. Check the address, its server's CORS and this page's connect-src");
  }
}
