import js from '@eslint/js';
import tseslint from 'typescript-eslint';

/** Which other `@game` packages each package may import. */
const MAY_IMPORT = {
  core: [],
  protocol: ['core'],
  server: ['core', 'protocol'],
  accounts: ['core', 'server'],
  client: ['core', 'protocol'],
  'render-canvas': ['core'],
  ui: ['core', 'client'],
  testing: ['core', 'protocol', 'server', 'client', 'render-canvas'],
  cli: ['core', 'protocol', 'server', 'accounts', 'client', 'render-canvas', 'ui', 'testing'],
};

const OUT_OF_PACKAGE = { regex: '(^|/)\\.\\./(.+/)?(src|dist|test)/', message: 'Import another package by its name.' };
const NODE = { regex: '^node:', message: 'This code runs in browsers.' };

const restrict = (...patterns) => ({
  'no-restricted-imports': ['error', { patterns: [OUT_OF_PACKAGE, ...patterns] }],
  // A dynamic import would get round the table.
  'no-restricted-syntax': ['error', { selector: 'ImportExpression', message: 'Use a static import.' }],
});

function onlyPackages(name) {
  const allowed = MAY_IMPORT[name];
  const regex = allowed.length ? `^@game/(?!(${allowed.join('|')})(/|$))` : '^[^.]';
  return { regex, message: `@game/${name} may import ${allowed.join(', ') || 'nothing'}.` };
}

/** Rules and the engine's core take their time and their dice from the caller. */
const PURE = {
  'no-restricted-globals': [
    'error',
    ...'Date performance setTimeout setInterval crypto process fetch window document console'.split(' '),
  ],
  'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
};

export default tseslint.config(
  { ignores: ['**/dist/', '.release/', 'packages/*/types/', 'apps/stealth/test/fixtures/'] },
  js.configs.recommended,
  tseslint.configs.recommended,
  {
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', varsIgnorePattern: '^_' }],
    },
  },
  {
    files: ['scripts/**/*.js', 'packages/cli/**/*.js'],
    languageOptions: { globals: { console: 'readonly', process: 'readonly', URL: 'readonly' } },
  },
  {
    files: ['{packages,apps}/*/src/**/*.ts'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  ...Object.keys(MAY_IMPORT).map((name) => ({
    files: [`packages/${name}/src/**`],
    rules: restrict(onlyPackages(name), ...(['server', 'accounts', 'testing', 'cli'].includes(name) ? [] : [NODE])),
  })),
  // The command line loads a user's game, and its heavier commands only when they are asked for.
  { files: ['packages/cli/src/**'], rules: { 'no-restricted-syntax': 'off' } },
  { files: ['packages/core/src/**', 'apps/*/src/rules/**'], rules: PURE },
  {
    files: ['apps/*/src/**'],
    rules: restrict({ regex: '^(@game/(protocol|[^/]+/)|ws$)', message: 'An app uses the public exports alone.' }),
  },
  {
    files: ['apps/*/src/rules/**'],
    rules: restrict({
      regex: '^(?!\\./|@game/core$|simplex-noise$)',
      message: 'Rules import each other, @game/core and noise alone.',
    }),
  },
);
