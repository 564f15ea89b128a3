import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { normalizePath, type Plugin, type ViteDevServer } from 'vite';

type Sources = Readonly<Record<string, string>>;

const TYPES: Sources = { '.html': 'text/html', '.js': 'text/javascript', '.png': 'image/png' };

/**
 * Serves the demo, the editor and the embed page from source, at the addresses that they have in the
 * built site. `scripts` and `copies` give the source of each built file.
 */
export function devSite(scripts: Sources, copies: Sources): Plugin {
  let server: ViteDevServer;
  // Loaded through Vite, so that a change to a page or to the art's code needs no restart.
  const loadSite = () => server.ssrLoadModule('/scripts/site.ts') as Promise<typeof import('../site.ts')>;
  const loadArt = () =>
    server.ssrLoadModule('/scripts/art/make.ts') as Promise<typeof import('../art/make.ts')>;

  async function contentOf(file: string): Promise<string | Uint8Array | undefined> {
    if (file === 'LICENSE.txt') return readFileSync('LICENSE', 'utf8');
    // The editor fetches the game's script itself.
    if (scripts[file]) return `import('/${scripts[file]}')`;
    if (/^skins\/[\w-]+\/[\w-]+\.\w+$/.test(file)) return readFileSync(`demo/${file}`);
    if (!/^(art\/.+\.png|[\w-]+\.html)$/.test(file)) return undefined;
    const { cutArt, renderPages, SITE_SCRIPT, withWayHome } = await loadSite();
    if (file.startsWith('art/')) return cutArt(file);
    const copy = copies[file];
    const html = copy ? withWayHome(readFileSync(copy, 'utf8')) : renderPages().get(file);
    if (html === undefined) return undefined;
    const sources: Sources = { ...scripts, 'site.js': SITE_SCRIPT };
    const fromSource = html
      // The site's script imports its styles.
      .replace(/<link [^>]*"site\.css"[^>]*>/, '')
      .replace(/<script src="([^"]+)"( defer)?>/g, (tag, name: string) =>
        sources[name] ? `<script type="module" src="/${sources[name]}">` : tag,
      );
    return server.transformIndexHtml(`/${file}`, fromSource);
  }

  return {
    name: 'dev-site',
    configureServer(started) {
      server = started;
      server.middlewares.use((request, response, next) => {
        const file = new URL(request.url ?? '', 'http://localhost').pathname.slice(1) || 'index.html';
        contentOf(file).then((content) => {
          const type = TYPES[posix.extname(file)] ?? 'text/plain';
          if (content === undefined) next();
          else response.writeHead(200, { 'content-type': type }).end(content);
        }, next);
      });
    },
    async hotUpdate({ file, read, type }) {
      if (this.environment.name !== 'client') return;
      const path = posix.relative(normalizePath(server.config.root), file);
      if (/^sprites\/.+\.txt$/.test(path)) {
        // This waits for an editor that is still writing the file.
        if (type !== 'delete') await read();
        // The sheets that change are modules, so Vite then reloads the page.
        await (await loadArt()).makeArt(path);
      } else if (/^demo\/(?!styles)/.test(path) || Object.values(copies).includes(path)) {
        this.environment.hot.send({ type: 'full-reload' });
      }
    },
  };
}
