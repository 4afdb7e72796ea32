import { library, SMALL } from '../../tsup.base.ts';

export default library(SMALL);
