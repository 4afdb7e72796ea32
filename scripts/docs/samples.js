import { join } from 'node:path';
import { ROOT, tokensOf } from './pages.js';

const LANGUAGES = { ts: 'ts', typescript: 'ts', tsx: 'tsx' };

/**
 * A page's TypeScript blocks. One whose first line is a comment with a file's name is that whole file, and has a `name`.
 * `before` and `after` are what the hidden comment above a block puts around it. `project` is a folder that it may import from.
 */
export function samplesOf(page) {
  const samples = [];
  let [around, project] = [''];
  for (const { type, lang, text, line } of tokensOf(page)) {
    if (type === 'html') {
      around = /<!--\s*sample:(.*?)-->/s.exec(text)?.[1] ?? around;
      const folder = /<!--\s*samples in:\s*(\S+)\s*-->/.exec(text)?.[1];
      if (folder) project = join(ROOT, folder);
    }
    if (type !== 'code') continue;
    const extension = LANGUAGES[lang?.split(' ')[0]];
    const [before, after = ''] = around.split(/\$(?!\{)/);
    const name = /^\/\/ ([\w./-]+\.tsx?)\b/.exec(text)?.[1];
    if (extension) samples.push({ page, line, extension, name, code: text, before, after, project });
    around = '';
  }
  return samples;
}
