import { API_PATH } from '@game/protocol';
import { getRequestListener } from '@hono/node-server';
import { RESPONSE_ALREADY_SENT } from '@hono/node-server/utils/response';
import { Hono } from 'hono';
import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import type { Duplex } from 'node:stream';
import { rejectUpgrade, type WebSockets } from './web-sockets.ts';

type Fetcher = Pick<Hono<never>, 'fetch'>;

/**
 * Puts our routes and sockets in front of an HTTP server's own handlers, and `files` in front of those that have
 * none of that name. Returns the function that takes them away again.
 */
export function mount(http: Server, api: Fetcher, files: Fetcher | undefined, sockets: WebSockets): () => void {
  const theirs = http.listeners('request') as ((request: IncomingMessage, response: ServerResponse) => void)[];
  const pass = (request: IncomingMessage, response: ServerResponse): void => {
    for (const listener of theirs) listener.call(http, request, response);
  };
  const listenerFor = (fetch: Parameters<typeof getRequestListener>[0]): typeof pass =>
    getRequestListener(fetch, { overrideGlobalObjects: false, autoCleanupIncoming: !theirs.length });
  const serveApi = listenerFor((request, env) => api.fetch(request, env as never));
  const serveFiles = listenerFor(async (request, { incoming, outgoing }) => {
    const response = await (files ?? new Hono()).fetch(request);
    if (response.status !== 404 || !theirs.length) return response;
    pass(incoming as IncomingMessage, outgoing as ServerResponse);
    return RESPONSE_ALREADY_SENT;
  });

  const onRequest = (request: IncomingMessage, response: ServerResponse): void => {
    if (request.url!.startsWith(`${API_PATH}/`)) serveApi(request, response);
    else if (!theirs.length || (files && (request.method === 'GET' || request.method === 'HEAD')))
      serveFiles(request, response);
    else pass(request, response);
  };
  const onUpgrade = (request: IncomingMessage, stream: Duplex, head: Buffer): void => {
    if (sockets.upgrade(request, stream, head) || http.listenerCount('upgrade') > 1) return;
    rejectUpgrade(stream, '404 Not Found', 'There is no socket at this path.');
  };

  http.removeAllListeners('request').on('request', onRequest).on('upgrade', onUpgrade);
  return () => {
    http.off('request', onRequest).off('upgrade', onUpgrade);
    for (const listener of theirs) http.on('request', listener);
  };
}
