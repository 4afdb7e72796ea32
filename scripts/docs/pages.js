import { lexer, walkTokens } from 'marked';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

export const ROOT = join(import.meta.dirname, '../..');

/** The folders of the workspace, from its root. */
export function workspaceFolders() {
  const within = (parent) => readdirSync(join(ROOT, parent)).map((name) => `${parent}/${name}`);
  return ['.', ...['packages', 'apps', 'examples'].flatMap(within)];
}

/** Every page of the manual, and every README. */
export function manual() {
  const docs = readdirSync(join(ROOT, 'docs'), { recursive: true }).filter((name) => name.endsWith('.md'));
  const readmes = workspaceFolders().map((folder) => join(ROOT, folder, 'README.md'));
  return [...readmes.filter(existsSync), ...docs.map((name) => join(ROOT, 'docs', name))];
}

/** A page's Markdown tokens in reading order, each with the line that it starts on. */
export function tokensOf(page) {
  const text = readFileSync(page, 'utf8')
    .replace(/^\uFEFF/, '')
    .replaceAll('\r\n', '\n');
  const tokens = [];
  let [at, line] = [0, 1];
  walkTokens(lexer(text), (token) => {
    if (!['code', 'html', 'link', 'image', 'heading'].includes(token.type)) return;
    const found = text.indexOf(token.raw.trim().split('\n')[0], at);
    if (found >= 0) [at, line] = [found + 1, line + text.slice(at, found).split('\n').length - 1];
    tokens.push({ ...token, line });
  });
  return tokens;
}
