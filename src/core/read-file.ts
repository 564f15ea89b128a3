import { MAX_FILE_BYTES } from './limits.ts';
import { decodeText, fileTooLarge } from './text-file.ts';

/** Reads a file that was chosen or dropped. One that is too large is refused unread. */
export async function readFile(file: Blob): Promise<string> {
  if (file.size > MAX_FILE_BYTES) throw fileTooLarge();
  return decodeText(new Uint8Array(await file.arrayBuffer()));
}
