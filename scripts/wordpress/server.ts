// Runs a new WordPress from a temporary folder, with a database of its own.
import { execFileSync, spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir, userInfo } from 'node:os';
import { join } from 'node:path';

export interface WordPress {
  readonly url: string;
  /** The file that PHP's warnings go to. */
  readonly log: string;
  stop(): Promise<void>;
}

/** Resolves to the match once a server has printed `ready`. */
function started(server: ChildProcess, ready: RegExp): Promise<RegExpExecArray> {
  return new Promise((resolve, reject) => {
    let output = '';
    server.stderr!.on('data', (chunk: Buffer) => {
      const match = ready.exec((output = output.slice(-4000) + chunk.toString()));
      if (match) resolve(match);
    });
    server.on('error', reject);
    server.on('exit', () => reject(new Error(`${server.spawnfile} ended:\n${output}`)));
  });
}

export async function startWordPress(): Promise<WordPress> {
  const folder = mkdtempSync(join(tmpdir(), 'maze-dig-wordpress-'));
  const site = join(folder, 'site');
  const log = join(folder, 'php.log');
  const servers: ChildProcess[] = [];

  function serve(command: string, args: string[], ready: RegExp) {
    const server = spawn(command, args, { stdio: ['ignore', 'ignore', 'pipe'] });
    servers.push(server);
    return started(server, ready);
  }

  // Nothing in the folder is kept, so no server needs a clean end.
  function discard() {
    for (const server of servers) server.kill('SIGKILL');
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  }

  async function stop() {
    const running = servers.filter((server) => server.exitCode === null && server.signalCode === null);
    process.off('exit', discard);
    discard();
    await Promise.all(running.map((server) => once(server, 'exit')));
  }

  process.on('exit', discard);
  try {
    const database = ['--no-defaults', `--datadir=${folder}/data`, `--user=${userInfo().username}`];
    execFileSync('mariadb-install-db', [...database, '--auth-root-authentication-method=normal'], {
      stdio: 'pipe',
    });
    await serve(
      '/usr/sbin/mariadbd',
      [...database, `--socket=${folder}/socket`, '--skip-networking'],
      /ready for connections/,
    );

    // Debian links to files of other packages, hence -L.
    execFileSync('cp', ['-rL', '/usr/share/wordpress', site]);
    copyFileSync(new URL('wp-config.php', import.meta.url), join(site, 'wp-config.php'));
    writeFileSync(log, '');
    const [url] = await serve('php', ['-S', '127.0.0.1:0', '-t', site], /http:\/\/127\.0\.0\.1:\d+(?=\))/);
    writeFileSync(join(folder, 'url'), url);
    execFileSync('php', ['scripts/wordpress/install.php', site], { stdio: ['ignore', 2, 2] });
    return { url, log, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
