import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Duplex } from 'node:stream';
import { json } from 'node:stream/consumers';
import { ownPath } from '../own-package.ts';
import { Problem } from '../problem.ts';
import { type Calls, INSPECTOR_PATH } from './api.ts';
import type { Pages } from './pages.ts';

export interface Routes {
  readonly calls: Calls;
  readonly pages: Pages | undefined;
  /** The game's server: it gets the requests under `/game/`, and every socket that is not the bundler's. */
  readonly game?: {
    request(request: IncomingMessage, response: ServerResponse): void;
    upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): void;
  };
}

export const LOOPBACK = '127.0.0.1';

const FILES = new Map([
  ['', ['public/inspector.html', 'text/html']],
  ['style.css', ['public/inspector.css', 'text/css']],
  ['main.js', ['dist/inspector.js', 'text/javascript']],
]);

/** The inspector shows every secret. So a page from elsewhere is refused, even if its name has been pointed here. */
function isLocal({ headers: { host = '', origin } }: IncomingMessage): boolean {
  return /^(127\.0\.0\.1|localhost)(:\d+)?$/i.test(host) && (!origin || origin === `http://${host.toLowerCase()}`);
}

function send(response: ServerResponse, status: number, type: string, body: string | Buffer): void {
  const headers = { 'content-type': `${type}; charset=utf-8`, 'cache-control': 'no-store', 'x-frame-options': 'DENY' };
  response.writeHead(status, headers).end(body);
}

async function serveInspector(
  calls: Calls,
  name: string,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const [file, type] = FILES.get(name) ?? [];
  if (file) return send(response, 200, type, await readFile(ownPath(file)));
  if (request.method !== 'POST' || !Object.hasOwn(calls, name)) return send(response, 404, 'text/plain', 'Not found');
  const answer = await json(request)
    .then<unknown>((argument) => calls[name as keyof Calls](argument as never))
    .then(
      (value) => ({ value }),
      (error: Error) => ({ error: error.message }),
    );
  send(response, 200, 'application/json', JSON.stringify(answer));
}

/** Takes the port. It is on loopback whatever HOST says. */
export async function listen(port: number): Promise<{ http: Server; url: string }> {
  const http = createServer();
  await once(http.listen(port, LOOPBACK), 'listening').catch(({ code, message }: NodeJS.ErrnoException) => {
    throw new Problem(`${code === 'EADDRINUSE' ? `Port ${port} is in use` : message}. Choose another with --port.`);
  });
  return { http, url: `http://${LOOPBACK}:${(http.address() as AddressInfo).port}` };
}

/** Serves the inspector, the game's page and the game's server from one origin. */
export function serve(http: Server, { calls, pages, game }: Routes): void {
  http.on('request', (request, response) => {
    const [path] = request.url!.split('?');
    if (!isLocal(request)) send(response, 403, 'text/plain', 'This server is for pages on this machine alone.');
    else if (path.startsWith(INSPECTOR_PATH))
      serveInspector(calls, path.slice(INSPECTOR_PATH.length), request, response).catch(() => response.destroy());
    else if (game && path.startsWith('/game/')) game.request(request, response);
    else if (pages && `${path}/` !== INSPECTOR_PATH) pages.middlewares(request, response);
    else response.writeHead(302, { location: INSPECTOR_PATH }).end();
  });
  http.prependListener('upgrade', (request, stream, head) => {
    stream.on('error', () => stream.destroy());
    if (!isLocal(request)) stream.destroy();
    else if (pages && request.headers['sec-websocket-protocol']?.startsWith('vite-')) return;
    else if (game) game.upgrade(request, stream, head);
    else stream.destroy();
  });
}
