// Makes the zip that itch.io and Poki take: the game and nothing else, with index.html at its root.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { zipSync } from 'fflate';

const target = process.argv[2] ?? 'out/maze-dig-game.zip';
const needed = readdirSync('dist').filter((name) =>
  /^(maze-dig-game.*\.js|embed\.js|LICENSE\.txt)$/.test(name),
);
const files = Object.fromEntries(needed.map((name) => [name, readFileSync(`dist/${name}`)]));

mkdirSync(dirname(target), { recursive: true });
writeFileSync(target, zipSync({ 'index.html': readFileSync('dist/embed.html'), ...files }, { level: 9 }));
console.log(`Wrote ${target}`);
