#!/usr/bin/env node
import { parseArgs, type ParseArgsConfig } from 'node:util';
import { version } from '../../package.json';
import { LevelError } from '../core/level-error.ts';
import { check } from './check.ts';
import type { Command } from './command.ts';
import { generate } from './generate.ts';
import { solve } from './solve.ts';
import { EXIT, Misuse, printable, printableJson, Progress, type Outcome } from './terminal.ts';
import { verify } from './verify.ts';

const COMMANDS = new Map(Object.entries({ generate, solve, check, verify }));

const table = (rows: (readonly [string, string])[]) =>
  rows.map(([name, meaning]) => `  ${name.padEnd(20)}${meaning}`);

function overview(): string {
  return [
    'Usage: maze-dig COMMAND [OPTIONS]',
    '',
    ...table([...COMMANDS].map(([name, { summary }]) => [name, summary])),
    '',
    'A command with no file, or with -, reads standard input. See maze-dig COMMAND --help.',
  ].join('\n');
}

function helpFor(name: string, { summary, operands, options, note, exits }: Command): string {
  return [
    `Usage: maze-dig ${name} [OPTIONS] ${operands}`.trimEnd(),
    '',
    `${summary}.`,
    '',
    ...table([
      ...Object.entries(options).map(
        ([option, [value, meaning]]) => [`--${option} ${value}`, meaning] as const,
      ),
      ['--json', 'print the result, or the error, as JSON'],
    ]),
    '',
    ...(note ? [note, ''] : []),
    `Exit codes: ${exits}; 2 bad arguments or input.`,
  ].join('\n');
}

async function run([name, ...args]: string[], progress: Progress): Promise<Outcome> {
  const plain = (text: string): Outcome => ({ exit: EXIT.yes, json: text, text });
  if (name === '--help' || name === '-h' || name === 'help') {
    const [topic = ''] = args;
    const command = COMMANDS.get(topic);
    return plain(command ? helpFor(topic, command) : overview());
  }
  if (name === '--version' || name === '-v') return plain(version);
  const command = COMMANDS.get(name ?? '');
  if (!name || !command) {
    const problem = !name || name.startsWith('-') ? 'name a command first' : `"${name}" is no command`;
    throw new Misuse(`${problem}\n\n${overview()}`);
  }

  const options: ParseArgsConfig['options'] = {
    json: { type: 'boolean' },
    help: { type: 'boolean', short: 'h' },
  };
  for (const option of Object.keys(command.options)) options[option] = { type: 'string' };
  let parsed;
  try {
    parsed = parseArgs({ args, options, allowPositionals: true });
  } catch (error) {
    const { message } = error as Error;
    const dashed = /^Option '(.+?)' argument is ambiguous/.exec(message)?.[1];
    const problem = dashed
      ? `${dashed} needs a value; write one that starts with a dash as ${dashed}=-1`
      : message.split('. ')[0]!;
    throw new Misuse(`${problem}. See maze-dig ${name} --help.`);
  }
  if (parsed.values.help) return plain(helpFor(name, command));
  return command.run({
    options: parsed.values as Record<string, string>,
    operands: parsed.positionals,
    progress,
  });
}

const args = process.argv.slice(2);
const wantsJson = args.includes('--json');
const progress = new Progress();

// A reader that has seen enough, such as `head`, is no error.
process.stdout.on('error', ({ code }: NodeJS.ErrnoException) =>
  process.exit(code === 'EPIPE' ? EXIT.yes : EXIT.misuse),
);

try {
  const { exit, json, text } = await run(args, progress).finally(() => progress.end());
  console.log(wantsJson ? printableJson(json) : printable(text));
  process.exitCode = exit;
} catch (error) {
  const { code = 'usage', message } = error as Error & { code?: string };
  const place = error instanceof LevelError && { line: error.line, column: error.column };
  if (wantsJson) console.log(printableJson({ error: { code, ...place, message } }));
  console.error(printable(`maze-dig: ${message}`));
  process.exitCode = code === 'mismatch' ? EXIT.no : EXIT.misuse;
}
