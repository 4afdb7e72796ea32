import { library } from '../../tsup.base.ts';

// better-auth is only published as ES modules.
export default library({ format: 'esm' });
