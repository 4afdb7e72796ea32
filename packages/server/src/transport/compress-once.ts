import type { MiddlewareHandler } from 'hono';
import { accepts } from 'hono/accepts';
import { COMPRESSIBLE_CONTENT_TYPE_REGEX } from 'hono/compress';
import { LRUCache } from 'lru-cache';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import { MAX_KEPT_FILE_BYTES } from './read-once.ts';

const MIN_BYTES = 1024;
const KEPT_BYTES = 32 * 1024 * 1024;

/** Brotli's higher qualities would keep the first visitor waiting for seconds. */
const BROTLI = { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } };
const ENCODERS = {
  br: (bytes: Uint8Array) => promisify(brotliCompress)(bytes, BROTLI),
  gzip: (bytes: Uint8Array) => promisify(gzip)(bytes),
};

/** Keeps compressed files by their ETag, which must be a hash of the content. It leaves very small and very large ones alone. */
export function compressOnce(): MiddlewareHandler {
  const kept = new LRUCache<string, Buffer<ArrayBuffer>, () => Promise<Buffer<ArrayBuffer>>>({
    maxSize: KEPT_BYTES,
    sizeCalculation: ({ length }) => length,
    ignoreFetchAbort: true,
    fetchMethod: (_key, _stale, { context }) => context(),
  });
  return async (context, next) => {
    await next();
    const { status, headers, body } = context.res;
    const size = Number(headers.get('content-length'));
    const [tag, type] = [headers.get('etag'), headers.get('content-type') ?? ''];
    if (status !== 200 || !body || !tag || size < MIN_BYTES || size > MAX_KEPT_FILE_BYTES) return;
    if (!COMPRESSIBLE_CONTENT_TYPE_REGEX.test(type)) return;
    const encoding = Object.keys(ENCODERS).find((name) =>
      accepts(context, { header: 'Accept-Encoding', supports: [name], default: '' }),
    );
    if (!encoding) return;
    const encode = ENCODERS[encoding as keyof typeof ENCODERS];
    const bytes = await kept.forceFetch(encoding + tag, { context: async () => encode(await context.res.bytes()) });
    context.res = new Response(bytes, { headers: { 'content-type': type } });
    context.res.headers.set('content-length', String(bytes.length));
    context.res.headers.set('content-encoding', encoding);
    context.res.headers.set('etag', `W/${tag}`);
    context.res.headers.append('vary', 'Accept-Encoding');
  };
}
