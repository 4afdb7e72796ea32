import { Refusal } from '@game/core';
import type { Reason } from '../reasons.ts';

/** A client that is told this asks for the same thing again, at once. */
export const MOVED: Reason = { code: 'moved', message: 'The match is moving, or its server is restarting. Try again.' };

export const INTERRUPTED: Reason = {
  code: 'interrupted',
  message: 'A server went away during the request, which may or may not have taken effect.',
};

/** Why a request is sent to a node. */
export interface Hints {
  /** The node was picked for it, and so should not pick again. */
  readonly placed?: boolean;
  /** The node holds this match or chat, or has the code that last wrote it. */
  readonly topic?: string;
  /** A request that looks through several matches has found this many to be of no use. */
  readonly passed?: number;
}

/** How a request has come to this node, if it has been sent on. */
export interface Referral extends Hints {
  /** When the client made it, in the cluster's uptime. */
  readonly since: number;
}

/**
 * Says that a request belongs on another node, and that nothing has been done about it here. Whoever took the request
 * from its client catches this and sends it on, so the code in between is the same with and without a cluster.
 */
export class Elsewhere extends Refusal {
  constructor(
    /** Without one, the request is to start again in a moment. */
    readonly node?: number,
    readonly hints: Hints = {},
  ) {
    super(MOVED.code, MOVED.message);
  }
}

/** Throws the error again. If it sends a search on, the search will skip the `passed` matches that it has seen. */
export function rethrowAfter(passed: number, error: unknown): never {
  throw error instanceof Elsewhere ? new Elsewhere(error.node, { ...error.hints, passed }) : error;
}
