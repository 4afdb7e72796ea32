// A thread imports this with plain Node, which cannot run the packages' source.
import { tsImport } from 'tsx/esm/api';

export const { threaded } = await tsImport('./searched.ts', import.meta.url);
