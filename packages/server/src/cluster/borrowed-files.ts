import type { Hono } from 'hono';
import { pathsOf, type StaticFiles } from '../transport/static-files.ts';
import type { Peer, Peers } from './peers.ts';

interface Lent {
  readonly type: string;
  readonly bytes: Uint8Array<ArrayBuffer>;
}

/** Redis drops a subscriber that has much more than this waiting. */
const MAX_BYTES = 8 * 1024 * 1024;

/**
 * During a rolling deploy, a page from one node asks the next for scripts that only its own release has. This has `app`
 * serve them from the node that does. Each file and each node's list of them is fetched once.
 */
export function borrowFiles(peers: Peers, app: Hono, files: StaticFiles): void {
  let own: Promise<Set<string>> | undefined;
  const ownPaths = (): Promise<Set<string>> => (own ??= pathsOf(files));
  const list = peers.procedure('files', ownPaths);
  const read = peers.procedure('file', async (path: string): Promise<Lent | undefined> => {
    const response = await app.request(path);
    const bytes = await response.bytes();
    return response.ok && bytes.length <= MAX_BYTES
      ? { type: response.headers.get('content-type')!, bytes }
      : undefined;
  });
  const lists = new WeakMap<Peer, Promise<Set<string>>>();
  const borrowed = new WeakMap<Peer, Map<string, Promise<Lent | undefined>>>();

  async function borrow(peer: Peer, path: string): Promise<Lent> {
    const paths = lists.getOrInsertComputed(peer, () => list(peer));
    // A node that is still starting has no list yet.
    paths.catch(() => lists.delete(peer));
    const listed = (await paths).has(path);
    const lent =
      listed && (await borrowed.getOrInsert(peer, new Map()).getOrInsertComputed(path, () => read(peer, path)));
    if (!lent) throw new Error('That node lacks the file');
    return lent;
  }

  app.get('*', async (context, next) => {
    const { path } = context.req;
    // Two nodes that had both lost a file would ask each other for ever.
    if ((await ownPaths()).has(path)) return next();
    const lent = await Promise.any(Array.from(peers.others, (peer) => borrow(peer, path))).catch(() => undefined);
    return lent ? context.body(lent.bytes, 200, { 'content-type': lent.type }) : next();
  });
}
