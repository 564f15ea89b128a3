// Makes the zip that WordPress installs: the plugin, with the built game in its `game` folder.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { zipSync } from 'fflate';

const GAME_FILES = /^(maze-dig-game.*\.js|embed\.(html|js)|LICENSE\.txt)$/;

const read = (folder: string, names: string[]) =>
  Object.fromEntries(names.map((name) => [name, readFileSync(`${folder}/${name}`)]));

const target = process.argv[2] ?? 'out/maze-dig-game-wordpress.zip';
const { version } = JSON.parse(readFileSync('package.json', 'utf8')) as { version: string };
const withVersion = (name: string) =>
  Buffer.from(readFileSync(`wordpress/${name}`, 'utf8').replace('{version}', version));
const plugin = {
  ...Object.fromEntries(readdirSync('wordpress').map((name) => [name, withVersion(name)])),
  game: read(
    'dist',
    readdirSync('dist').filter((name) => GAME_FILES.test(name)),
  ),
};

mkdirSync(dirname(target), { recursive: true });
writeFileSync(target, zipSync({ 'maze-dig-game': plugin }, { level: 9 }));
console.log(`Wrote ${target}`);
