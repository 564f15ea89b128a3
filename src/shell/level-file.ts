import { MAX_FILE_BYTES, shorten } from '../core/limits.ts';
import { decodeText } from '../core/read-file.ts';
import { readAtMost } from '../core/bytes.ts';
import { fileTooLarge } from '../core/text-file.ts';
import { Failure, modeUnavailable } from './failure.ts';
import { TIMEOUT_MS } from './files.ts';

export async function fetchLevelFile(
  src: string,
  signal: AbortSignal,
  cache?: RequestCache,
): Promise<string> {
  return decodeText(await fetchLevelBytes(src, signal, cache)).catch(modeUnavailable);
}

/** Fetches a level file, giving up early on one that is too large. */
export async function fetchLevelBytes(
  src: string,
  signal: AbortSignal,
  cache?: RequestCache,
): Promise<Uint8Array> {
  const shown = shorten(src, 80);
  const timeout = AbortSignal.timeout(TIMEOUT_MS);
  try {
    const response = await fetch(src, { cache, signal: AbortSignal.any([signal, timeout]) });
    if (!response.ok) throw new Failure('src-status', `HTTP ${response.status} for ${shown}`);
    const bytes = await readAtMost(response.body ?? new Blob().stream(), MAX_FILE_BYTES);
    if (!bytes) throw fileTooLarge();
    return bytes;
  } catch (error) {
    signal.throwIfAborted();
    if (timeout.aborted) throw new Failure('src-timeout', shown);
    throw error instanceof TypeError ? new Failure('src-unreachable', shown) : error;
  }
}
