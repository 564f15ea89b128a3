// Builds the demo site: static files, with the game's built files beside them, that work under any path.
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { PNG } from 'pngjs';
import { build } from 'vite';
import { renderPage } from '../demo/layout.ts';
import { NAVIGATION, PAGES } from '../demo/site.ts';
import type { SpriteSheet } from '../src/stage/scene.ts';

export const SITE = 'out/site';

/** These repeat as backgrounds, so they keep all their frames. */
const STRIPS = ['moss'];

/** Cuts out each sprite that the text names as art/SHEET/NAME.png or, from dig's sheet, as art/NAME.png. */
function writeArt(folder: string, text: string): void {
  for (const file of new Set(text.match(/art\/[a-z/-]+\.png/g))) {
    const [name = '', sheet = 'dig'] = file.slice('art/'.length, -'.png'.length).split('/').reverse();
    const read = (extension: string) => readFileSync(`sprites/sheets/${sheet}.${extension}`);
    const place = (JSON.parse(read('json').toString()) as SpriteSheet['sprites'])[name];
    if (!place) throw new Error(`The site asks for ${file}, but no sprite has that name.`);
    const { x, y, width, height, frames } = place;
    const picture = new PNG({ width: width * (STRIPS.includes(name) ? frames : 1), height });
    PNG.bitblt(PNG.sync.read(read('png')), picture, x, y, picture.width, height, 0, 0);
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), PNG.sync.write(picture));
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
    const html = renderPage(page, NAVIGATION);
    writeFileSync(join(folder, page.file), html);
    text += html;
  }
  writeArt(folder, text);
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  await buildSite();
  console.log(`Wrote ${SITE}`);
}
