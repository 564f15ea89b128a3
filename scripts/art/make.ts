// Makes the files in sprites/sheets from their sources.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { buildIcons } from './icons.ts';
import { makeSheet, SHEETS } from './sheets.ts';

const ICON_SETS = ['icons', 'mode-icons', 'editor-icons'];

/** Leaves a file alone if it would be the same, so that the development server has nothing to reload. */
function write(name: string, content: string | Uint8Array): void {
  const file = `sprites/sheets/${name}`;
  if (existsSync(file) && readFileSync(file).equals(Buffer.from(content))) return;
  writeFileSync(file, content);
  console.log(`Wrote ${file}`);
}

/** Makes everything or, given the path of a source, only what that can change. */
export async function makeArt(source?: string): Promise<void> {
  // Other sheets borrow from dig's sprites, the palette and the font.
  const own = SHEETS.find((name) => name !== 'dig' && source?.startsWith(`sprites/${name}/`));
  for (const name of own ? [own] : SHEETS) {
    const { png, sprites } = makeSheet(name);
    const lines = Object.entries(sprites).map(([sprite, place]) => `  "${sprite}": ${JSON.stringify(place)}`);
    write(`${name}.png`, png);
    write(`${name}.json`, `{\n${lines.join(',\n')}\n}\n`);
  }
  for (const name of ICON_SETS) {
    write(`${name}.json`, `${JSON.stringify(buildIcons(`sprites/${name}.txt`), null, 2)}\n`);
  }
  if (!source || source === 'sprites/font.txt') {
    const { buildFont } = await import('./font.ts');
    write('font.woff2', await buildFont());
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url)) await makeArt();
