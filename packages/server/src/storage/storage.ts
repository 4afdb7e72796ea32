import type { ChatLine } from '@game/protocol';
import type { Kysely, Transaction } from 'kysely';
import type { Tables } from './tables.ts';

/** The transaction in which an application's own writes commit with a match's. Its tables are the application's. */
// eslint-disable-next-line @typescript-eslint/no-explicit-any
export type ResultTransaction = Transaction<any>;

export interface Run {
  /** 1, 2, … */
  readonly run: number;
  /** How long all earlier runs lasted together. Match time follows this, and so leaves out downtime. */
  readonly uptimeMs: number;
}

export interface NodeRow {
  readonly run: number;
  /** When it last showed that it is alive. */
  readonly uptimeMs: number;
  /** Whether it has no way to reach other nodes. */
  readonly alone: boolean;
}

/** The servers that share a database, and which has each match. A node's number is its run. */
export interface Nodes {
  /** This node's. Once it is set, the storage writes matches and chats only while that node is not retired. */
  run: number;
  /** Adds a node, unless it or another is `alone` and would not be. `fold` empties a log that has no node. */
  join(alone: boolean, fold: (storage: Storage) => Promise<void>): Promise<Run | undefined>;
  /** Shows that this node is alive, and returns all that are not retired, oldest first. */
  beat(uptimeMs: number): Promise<NodeRow[]>;
  /** In one transaction, has `fold` empty a node's log, and ends its leases. It does not if the node has beaten since. */
  retire(run: number, stuckAtMs: number | undefined, fold: (storage: Storage) => Promise<void>): Promise<boolean>;
  holders(topics: readonly string[]): Promise<Map<string, number>>;
  /** Gives some leases up, takes those of the others that are free, and returns who holds these. */
  lease(wanted: readonly string[], unwanted: readonly string[]): Promise<Map<string, number>>;
  close(): Promise<void>;
}

export interface MatchRow {
  readonly game: string;
  readonly quick: boolean;
  /** How many times the match has been brought into memory. */
  readonly epoch: number;
  /** The run of the server that last had it in memory. */
  readonly run: number;
  /** Wall-clock times, in milliseconds. */
  readonly createdAt: number;
  readonly endedAt?: number;
  /** Set while the match is asleep: when it is next due, in the server's uptime. */
  readonly wakeAt?: number;
  /** Set while it is asleep too: its players and turn, as JSON. */
  readonly summary?: string;
}

export interface StoredSegment {
  /** How many bytes the match's journal had before this segment. */
  readonly position: number;
  readonly keyframe: boolean;
  readonly schema: string;
  readonly checksum: number;
  readonly bytes: Uint8Array;
}

/** An entry of a paged or a remembered map. Its key is JSON. */
export interface StoredPage {
  readonly key: string;
  readonly schema: string;
  readonly checksum: number;
  readonly bytes: Uint8Array;
}

export interface StoredMatch {
  readonly row: MatchRow;
  /** Its journal from the last keyframe on. */
  readonly segments: StoredSegment[];
}

/** What has changed in one match. */
export interface MatchWrite {
  readonly id: string;
  readonly row?: MatchRow;
  /** Players who have taken a seat (true) or given up their last (false). */
  readonly players?: ReadonlyMap<string, boolean>;
  readonly segments: readonly StoredSegment[];
  /** Each key at most once. One with no `row` is deleted. */
  readonly pages?: readonly { field: string; key: string; row: Omit<StoredPage, 'key'> | undefined }[];
  /** Set when an earlier attempt failed, and so may or may not have been committed. */
  readonly again?: boolean;
  /** The journal need only be kept from the last keyframe at or before this position. */
  readonly keepFrom?: number;
  /** Runs in the transaction, unless the match is already stored as ended. If it throws, nothing is stored. */
  readonly onEnd?: (transaction: ResultTransaction) => Promise<void>;
  /** Deletes the match instead. */
  readonly remove?: boolean;
}

/** What a batch stores beside its matches' own rows. */
export interface Extras {
  readonly uptimeMs?: number;
  /** A row for the log of recent changes, which has the additions to many journals. */
  readonly log?: { readonly number: number; readonly bytes: Uint8Array };
  /** Deletes the log's rows before this number. */
  readonly keepLogFrom?: number;
}

/** Why a write failed, as far as players are told. */
export class StorageError extends Error {
  override name = 'StorageError';

  constructor(
    readonly code: 'storage-full' | 'storage-locked' | 'storage-failed',
    message: string,
  ) {
    super(message);
  }
}

export interface OpenStorage {
  readonly storage: Storage;
  readonly db: Kysely<Tables>;
}

/** All that lasts. `test/storage-contract.ts` says what each database must do. */
export interface Storage {
  /** For players' records and accounts, which have queries of their own. */
  readonly db: Kysely<Tables>;
  /** Only in a database that several servers can open. */
  readonly nodes?: Nodes;
  /** The stored key, which is `generated` if there was none. */
  signingKey(generated: string): Promise<string>;
  /** Counts a start of a server that is not a node. */
  beginRun(): Promise<Run>;
  /** The uptime at which a run ended, if it has. */
  endOfRun(run: number): Promise<number | undefined>;
  addSchema(hash: string, json: string): Promise<void>;
  schema(hash: string): Promise<string | undefined>;

  /** Stores all of it, durably, or none. */
  save(writes: readonly MatchWrite[], extras?: Extras): Promise<void>;
  /** The rows of this server's log, in order. */
  readLog(): Promise<Uint8Array[]>;

  match(id: string): Promise<MatchRow | undefined>;
  /** Those of the ids that a match has. */
  storedAmong(ids: readonly string[]): Promise<string[]>;
  /** All that is needed to go on with each of these matches that is stored. */
  latest(ids: readonly string[]): Promise<Map<string, StoredMatch>>;
  /** The position after the last segment, for each that has a journal. */
  journalEnds(ids: readonly string[]): Promise<Map<string, number>>;
  segmentsFrom(id: string, position: number, limit: number): Promise<StoredSegment[]>;
  /** Those of up to 500 keys that have a row. */
  pages(id: string, field: string, keys: string[]): Promise<StoredPage[]>;
  /** The matches that are neither asleep nor ended, and that no node holds. */
  awake(): Promise<string[]>;
  /** The sleeping matches that are due after `afterMs`, soonest first. */
  sleepers(afterMs: number, limit: number): Promise<{ id: string; wakeAt: number }[]>;
  /** The unfinished matches in which the player has a seat, newest first. */
  matchesOf(game: string, player: string, limit: number): Promise<{ id: string; summary?: string }[]>;
  /** The newest unfinished match, other than a quick one, whose id starts with the code. */
  idOfCode(game: string, code: string): Promise<string | undefined>;
  hasPlayed(id: string, player: string): Promise<boolean>;
  endedBefore(time: number, limit: number): Promise<string[]>;

  /** Adds to chats, all or none, and keeps the last 1,000 lines of each. A match's topic is its id. */
  addChatLines(writes: readonly { topic: string; lines: readonly ChatLine[] }[]): Promise<void>;
  chatLines(topic: string): Promise<ChatLine[]>;

  /** A game's library: JSON by key. */
  shelve(game: string, key: string, entry: { version: number; json: string }): Promise<void>;
  shelved(game: string, key: string): Promise<{ version: number; json: string } | undefined>;
  close(): Promise<void>;
}
