import { library } from '../../tsup.base.ts';

// better-auth is only published as ES modules, which `require` loads from Node 20.19 on.
export default library();
