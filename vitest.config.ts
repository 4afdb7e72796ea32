import { mergeConfig } from 'vitest/config';
import { fromSource } from './vitest.base.ts';

export default mergeConfig(fromSource, {
  test: { typecheck: { enabled: true, tsconfig: 'tsconfig.type-tests.json' } },
});
