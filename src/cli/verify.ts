import { existsSync } from 'node:fs';
import { MAX_FILE_BYTES } from '../core/limits.ts';
import { ReplayError, verify as verifyCode, type Origin, type Verified } from '../replay/verify.ts';
import { soleOperand, type Command } from './command.ts';
import { EXIT, readText, type ExitCode } from './terminal.ts';

const ORIGINS: Readonly<Record<Origin, readonly [ExitCode, string]>> = {
  seed: [EXIT.yes, 'genuine: they are those of the seed and settings'],
  file: [EXIT.yes, "from a file: compare --json's levels with your own"],
  altered: [EXIT.no, 'ALTERED: they are not those of the seed and settings'],
  'other-generator': [EXIT.unknown, 'unchecked: another version of the generator made them'],
};

function describe({ mode, seed, level, status, cause, score, assisted, origin, claim }: Verified): string {
  const settings = `${claim.difficulty}, move limit ${claim.moveLimit ?? 'fitted'}, generator ${claim.generator}`;
  return [
    `Score:    ${score}`,
    `Ended:    ${status}${cause ? ` (${cause})` : ''} on level ${level}, from level ${claim.firstLevel}`,
    `Game:     ${mode}${seed === null ? '' : `, seed ${JSON.stringify(seed)}, ${settings}`}`,
    `Levels:   ${ORIGINS[origin][1]}`,
    `Assisted: ${assisted ? 'yes' : "no, by the code's own word"}`,
  ].join('\n');
}

export const verify: Command = {
  summary: 'Recompute the result of a run from its replay code',
  operands: '[CODE | LINK | FILE]',
  options: {},
  exits: '0 the run holds, 1 its levels were altered, 3 they cannot be checked',

  async run(call) {
    const given = soleOperand(call);
    const isFile = given === '-' || existsSync(given) || !/^\s*\d+-|replay(-\d+)?=/.test(given);
    const code = isFile ? await readText(given, MAX_FILE_BYTES) : given;
    if (code === undefined) throw new ReplayError('too-large');
    const verified = await verifyCode(code, {
      onProgress: (done, total) => call.progress.report('Checking level', done, total),
    });
    return { exit: ORIGINS[verified.origin][0], json: verified, text: describe(verified) };
  },
};
