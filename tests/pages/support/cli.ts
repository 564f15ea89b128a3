import { spawnSync } from 'node:child_process';

/** Runs the built command line. */
export function mazeDig(args, input = '') {
  const { status, stdout, stderr } = spawnSync(process.execPath, ['dist/lib/cli.js', ...args], {
    input,
    encoding: 'utf8',
  });
  return { status, stdout, stderr, json: args.includes('--json') ? JSON.parse(stdout) : undefined };
}
