// Serves the demo with the built files beside it, just as a site would host them.
import { createServer } from 'vite';

const server = await createServer({ root: 'demo', publicDir: '../dist', configFile: 'vite.config.ts' });
await server.listen();
server.printUrls();
