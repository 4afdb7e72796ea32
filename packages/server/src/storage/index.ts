export { type Dialect, dialectOf } from './dialects.ts';
export { openStorage } from './open.ts';
export { reshape } from './shape.ts';
export { upsert } from './shared-writes.ts';
export { openSqlite } from './sqlite.ts';
export { type ResultTransaction, type Storage, StorageError } from './storage.ts';
