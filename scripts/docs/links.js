import Slugger from 'github-slugger';
import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { tokensOf } from './pages.js';

const attributes = (html, names) => [...html.matchAll(new RegExp(`\\b(?:${names})="([^"]*)"`, 'g'))].map(([, v]) => v);
const plainText = ({ tokens, text }) => (tokens ? tokens.map(plainText).join('') : text);

function anchorsOf(page) {
  const slugger = new Slugger();
  return new Set(
    tokensOf(page).flatMap((token) => {
      if (token.type === 'heading') return slugger.slug(plainText(token));
      return token.type === 'html' ? attributes(token.raw, 'id|name') : [];
    }),
  );
}

/** The links and pictures of these pages that lead to no file or heading. Other sites are not visited. */
export function brokenLinks(pages) {
  const anchors = new Map();
  const faultOf = (page, target) => {
    if (/^[a-z]+:/.test(target)) return undefined;
    const [path, anchor] = target.split('#');
    const file = path ? resolve(dirname(page), decodeURI(path)) : page;
    if (!existsSync(file)) return `${target} leads to no file`;
    if (!anchor || !file.endsWith('.md')) return undefined;
    if (!anchors.has(file)) anchors.set(file, anchorsOf(file));
    return anchors.get(file).has(anchor) ? undefined : `${target} leads to no heading`;
  };
  return pages.flatMap((page) =>
    tokensOf(page).flatMap(({ type, href, raw, line }) =>
      (type === 'html' ? attributes(raw, 'href|src') : href ? [href] : [])
        .map((target) => ({ page, line, message: faultOf(page, target) }))
        .filter(({ message }) => message),
    ),
  );
}
