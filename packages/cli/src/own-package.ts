import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** A path in this package. Both `src` and `dist` are one level below its top. */
export function ownPath(path: string): string {
  return fileURLToPath(new URL(`../${path}`, import.meta.url));
}

export function ownManifest(): { name: string; version: string; dependencies: Record<string, string> } {
  return JSON.parse(readFileSync(ownPath('package.json'), 'utf8'));
}
