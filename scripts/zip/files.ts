// What goes into a portal's zip: the game and nothing else, with index.html at its root.
import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { build, type Rolldown } from 'vite';
import { SYNTAX_TARGET } from '../browsers.js';
import { BANNER } from '../build/notices.ts';
import { skinFiles, ZIPPED_SKIN } from './skin.ts';

interface Portal {
  /** The portal's own script. One that has it also has an adapter in src/embed/portals. */
  readonly sdk?: string;
  readonly hide?: string;
  /** Whether it blocks a game's requests to other sites. */
  readonly sealed?: boolean;
}

export const PORTALS: Readonly<Record<string, Portal>> = {
  itch: {},
  poki: { sdk: 'https://game-cdn.poki.com/scripts/v2/poki-sdk.js', hide: 'fullscreen', sealed: true },
  crazygames: { sdk: 'https://sdk.crazygames.com/crazygames-sdk-v3.js', hide: 'fullscreen' },
};

/** Built here, so that no portal's code is in dist. It does all that embed.js does, and takes its place. */
async function adapterOf(portal: string): Promise<Buffer> {
  const [{ output }] = (await build({
    configFile: false,
    logLevel: 'warn',
    build: {
      write: false,
      target: SYNTAX_TARGET,
      lib: { entry: `src/embed/portals/${portal}.ts`, formats: ['iife'], name: 'unused' },
      rolldownOptions: { output: { postBanner: BANNER } },
    },
  })) as [Rolldown.RolldownOutput];
  return Buffer.from(output[0].code);
}

export async function filesFor(
  portal: string,
  given: Readonly<Record<string, string>>,
): Promise<Record<string, Uint8Array>> {
  const { sdk, hide, sealed } = PORTALS[portal]!;
  const needed = readdirSync('dist').filter((name) =>
    /^(maze-dig-game-.+\.js|embed\.js|LICENSE\.txt)$/.test(name),
  );
  const files: Record<string, Uint8Array> = Object.fromEntries(
    needed.map((name) => [name, readFileSync(`dist/${name}`)]),
  );
  // The page's own address is that of the portal's inner frame, which is no place to send anyone.
  const attributes: Record<string, string> = { 'share-url': 'none', ...given };
  if (hide) attributes.hide = `${hide} ${given.hide ?? ''}`.trim();
  if (given.src && !/^https?:/i.test(given.src)) {
    const name = basename(given.src);
    files[`levels/${name}`] = readFileSync(given.src);
    attributes.src = `levels/${encodeURIComponent(name)}`;
  }
  if (given.skin && !/^https?:/i.test(given.skin)) {
    try {
      Object.assign(files, skinFiles(given.skin, sealed));
    } catch (error) {
      throw new Error(`--skin ${(error as Error).message}`, { cause: error });
    }
    attributes.skin = ZIPPED_SKIN;
  }

  const query = new URLSearchParams(attributes).toString().replaceAll('&', '&amp;');
  let html = readFileSync('dist/embed.html', 'utf8').replace('<main>', `<main data-attributes="${query}">`);
  if (sdk) {
    files['embed.js'] = await adapterOf(portal);
    // Async, so that a script that never comes holds nothing up.
    html = html.replace('<script', `<script id="portal-sdk" src="${sdk}" async></script>\n    <script`);
  }
  return { 'index.html': Buffer.from(html), ...files };
}
