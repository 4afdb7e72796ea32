import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Application, Converter, ReflectionKind } from 'typedoc';
import { ROOT } from './pages.js';

// Writes docs/api from the packages' source. With --check it only says whether that is up to date.
const REFERENCE = join(ROOT, 'docs/api');
const LIT_MEMBER = /^ui\b.*\.Game\w+\.(properties|styles|(dis)?connectedCallback)$/;

async function write(out) {
  const typedoc = await Application.bootstrapWithPlugins({ options: join(ROOT, 'typedoc.json'), out });
  // Only Lit uses these members, and each would bring Lit's own long comment.
  typedoc.converter.on(Converter.EVENT_RESOLVE_BEGIN, ({ project }) => {
    for (const member of project.getReflectionsByKind(ReflectionKind.Property | ReflectionKind.Method))
      if (LIT_MEMBER.test(member.getFullName())) project.removeReflection(member);
  });
  const project = await typedoc.convert();
  // A module is named after its folder, as in core/src, and a page after its module.
  for (const module of project?.children ?? []) module.name = module.name.split('/')[0];
  if (project) await typedoc.generateOutputs(project);
  if (!project || typedoc.logger.hasErrors()) throw new Error('The reference could not be made.');
}

function stalePages(fresh) {
  const read = (folder) => new Map(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]));
  const [made, kept] = [read(fresh), read(REFERENCE)];
  return [...new Set([...made.keys(), ...kept.keys()])].filter((name) => made.get(name) !== kept.get(name));
}

if (process.argv.includes('--check')) {
  const fresh = mkdtempSync(join(tmpdir(), 'reference-'));
  try {
    await write(fresh);
    const stale = stalePages(fresh);
    console.log(
      stale.length
        ? `docs/api is behind the source (${stale.join(', ')}). Run: npm run docs`
        : 'docs/api is up to date',
    );
    process.exitCode = stale.length ? 1 : 0;
  } finally {
    rmSync(fresh, { recursive: true, force: true });
  }
} else await write(REFERENCE);
