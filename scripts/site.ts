// Builds the demo site: static files, with the game's built files beside them, that work under any path.
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { PNG } from 'pngjs';
import { build } from 'vite';
import { renderPage } from '../demo/layout.ts';
import { LINKS, PAGES } from '../demo/site.ts';
import frames from '../sprites/sheets/dig.json' with { type: 'json' };

export const SITE = 'out/site';

/** These repeat as backgrounds, so they keep all their frames. */
const STRIPS = ['moss'];

/** Cuts out of the game's sheet each sprite that the text names as art/NAME.png. */
function writeArt(folder: string, text: string): void {
  const sheet = PNG.sync.read(readFileSync('sprites/sheets/dig.png'));
  mkdirSync(join(folder, 'art'));
  for (const name of new Set(text.match(/(?<=art\/)[a-z-]+(?=\.png)/g))) {
    if (!(name in frames)) throw new Error(`The site asks for art/${name}.png, but no sprite has that name.`);
    const { x, y, width, height, frames: count } = frames[name as keyof typeof frames];
    const picture = new PNG({ width: width * (STRIPS.includes(name) ? count : 1), height });
    PNG.bitblt(sheet, picture, x, y, picture.width, height, 0, 0);
    writeFileSync(join(folder, 'art', `${name}.png`), PNG.sync.write(picture));
  }
}

/** Needs `npm run build` to have run. */
export async function buildSite(folder = SITE): Promise<void> {
  rmSync(folder, { recursive: true, force: true });
  cpSync('dist', folder, { recursive: true, filter: (path) => !/^dist.(lib|types|cli)\b/.test(path) });
  await build({
    configFile: false,
    // Vite would warn that it cannot find the art, which is cut below.
    logLevel: 'error',
    build: {
      outDir: folder,
      emptyOutDir: false,
      lib: {
        entry: 'demo/scripts/index.ts',
        formats: ['iife'],
        name: 'unused',
        fileName: () => 'site.js',
        cssFileName: 'site',
      },
    },
  });
  let text = readFileSync(join(folder, 'site.css'), 'utf8');
  for (const page of PAGES) {
    const html = renderPage(page, LINKS);
    writeFileSync(join(folder, page.file), html);
    text += html;
  }
  writeArt(folder, text);
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  await buildSite();
  console.log(`Wrote ${SITE}`);
}
