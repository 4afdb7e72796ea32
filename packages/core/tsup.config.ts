import { library } from '../../tsup.base.ts';

// Without splitting, `require` would give each entry its own copy of classes such as Grid.
export default library({ entry: ['src/index.ts', 'src/engine.ts'], splitting: true });
