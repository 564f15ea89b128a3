import { existsSync } from 'node:fs';
import { MAX_FILE_BYTES } from '../core/limits.ts';
import { TICKS_A_SECOND } from '../core/tick-rules.ts';
import { ReplayError, verify as verifyCode, type Origin, type Verified } from '../replay/verify.ts';
import { soleOperand, type Command } from './command.ts';
import { EXIT, readText, type ExitCode } from './terminal.ts';

const ORIGINS: Readonly<Record<Origin, readonly [ExitCode, string]>> = {
  seed: [EXIT.yes, 'genuine: they are those of the seed and settings'],
  file: [EXIT.yes, "from a file: compare --json's levels with your own"],
  altered: [EXIT.no, 'ALTERED: they are not those of the seed and settings'],
  'other-generator': [EXIT.unknown, 'unchecked: another version of the generator made them'],
};

/** A real-time run has options and a length, where a turn-based one has a move limit and may have had help. */
function describe(verified: Verified): string {
  const { mode, seed, level, status, cause, score, assisted, ticks, origin, claim } = verified;
  const terms = claim.options?.map((name) => `option ${name}`) ?? [
    `move limit ${claim.moveLimit ?? 'fitted'}`,
  ];
  const settings = [
    `seed ${JSON.stringify(seed)}`,
    claim.difficulty,
    ...terms,
    `generator ${claim.generator}`,
  ];
  const ending = status === 'playing' ? 'unfinished' : `${status}${cause ? ` (${cause})` : ''}`;
  return [
    `Score:    ${score}`,
    `Ended:    ${ending} on level ${level}, from level ${claim.firstLevel}`,
    `Game:     ${[mode, ...(seed === null ? [] : settings)].join(', ')}`,
    `Levels:   ${ORIGINS[origin][1]}`,
    ticks === undefined
      ? `Assisted: ${assisted ? 'yes' : "no, by the code's own word"}`
      : `Time:     ${(ticks / TICKS_A_SECOND).toFixed(1)} s on that level`,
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
    if (code.trim() === '')
      throw new ReplayError(
        'damaged',
        `${given === '-' ? 'standard input' : given} is empty, and holds no replay code`,
      );
    const verified = await verifyCode(code, {
      onProgress: (done, total) => call.progress.report('Checking level', done, total),
    });
    return { exit: ORIGINS[verified.origin][0], json: verified, text: describe(verified) };
  },
};
