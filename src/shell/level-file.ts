import { MAX_FILE_BYTES } from '../core/limits.ts';
import { readAtMost } from '../core/streams.ts';
import { decodeText, fileTooLarge, shorten } from '../core/text-file.ts';
import { Failure } from './failure.ts';

const TIMEOUT_MS = 20_000;

/** Fetches a level file as text, giving up early on one that is too large. */
export async function fetchLevelFile(src: string, signal: AbortSignal): Promise<string> {
  const shown = shorten(src, 80);
  const request = new AbortController();
  const abort = () => request.abort();
  const timer = setTimeout(() => request.abort(new Failure('src-timeout', shown)), TIMEOUT_MS);
  signal.addEventListener('abort', abort);
  try {
    const response = await fetch(src, { signal: request.signal });
    if (!response.ok) throw new Failure('src-status', `HTTP ${response.status} for ${shown}`);
    const bytes = await readAtMost(response.body ?? new Blob().stream(), MAX_FILE_BYTES);
    if (!bytes) throw fileTooLarge();
    return decodeText(bytes);
  } catch (error) {
    request.signal.throwIfAborted();
    throw error instanceof TypeError ? new Failure('src-unreachable', shown) : error;
  } finally {
    clearTimeout(timer);
    signal.removeEventListener('abort', abort);
    abort();
  }
}
