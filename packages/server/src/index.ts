export {
  type Applying,
  type Backend,
  type BackendHooks,
  defineBackend,
  type Finished,
  type MatchmakingOptions,
  type MatchReport,
  type Reservation,
  type ReservedMatch,
  type ServerMatch,
} from './backend/api.ts';
export { type Library, type LibraryEntry, openLibrary } from './backend/library.ts';
export type { ChatPost } from './chat/chats.ts';
export { createServer, type GameServer, type ServerOptions } from './create-server.ts';
export type { ForeignClient, ForeignProtocol, ForeignSeat, ForeignUpdate } from './foreign.ts';
export { randomId } from './guests.ts';
export { type GameOptions, Hub, type Stats } from './hub.ts';
export { DEFAULT_LIMITS, type Limits } from './limits.ts';
export type { AccountsHost, AccountsPlugin, Identity, Registry } from './people.ts';
export type { ProgressOptions } from './records/progress.ts';
export type { RatingOptions } from './records/rating.ts';
export { type Caller, route, type Route } from './rest/route.ts';
export type { FinishedMatch } from './saving/recording.ts';
export type { Logger } from './services.ts';
export { setting, settingsFrom } from './settings.ts';
export type { Socket, SocketListener } from './socket.ts';
export { type CopiedTable, copyDatabase, type CopyOptions } from './storage/copy.ts';
export { type Dialect, dialectOf } from './storage/dialects.ts';
export { openStorage } from './storage/open.ts';
export { reshape } from './storage/shape.ts';
export { upsert } from './storage/shared-writes.ts';
export { openSqlite } from './storage/sqlite.ts';
export { type ResultTransaction, type Storage, StorageError } from './storage/storage.ts';
