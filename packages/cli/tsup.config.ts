import type { Options } from 'tsup';
import { library } from '../../tsup.base.ts';

const programs = library({ entry: { main: 'src/main.ts', agent: 'src/dev/agent.ts' }, clean: false });

const inspector: Options = {
  entry: { inspector: 'src/inspector/main.ts' },
  format: ['esm'],
  platform: 'browser',
  target: 'es2022',
  noExternal: [/./],
  splitting: false,
  minify: true,
  sourcemap: true,
};

export default (flags: Options): Options[] => [programs(flags), inspector];
