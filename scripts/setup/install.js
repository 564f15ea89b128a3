// Installs the locked packages unless they are there already. Plain JavaScript, since it runs first.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`This project needs Node 20.19 or newer, and this is ${process.version}.`);
  process.exit(1);
}

/** @param {string} file */
const readJson = (file) => JSON.parse(readFileSync(file, 'utf8'));

/** @type {Record<string, { version: string, optional?: boolean }>} */
const locked = readJson('package-lock.json').packages;
const installed = Object.entries(locked).every(([folder, { version, optional }]) => {
  const manifest = `${folder}/package.json`;
  return !folder || optional || (existsSync(manifest) && readJson(manifest).version === version);
});

if (!installed) {
  console.log('Installing the packages that the project needs…');
  execSync('npm ci --include=dev --ignore-scripts', { stdio: 'inherit' });
}
