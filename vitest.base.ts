import { defaultServerConditions } from 'vite';
import type { ViteUserConfig } from 'vitest/config';

/** Tests import the packages' source, so they need no build. */
export const fromSource = {
  ssr: { resolve: { conditions: ['@game/source', ...defaultServerConditions.filter((name) => name !== 'module')] } },
  test: { include: ['**/test/**/*.test.ts'], testTimeout: 60_000 },
} satisfies ViteUserConfig;
