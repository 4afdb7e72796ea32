import type {} from 'vitest';
import type { TestProject } from 'vitest/node';
import { startMariaDb, startPostgres } from './databases.ts';

declare module 'vitest' {
  interface ProvidedContext {
    database: string;
  }
}

/** vitest's global set-up: one database server for all the tests of a project that is named after it. */
export default async function setUp(project: TestProject): Promise<() => Promise<void>> {
  const service = await (project.name === 'postgres' ? startPostgres : startMariaDb)({ sync: false });
  project.provide('database', service.url);
  return service.stop;
}
