import type { Options } from 'tsup';
import { library } from '../../tsup.base.ts';

/** The programs are ES modules alone, and have no types to publish. */
const programs = library({ entry: { main: 'src/main.ts' }, format: ['esm'], clean: false });

export default (flags: Options): Options[] => [
  library({ clean: false })(flags),
  ...(flags.env?.TYPES ? [] : [programs(flags)]),
];
