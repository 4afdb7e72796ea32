import type { Seat, Status } from '@game/core';
import type { Stats } from '../hub.ts';
import type { Metric } from '../ops/metrics.ts';
import type { Sample } from '../ops/monitor.ts';

export interface NodeReport {
  readonly name: string;
  readonly state: 'ready' | 'draining' | 'overloaded' | 'not-saving';
  /** Wall-clock times are in milliseconds. */
  readonly startedAt: number;
  readonly stats: Stats;
  /** Oldest first. */
  readonly history: readonly Sample[];
  /** How many matches are parked, and the last of them. */
  readonly parkedCount: number;
  readonly parked: readonly ParkedMatch[];
}

export interface ParkedMatch {
  readonly id: string;
  readonly game: string;
  readonly reason: string;
  readonly at: number;
}

export interface MatchEntry {
  readonly id: string;
  readonly game: string;
  readonly status: Status;
  readonly elapsedMs: number;
  /** The code of the reason, while it is paused. */
  readonly paused?: string;
  /** A bot has no `player`. */
  readonly seats: readonly { seat: Seat; name: string; player?: string; connected: boolean }[];
}

interface MatchQuery {
  /** Part of a match's id, its game, or a player's name or id, in any letter case. */
  readonly search: string;
  readonly limit: number;
}

/** The matches in memory that fit a query: how many, and the newest. */
interface MatchList {
  readonly total: number;
  readonly matches: readonly MatchEntry[];
}

/** What an operator can ask of one node. Arguments and results are plain JSON, so that it may be another process. */
export interface NodeAdmin {
  readonly name: string;
  report(): Promise<NodeReport>;
  matches(query: MatchQuery): Promise<MatchList>;
  metrics(): Promise<Metric[]>;
  /** Calls a match off, with no winner. This and the next two say whether the node had the match. */
  end(match: string): Promise<boolean>;
  /** Takes a player's seats in a match. */
  kick(match: string, player: string): Promise<boolean>;
  /** Loads a parked match again. If it fails again, it is back among the parked. */
  retry(match: string): Promise<boolean>;
  /** Reads the stored bans, closes the sockets of those who are banned, and gives up their seats. */
  refreshBans(): Promise<void>;
  /** A draining node takes no new matches, and tells its load balancer that it is not ready. */
  drain(draining: boolean): Promise<void>;
}
