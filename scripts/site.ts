// Builds the demo site: static files, with the game's built files beside them, that work under any path.
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { encode } from 'fast-png';
import { build } from 'vite';
import { renderPage } from '../demo/layout.ts';
import { NAVIGATION, PAGES } from '../demo/site.ts';
import type { SpriteSheet } from '../src/stage/scene.ts';
import { blankPicture, readSheetPicture } from './art/png.ts';

const SITE = 'out/site';
export const SITE_SCRIPT = 'demo/scripts/index.ts';

/** These repeat as backgrounds, so they keep all their frames. */
const STRIPS = ['moss'];

/** Cuts out the sprite that is named art/SHEET/NAME.png or, from dig's sheet, art/NAME.png. */
export function cutArt(file: string): Uint8Array {
  const [name = '', sheet = 'dig'] = file.slice('art/'.length, -'.png'.length).split('/').reverse();
  const places = JSON.parse(readFileSync(`sprites/sheets/${sheet}.json`, 'utf8')) as SpriteSheet['sprites'];
  if (!places[name]) throw new Error(`The site asks for ${file}, but no sprite has that name.`);
  const { x, y, width, height, frames } = places[name];
  const whole = readSheetPicture(sheet);
  const picture = blankPicture(width * (STRIPS.includes(name) ? frames : 1), height);
  for (let row = 0; row < height; row++) {
    const start = 4 * ((y + row) * whole.width + x);
    picture.data.set(whole.data.subarray(start, start + 4 * picture.width), 4 * row * picture.width);
  }
  return encode(picture);
}

/** The HTML of each page, by the name of its file. */
export function renderPages(): Map<string, string> {
  return new Map(PAGES.map((page) => [page.file, renderPage(page, NAVIGATION)]));
}

/** Has the editor link back to the demo. */
export const withWayHome = (page: string): string =>
  page.replace('</head>', '<link rel="home" href="index.html" /></head>');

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
        entry: SITE_SCRIPT,
        formats: ['iife'],
        name: 'unused',
        fileName: () => 'site.js',
        cssFileName: 'site',
      },
    },
  });
  writeFileSync(join(folder, 'editor.html'), withWayHome(readFileSync('dist/editor.html', 'utf8')));
  let text = readFileSync(join(folder, 'site.css'), 'utf8');
  for (const [file, html] of renderPages()) {
    writeFileSync(join(folder, file), html);
    text += html;
  }
  for (const file of new Set(text.match(/art\/[a-z/-]+\.png/g))) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), cutArt(file));
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  await buildSite();
  console.log(`Wrote ${SITE}`);
}
