import { Hono } from 'hono';
import { compress } from 'hono/compress';
import { etag } from 'hono/etag';
import { statSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { join, posix, sep } from 'node:path';
import { compressOnce } from './compress-once.ts';
import { readOnce } from './read-once.ts';

/** A folder to serve at `/`, or folders by the path to serve each at. */
export type StaticFiles = string | Readonly<Record<string, string>>;

/** A hidden file, such as `.env` or `.git`, is never served. */
const HIDDEN = /\/\.(?!well-known\/)/;

function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}

function foldersOf(files: StaticFiles): [at: string, root: string][] {
  return Object.entries(typeof files === 'string' ? { '/': files } : files).sort(([a], [b]) => b.length - a.length);
}

/** The path in a URL of each file and folder. */
export async function pathsOf(files: StaticFiles): Promise<Set<string>> {
  const paths = new Set<string>();
  for (const [at, root] of foldersOf(files))
    for (const name of await readdir(root, { recursive: true })) paths.add(posix.join(at, ...name.split(sep)));
  return paths;
}

export function staticFiles(files: StaticFiles, headers: Readonly<Record<string, string>> = {}): Hono {
  const app = new Hono();
  app.use(async (context, next) => {
    if (HIDDEN.test(context.req.path)) return context.notFound();
    // A page is checked on every load, so that a reload after a deploy gets the new one.
    const all = { 'cache-control': 'no-cache', 'x-content-type-options': 'nosniff', ...headers };
    for (const [name, value] of Object.entries(all)) context.header(name, value);
    return next();
  });
  app.use(compress(), compressOnce(), etag());
  for (const [at, root] of foldersOf(files)) {
    if (!isFolder(root)) throw new Error(`The folder of static files ${root} does not exist.`);
    const prefix = at.replace(/\/$/, '');
    // Without the slash, a page's relative links would point outside its folder.
    app.get(`${prefix}/*`, (context, next) => {
      const { pathname, search } = new URL(context.req.url);
      const bare = !pathname.endsWith('/') && isFolder(join(root, pathname.slice(prefix.length)));
      return bare ? context.redirect(`./${pathname.split('/').at(-1)}/${search}`) : next();
    });
    app.get(`${prefix}/*`, readOnce(root, prefix));
  }
  return app;
}
