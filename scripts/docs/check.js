import { existsSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { brokenLinks } from './links.js';
import { manual, ROOT } from './pages.js';
import { typeErrors } from './type-check.js';

// Checks the samples and links of the pages that are named, or of the whole manual.
const named = process.argv.slice(2).map((page) => resolve(page));
const pages = named.length ? named : manual();
const missing = pages.find((page) => !existsSync(page));
if (missing) {
  console.error(`There is no page ${missing}`);
  process.exit(2);
}

// The reference's blocks are signatures, and not code that could run.
const written = pages.filter((page) => !page.startsWith(join(ROOT, 'docs/api/')));
const faults = [...brokenLinks(pages), ...typeErrors(written)];
for (const { page, line, message } of faults) console.error(`${relative(ROOT, page)}:${line}: ${message}`);
console.log(`${faults.length} faults in the samples and links of ${pages.length} pages`);
process.exitCode = faults.length ? 1 : 0;
