import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { basename, extname } from 'node:path';
import compression from '@polka/compression';
import sirv from 'sirv';

const TYPES: Readonly<Record<string, string>> = { '.html': 'text/html', '.js': 'text/javascript' };

export interface StaticServer {
  readonly origin: string;
  /** Adds a file, or a function that answers for it, and returns its URL. */
  put(name: string, body: string | Buffer | Responder, headers?: Record<string, string>): string;
  close(): void;
}

type Responder = (response: ServerResponse) => void;

/** For tests and benchmarks: serves a folder's files, gzipped, and added ones, on loopback and without CORS. */
export async function serveFolder(folder: string): Promise<StaticServer> {
  const added = new Map<string, Responder>();
  const compress = compression();
  const serveFile = sirv(folder, { dev: true });
  // Browsers ask for it, and log an error if it is missing.
  added.set('favicon.ico', (response) => response.writeHead(204).end());
  const server = createServer((request, response) => {
    // Files are found by name alone, so a page can lie under any path.
    const name = basename(new URL(request.url ?? '', 'http://localhost').pathname) || 'index.html';
    request.url = `/${name}`;
    const respond = added.get(name);
    if (respond) respond(response);
    else compress(request, response, () => serveFile(request, response));
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return {
    origin,
    put(name, body, headers) {
      // No charset is declared, so that a page or a level is read as it would be from a careless host.
      const type = { 'content-type': TYPES[extname(name)] ?? 'text/plain', ...headers };
      added.set(
        name,
        typeof body === 'function' ? body : (response) => response.writeHead(200, type).end(body),
      );
      return `${origin}/${name}`;
    },
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
