#!/usr/bin/env node
import { Command as Program, Option } from 'commander';
import { version } from '../../package.json';
import { LevelError } from '../core/level-error.ts';
import { check } from './check.ts';
import type { Call } from './command.ts';
import { generate } from './generate.ts';
import { solve } from './solve.ts';
import { EXIT, Misuse, printable, printableJson, Progress, type Outcome } from './terminal.ts';
import { verify } from './verify.ts';

const COMMANDS = Object.entries({ generate, solve, check, verify });

const args = process.argv.slice(2);
const wantsJson = args.includes('--json');
const progress = new Progress();

function print({ exit, json, text }: Outcome): void {
  console.log(wantsJson ? printableJson(json) : printable(text));
  process.exitCode = exit;
}

const program = new Program('maze-dig')
  .usage('COMMAND [OPTIONS]')
  .version(version, '-v, --version', 'print the version')
  .helpOption('-h, --help', 'print this help')
  .helpCommand('help [COMMAND]', "print a command's help")
  .addHelpText(
    'after',
    '\nA command with no file, or with -, reads standard input. See maze-dig COMMAND --help.',
  )
  .configureHelp({
    subcommandTerm: (command) => command.name(),
    optionTerm: ({ flags }) => flags.replace(/[<>]/g, ''),
  })
  .enablePositionalOptions()
  .showSuggestionAfterError(false)
  // Errors are thrown, and printed below: with --json, as JSON too.
  .configureOutput({ writeErr: () => undefined })
  .exitOverride(({ exitCode }) => {
    if (exitCode === 0) return;
    const [name = '-'] = args;
    const problem = name.startsWith('-') ? 'name a command first' : `"${name}" is no command`;
    throw new Misuse(`${problem}\n\n${program.helpInformation().trimEnd()}`);
  });

for (const [name, command] of COMMANDS) {
  const misuse = (problem: string) => new Misuse(`${problem}. See maze-dig ${name} --help.`);
  const { summary, operands, note, exits } = command;
  const parser = program
    .command(name)
    .summary(summary)
    .description(`${summary}.`)
    .usage(`[OPTIONS] ${operands}`.trimEnd())
    .argument('[operands...]')
    .addHelpText('after', `\n${note ? `${note}\n\n` : ''}Exit codes: ${exits}; 2 bad arguments or input.`)
    .exitOverride(({ exitCode, message }) => {
      if (exitCode !== 0)
        throw misuse(message.replace(/^error: (.)/, (_, first: string) => first.toUpperCase()));
    });

  const options = Object.entries(command.options).map(([key, [placeholder, meaning]]) =>
    placeholder === null
      ? new Option(`--${key}`, meaning).preset('on')
      : new Option(`--${key} <${placeholder}>`, meaning).argParser((value) => {
          // Otherwise `--seed --json` would take the next flag for the seed.
          if (/^-./.test(value) && !args.includes(`--${key}=${value}`))
            throw misuse(`--${key} needs a value; write one that starts with a dash as --${key}=-1`);
          return value;
        }),
  );
  for (const option of options) parser.addOption(option);

  parser.option('--json', 'print the result, or the error, as JSON').action(async () => {
    const given = parser.opts<Call['options']>();
    const values = Object.fromEntries(
      options.map((option) => [option.name(), given[option.attributeName()]]),
    );
    print(
      await command.run({ options: values, operands: parser.args, progress }).finally(() => progress.end()),
    );
  });
}

// A closed pipe, as after `| head`, is not an error.
process.stdout.on('error', ({ code }: NodeJS.ErrnoException) =>
  process.exit(code === 'EPIPE' ? EXIT.yes : EXIT.misuse),
);

try {
  await program.parseAsync(args, { from: 'user' });
} catch (error) {
  const { code = 'usage', message } = error as Error & { code?: string };
  const place = error instanceof LevelError && { line: error.line, column: error.column };
  if (wantsJson) console.log(printableJson({ error: { code, ...place, message } }));
  console.error(printable(`maze-dig: ${message}`));
  process.exitCode = code === 'mismatch' ? EXIT.no : EXIT.misuse;
}
