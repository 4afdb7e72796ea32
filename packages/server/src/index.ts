export {
  type Applying,
  type Backend,
  type BackendHooks,
  defineBackend,
  type MatchReport,
  type Reservation,
  type ReservedMatch,
  type ServerMatch,
} from './backend/api.ts';
export { type Library, type LibraryEntry, openLibrary } from './backend/library.ts';
export type { ChatPost } from './chat/chats.ts';
export { createServer, type GameServer, type ServerOptions } from './create-server.ts';
export type { ForeignClient, ForeignProtocol, ForeignSeat, ForeignUpdate } from './foreign.ts';
export { type GameOptions, Hub, type Stats } from './hub.ts';
export { DEFAULT_LIMITS, type Limits } from './limits.ts';
export type { FinishedMatch } from './saving/recording.ts';
export type { Logger } from './services.ts';
export { settingsFrom } from './settings.ts';
export type { Socket, SocketListener } from './socket.ts';
export { openSqlite } from './storage/sqlite.ts';
export { type ResultTransaction, type Storage, StorageError } from './storage/storage.ts';
