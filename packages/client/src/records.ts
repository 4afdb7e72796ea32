import type { Seat } from '@game/core';
import { type Caller, callJson } from './rest.ts';

export interface Standing {
  /** Equal ratings share one. */
  readonly rank: number;
  readonly rating: number;
  readonly matches: number;
}

export interface Leaderboard {
  readonly total: number;
  readonly pageSize: number;
  readonly entries: readonly (Standing & { readonly name: string; readonly you: boolean })[];
  readonly own?: Standing;
}

export interface PastMatch {
  readonly id: string;
  readonly endedAt: number;
  readonly seat: Seat;
  readonly outcome: 'won' | 'lost' | 'drew' | 'left' | 'ended';
  readonly ratingChange?: number;
  /** Whether its replay is still kept. */
  readonly replay: boolean;
}

export interface PlayerRecord<Progress = unknown> {
  readonly standing?: Standing;
  /** As JSON. */
  readonly progress?: Progress;
  readonly highlights: readonly { readonly label: string; readonly value: string }[];
  readonly matches: readonly PastMatch[];
  readonly more: boolean;
}

export function fetchLeaderboard(caller: Caller, game: { name: string }, page = 0): Promise<Leaderboard> {
  return callJson(caller, `/games/${game.name}/leaderboard?page=${page}`);
}

/** The caller's own rating, progress, and a page of their past matches. */
export function fetchRecord<Progress>(
  caller: Caller,
  game: { name: string },
  page = 0,
): Promise<PlayerRecord<Progress>> {
  return callJson(caller, `/games/${game.name}/your-record?page=${page}`);
}
