import { library, SMALL } from '../../tsup.base.ts';

export default library({ ...SMALL, entry: ['src/index.ts', 'src/node.ts'] });
