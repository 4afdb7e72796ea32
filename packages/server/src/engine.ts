// What the other `@game` packages build on. A game's server needs none of it.
export { randomId } from './guests.ts';
export { Hub } from './hub.ts';
export { DEFAULT_LIMITS } from './limits.ts';
export type { AccountsHost, Registry } from './people.ts';
export { type Caller, route, type Route } from './rest/route.ts';
export { setting } from './settings.ts';
export type { Socket, SocketListener } from './socket.ts';
export { dialectOf } from './storage/dialects.ts';
export { openStorage } from './storage/open.ts';
export { reshape } from './storage/shape.ts';
export { upsert } from './storage/shared-writes.ts';
export { StorageError } from './storage/storage.ts';
