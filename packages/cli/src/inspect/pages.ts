import type { Server } from 'node:http';
import { createServer, type ViteDevServer } from 'vite';

export type Pages = ViteDevServer;

/** In one of the inspector's frames, the page's storage is the frame's own. That makes each frame another player. */
const OWN_STORAGE = `if (frameElement?.gameStorage)
  for (const name of ['localStorage', 'sessionStorage']) Object.defineProperty(window, name, { value: frameElement.gameStorage });`;

/** Serves the project's page from its source, and reloads it on save. */
export function openPages(root: string, http: Server): Promise<Pages> {
  return createServer({
    root,
    base: '/',
    logLevel: 'warn',
    clearScreen: false,
    server: { middlewareMode: true, ws: { server: http } },
    plugins: [
      {
        name: 'game-inspector',
        transformIndexHtml: () => [{ tag: 'script', children: OWN_STORAGE, injectTo: 'head-prepend' }],
      },
    ],
  });
}
