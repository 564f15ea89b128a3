import { zlibSync } from 'fflate';
import * as v from 'valibot';
import { fromBase64, readAtMost } from '../core/bytes.ts';
import { MOST_LEVELS } from './budget.ts';
import { ReplayError } from './error.ts';
import { Recording } from './recording.ts';

/*
 * A code is its format's number, then a zlib stream in URL-safe Base64. The stream has a checksum, and
 * holds a JSON array: the fields below, then the text and the moves of each level.
 */

const FORMAT = 1;
const FIELDS = ['mode', 'seed', 'difficulty', 'moveLimit', 'firstLevel', 'generator', 'assisted'] as const;
const MOST_UNPACKED_BYTES = 1024 * 1024;
/** Longer than any code that unpacks within the limit, with room for line breaks. */
const MOST_CHARACTERS = 1.5 * MOST_UNPACKED_BYTES;

// A code ends at the first character that cannot be in one, such as the full stop or bracket that mail adds.
const CODE = String.raw`(\d{1,3})-([\w-]+)`;
const IN_LINK = new RegExp(`[#?&](?:maze-dig-replay(?:-\\d+)?|replay)=${CODE}`);
const ALONE = new RegExp(`^\\W*${CODE}`);

export function encodeRecording(recording: Recording): string {
  const levels = recording.levels.flatMap(({ text, moves }) => [text, moves]);
  return `${FORMAT}-${pack([...FIELDS.map((field) => recording[field]), ...levels])}`;
}

/** JSON, compressed, in URL-safe Base64. */
export function pack(value: unknown): string {
  const bytes = new TextEncoder().encode(JSON.stringify(value));
  if (bytes.length > MOST_UNPACKED_BYTES) throw new ReplayError('too-large');
  const packed = Array.from(zlibSync(bytes, { level: 9 }), (byte) => String.fromCharCode(byte)).join('');
  return btoa(packed).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** Takes a code, or a link that holds one. Rejects with a `ReplayError`. */
export async function decodeRecording(given: string): Promise<Recording> {
  if (given.length > MOST_CHARACTERS) throw new ReplayError('too-large');
  // Mail programs break long lines.
  const text = given.replace(/\s/g, '');
  const [, format, body] = IN_LINK.exec(text) ?? ALONE.exec(text) ?? [];
  if (Number(format) > FORMAT) throw new ReplayError('newer');
  if (Number(format) !== FORMAT || !body) throw new ReplayError('damaged');
  try {
    return parseFields(await unpack(body));
  } catch (error) {
    throw error instanceof ReplayError ? error : new ReplayError('damaged');
  }
}

export async function unpack(body: string): Promise<unknown> {
  const packed = fromBase64(body.replaceAll('-', '+').replaceAll('_', '/'));
  // `DecompressionStream` verifies the checksum, and can be stopped at the size limit.
  const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream('deflate'));
  const bytes = await readAtMost(stream, MOST_UNPACKED_BYTES);
  if (!bytes) throw new ReplayError('too-large');
  return JSON.parse(new TextDecoder().decode(bytes));
}

function parseFields(unpacked: unknown): Recording {
  if (!Array.isArray(unpacked)) throw new ReplayError('damaged');
  const values: unknown[] = unpacked;
  if (values.length > FIELDS.length + 2 * MOST_LEVELS)
    throw new ReplayError('too-large', `the run has more than ${MOST_LEVELS} levels`);
  const levels = [];
  for (let at: number = FIELDS.length; at < values.length; at += 2)
    levels.push({ text: values[at], moves: values[at + 1] });
  const fields = Object.fromEntries(FIELDS.map((field, at) => [field, values[at]]));
  return v.parse(Recording, { ...fields, levels }, { abortEarly: true });
}
