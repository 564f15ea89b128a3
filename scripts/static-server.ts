import { existsSync, readFileSync } from 'node:fs';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { basename, extname, join } from 'node:path';
import { gzipSync } from 'node:zlib';

const TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.txt': 'text/plain',
};

export interface StaticServer {
  readonly origin: string;
  /** Adds a file, or a function that answers for it, and returns its URL. */
  put(name: string, body: string | Buffer | Responder, headers?: Record<string, string>): string;
  close(): void;
}

type Responder = (response: ServerResponse) => void;

/** For tests and benchmarks: serves a folder's files and added ones on loopback, gzipped and without CORS. */
export async function serveFolder(folder: string): Promise<StaticServer> {
  const added = new Map<string, Responder>();
  const sender = (name: string, body: string | Buffer, headers = {}): Responder => {
    const type = TYPES[extname(name)] ?? 'application/octet-stream';
    const packed = gzipSync(body);
    return (response) =>
      response.writeHead(200, { 'content-type': type, 'content-encoding': 'gzip', ...headers }).end(packed);
  };
  const server = createServer((request, response) => {
    const name = basename(new URL(request.url ?? '', 'http://localhost').pathname) || 'index.html';
    const file = join(folder, name);
    // Each file is packed once, as a real host would.
    if (!added.has(name) && existsSync(file)) added.set(name, sender(name, readFileSync(file)));
    const respond = added.get(name);
    if (respond) respond(response);
    else response.writeHead(name === 'favicon.ico' ? 204 : 404).end();
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return {
    origin,
    put(name, body, headers) {
      added.set(name, typeof body === 'function' ? body : sender(name, body, headers));
      return `${origin}/${name}`;
    },
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
