import { createReadStream } from 'node:fs';
import { Readable } from 'node:stream';
import { createLogUpdate } from 'log-update';
import { decodeText } from '../core/read-file.ts';
import { readAtMost } from '../core/bytes.ts';

export const EXIT = { yes: 0, no: 1, misuse: 2, unknown: 3 } as const;
export type ExitCode = (typeof EXIT)[keyof typeof EXIT];

/** The command was given something that it cannot work with. */
export class Misuse extends Error {
  constructor(
    message: string,
    readonly code = 'usage',
  ) {
    super(message);
  }
}

/** A command's result: its exit code, its `--json` output and its plain text output. */
export interface Outcome {
  readonly exit: ExitCode;
  readonly json: unknown;
  readonly text: string;
}

const FILE_PROBLEMS: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder; name the files in it',
  EACCES: 'permission is denied',
};

export const nameOf = (file: string): string =>
  file === '-' ? 'standard input' : file.replaceAll('\n', '\ufffd');

/** The text of a file, or of standard input for `-`. Undefined if it has more than `mostBytes`. */
export async function readText(file: string, mostBytes: number): Promise<string | undefined> {
  if (file === '-' && process.stdin.isTTY) throw new Misuse('name a file, or pipe one in');
  try {
    const stream = Readable.toWeb(file === '-' ? process.stdin : createReadStream(file));
    const bytes = await readAtMost(stream as ReadableStream<Uint8Array>, mostBytes);
    return bytes && (await decodeText(bytes));
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new Misuse(`cannot read ${nameOf(file)}: ${FILE_PROBLEMS[code] ?? message}`, 'unreadable');
  }
}

/** Characters that can control a terminal, or reorder or break a line. A plain line feed is allowed. */
const CONTROLS = /(?!\n)[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu;

/** Keeps untrusted text, such as a title or a seed, from sending escape sequences to the terminal. */
export const printable = (text: string): string => text.replace(CONTROLS, '\ufffd');

/** The same for JSON, which still parses to the same value. `JSON.stringify` escapes only controls below U+0020. */
export const printableJson = (value: unknown): string =>
  JSON.stringify(value, null, 2).replace(
    CONTROLS,
    (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

const QUIET_MS = 1000;

/** Reports progress on standard error, at most once a second, so a short run prints nothing. */
export class Progress {
  #lastMs = performance.now();
  /** A terminal gets one line that is updated in place. A log gets a new line each time. */
  readonly #liveLine = process.stderr.isTTY
    ? createLogUpdate(process.stderr, { showCursor: true })
    : undefined;

  report(doing: string, done: number, total: number): void {
    if (performance.now() - this.#lastMs < QUIET_MS) return;
    this.#lastMs = performance.now();
    (this.#liveLine ?? console.error)(printable(`${doing} ${done + 1} of ${total}`));
  }

  end(): void {
    this.#liveLine?.clear();
  }
}
