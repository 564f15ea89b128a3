// Finds Debian's WordPress, PHP and MariaDB, and installs them if they are missing.
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const PACKAGES = [
  'wordpress',
  'wordpress-theme-twentytwentythree',
  'php-cli',
  'php-mbstring',
  'php-xml',
  'php-zip',
  'mariadb-server-core',
];

function isInstalled(name: string): boolean {
  const { stdout } = spawnSync('dpkg-query', ['-W', '-f=${db:Status-Status}', name], { encoding: 'utf8' });
  return stdout === 'installed';
}

export function installPackages(): void {
  const missing = PACKAGES.filter((name) => !isInstalled(name));
  if (missing.length === 0) return;
  const install = ['install', '-y', '-qq', '--no-install-recommends', ...missing];
  const isDebian =
    existsSync('/etc/os-release') && /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'));
  if (!isDebian || process.getuid?.() !== 0) {
    throw new Error(
      `These tests need Debian's WordPress. On Debian, run as root: apt-get ${install.join(' ')}`,
    );
  }
  console.error(`Installing Debian's packages: ${missing.join(' ')}`);
  for (const command of [['update', '-qq'], install]) {
    execFileSync('apt-get', ['-o', 'DPkg::Lock::Timeout=300', ...command], {
      stdio: ['ignore', 2, 2],
      env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
    });
  }
}
