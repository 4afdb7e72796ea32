import { fromSource } from './vitest.base.ts';

const project = (test: object): object => ({ ...fromSource, test: { ...fromSource.test, ...test } });

/** These run on SQLite in `npm test`, and here on each other database. */
const ON_EVERY_DATABASE = ['packages/server/test/records.test.ts', 'packages/accounts/test/accounts.test.ts'];

/** The tests that need a program other than Node or Chromium. */
export default {
  test: {
    projects: [
      project({ name: 'services', include: ['{packages,apps}/*/services/*.test.ts'] }),
      ...['postgres', 'mariadb'].map((name) =>
        project({
          name,
          include: ['packages/*/databases/*.test.ts', ...ON_EVERY_DATABASE],
          globalSetup: 'scripts/services/for-tests.ts',
          isolate: false,
        }),
      ),
    ],
  },
};
