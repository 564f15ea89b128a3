import { MAX_FILE_BYTES } from './limits.ts';
import { fileTooLarge } from './text-file.ts';

/** The encoding that a file declares by its first two bytes. */
const BYTE_ORDER_MARKS: Readonly<Record<string, string>> = { '255,254': 'utf-16le', '254,255': 'utf-16be' };

/** Reads UTF-8, and UTF-16 with a byte order mark. Undefined if the bytes are neither. */
export function decodeUnicode(bytes: Uint8Array): string | undefined {
  const declared = BYTE_ORDER_MARKS[bytes.subarray(0, 2).join()];
  try {
    return new TextDecoder(declared ?? 'utf-8', { fatal: !declared }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** Reads those, and Notepad's "ANSI". Only the last needs the detector. */
export async function decodeText(bytes: Uint8Array): Promise<string> {
  if (bytes.length > MAX_FILE_BYTES) throw fileTooLarge();
  const text = decodeUnicode(bytes);
  if (text !== undefined) return text;
  const { detectEncoding } = await import('./encoding/detect.ts');
  // `stream` avoids a fast path in some versions of Node that decodes Windows-1252 as Latin-1.
  return new TextDecoder(detectEncoding(bytes)).decode(bytes, { stream: true });
}

/** Reads a file that was chosen or dropped. One that is too large is refused unread. */
export async function readFile(file: Blob): Promise<string> {
  if (file.size > MAX_FILE_BYTES) throw fileTooLarge();
  return decodeText(new Uint8Array(await file.arrayBuffer()));
}
