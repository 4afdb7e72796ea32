export type { Answer, AnyGame, ContentOf, JoinDataOf, OptionsOf, Player, Result, RoleOf, Seat } from '@game/core';
export type { ChatLine, OpenMatch, Person, YourMatch } from '@game/protocol';
export type {
  Command,
  ConnectionStatus,
  CreateOptions,
  MatchOptions,
  MatchView,
  PlayedMatch,
  QuickOptions,
  Reason,
  SeatOptions,
  Tracker,
  WatchedMatch,
} from './api.ts';
export { type Chat, type ChatOptions, openChat } from './chat.ts';
export type { Client, ConnectOptions } from './client.ts';
export { factsOf, type GameFacts, type OptionField, rematchChoices } from './facts.ts';
export { type LobbyList, openList } from './lobby-list.ts';
export { type NetworkReading, NetworkProbe } from './probe.ts';
export type { OfflineOptions } from './offline.ts';
export type { SharedDevice, SharingOptions } from './shared-device.ts';
export type { ClientSocket, Memory } from './platform.ts';
export { fetchReplay, openReplay, type Replay } from './replay.ts';
export { browserSave } from './browser-save.ts';
export type { SaveSlot } from './keeper.ts';
export { deviceMemory } from './browser.ts';
export { rematch, type RematchOptions } from './rematch.ts';
export { rename } from './rename.ts';
export type { Account, AccountDetails, AccountOptions } from './account.ts';
export {
  fetchLeaderboard,
  fetchRecord,
  type Leaderboard,
  type PastMatch,
  type PlayerRecord,
  type Standing,
} from './records.ts';
export type { Caller } from './rest.ts';
