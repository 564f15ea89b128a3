import { exec } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { afterAll, beforeAll, expect } from 'vitest';

const { dependencies, files, version } = JSON.parse(readFileSync('package.json', 'utf8'));

/**
 * A user's project for one test file, with our tarball and the `packages` that are installed in `folder`.
 * The tarball is unpacked beside links to them, which is far quicker than an install.
 */
export function projectWithPackage(folder: string, packages: string[]) {
  const scratch = mkdtempSync(join(tmpdir(), 'maze-dig-'));
  const installed = join(scratch, 'node_modules/maze-dig-game');
  const tarball = join(scratch, `maze-dig-game-${version}.tgz`);

  const run = (command, cwd = scratch, env = process.env) =>
    new Promise<{ failed: boolean; output: string }>((done) =>
      exec(command, { cwd, env }, (error, stdout, stderr) =>
        done({ failed: !!error, output: stdout + stderr }),
      ),
    );

  function link(from, name) {
    const path = join(scratch, 'node_modules', name);
    mkdirSync(dirname(path), { recursive: true });
    symlinkSync(resolve(from, 'node_modules', name), path, 'junction');
  }

  beforeAll(async () => {
    const source = mkdtempSync(join(tmpdir(), 'maze-dig-'));
    for (const name of [...files, 'package.json', 'README.md', 'LICENSE'])
      if (!name.startsWith('!')) cpSync(name, join(source, name), { recursive: true });
    mkdirSync(installed, { recursive: true });
    const pack = `npm pkg delete scripts.prepare && npm pack --pack-destination "${scratch}"`;
    const unpack = `tar -xzf "${tarball}" --strip-components=1 -C "${installed}"`;
    const packed = await run(`${pack} && ${unpack}`, source);
    rmSync(source, { recursive: true });
    expect(packed).toMatchObject({ failed: false });
    for (const name of Object.keys(dependencies)) link('.', name);
    for (const name of packages) link(folder, name);
  });
  afterAll(() => rmSync(scratch, { recursive: true }));

  return { scratch, installed, tarball, run };
}
