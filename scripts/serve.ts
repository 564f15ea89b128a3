// Serves the built demo site, just as a static host would. PORT chooses the port.
import { preview } from 'vite';
import { buildSite, SITE } from './site.ts';

await buildSite();
const server = await preview({
  configFile: false,
  appType: 'mpa',
  build: { outDir: SITE },
  preview: { port: Number(process.env.PORT ?? 5173) },
});
server.printUrls();
