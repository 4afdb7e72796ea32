export type {
  ConnectionStatus,
  MatchOptions,
  MatchView,
  PlayedMatch,
  Reason,
  SeatOptions,
  Tracker,
  WatchedMatch,
} from './api.ts';
export type { Client, ConnectOptions } from './client.ts';
export type { OfflineOptions } from './offline.ts';
export type { ClientSocket, Memory } from './platform.ts';
export { fetchReplay, openReplay, type Replay } from './replay.ts';
