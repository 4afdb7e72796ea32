export type { BanNote } from './admin/operator.ts';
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
export type { GameOptions, Stats } from './hub.ts';
export type { Limits } from './limits.ts';
export type { AccountsPlugin, Identity } from './people.ts';
export type { ProgressOptions } from './records/progress.ts';
export type { RatingOptions } from './records/rating.ts';
export type { FinishedMatch } from './saving/recording.ts';
export type { Logger } from './services.ts';
export { type CopiedTable, copyDatabase, type CopyOptions } from './storage/copy.ts';
export { openSqlite } from './storage/sqlite.ts';
export type { ResultTransaction, Storage } from './storage/storage.ts';
