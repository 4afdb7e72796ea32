import { serveStatic } from '@hono/node-server/serve-static';
import type { Context, MiddlewareHandler } from 'hono';
import { LRUCache } from 'lru-cache';
import { hash } from 'node:crypto';
import { statSync } from 'node:fs';

/** A larger file is streamed from the disk each time. */
export const MAX_KEPT_FILE_BYTES = 8 * 1024 * 1024;
const KEPT_BYTES = 32 * 1024 * 1024;
const ENTRY_BYTES = 1024;

interface Found {
  readonly path: string;
  readonly stamp: string;
}

interface Kept extends Found {
  readonly headers: Record<string, string>;
  readonly bytes: Uint8Array<ArrayBuffer>;
}

/** Changes whenever the file does, even if a tool sets its modification time back. */
function stampOf(path: string): string {
  const stats = statSync(path, { throwIfNoEntry: false });
  return `${stats?.size}-${stats?.mtimeMs}-${stats?.ctimeMs}`;
}

/** Serves a folder at `prefix`, from memory while a file is unchanged. A kept file's ETag is a hash, so all nodes agree on it. */
export function readOnce(root: string, prefix: string): MiddlewareHandler {
  const kept = new LRUCache<string, Kept>({
    maxSize: KEPT_BYTES,
    sizeCalculation: ({ bytes }) => bytes.length + ENTRY_BYTES,
  });
  const finds = new WeakMap<Context, Found>();
  const fromDisk = serveStatic({
    root,
    rewriteRequestPath: (path) => path.slice(prefix.length),
    onFound: (path, context) => void finds.set(context, { path, stamp: stampOf(path) }),
  });
  return async (context, next) => {
    const { req: request } = context;
    if (request.method === 'HEAD' || request.header('range')) return fromDisk(context, next);
    let file = kept.get(request.path);
    if (!file || file.stamp !== stampOf(file.path)) {
      const response = await fromDisk(context, next);
      const found = finds.get(context);
      if (!response || !found) return response;
      if (Number(response.headers.get('content-length')) > MAX_KEPT_FILE_BYTES) {
        response.headers.set('etag', `W/"${found.stamp}"`);
        return response;
      }
      const bytes = await response.bytes();
      const headers = { ...Object.fromEntries(response.headers), etag: `"${hash('sha1', bytes)}"` };
      kept.set(request.path, (file = { ...found, headers, bytes }));
    }
    return context.body(file.bytes, 200, file.headers);
  };
}
