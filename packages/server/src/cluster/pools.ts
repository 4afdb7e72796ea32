import type { Rules } from '@game/core/engine';
import { fingerprintOf } from '@game/protocol';
import type { Lobby } from '../lobby/lobby.ts';
import type { Matchmaker } from '../matchmaking/matchmaker.ts';
import { task } from '../scheduler.ts';
import type { Services } from '../services.ts';
import type { Cluster } from './cluster.ts';
import { Elsewhere, type Referral } from './elsewhere.ts';
import type { Peer } from './peers.ts';
import { Shared } from './shared.ts';

/** How strongly a node draws a pool's players: by having some, a match with a free seat, or some who cannot move. */
const PULL = { waiting: 1, openMatch: 2, pinned: 3 };
/** Those who are matched within this time are never told of. */
const GATHER_MS = 20;

const sharedKey = (rules: Rules, key: string): string => `${fingerprintOf(rules)} ${key}`;

/**
 * Brings those who wait for the same quick match, or for each other, to one node, whose own matchmaker does the rest.
 * A pool in which nobody waits has no node, and the next player starts it on the least loaded.
 */
export class Pools {
  readonly #pulls: Shared<number>;
  readonly #review = task(() => this.#reviewAll());

  constructor(
    private readonly services: Services,
    private readonly cluster: Cluster,
    private readonly lobby: Lobby,
    private readonly matchmaker: Matchmaker,
  ) {
    this.#pulls = new Shared(cluster.peers, 'pools', (key) => this.#pulls.own.has(key) && this.#reviewSoon());
    cluster.onRound.push(() => this.#reviewSoon());
  }

  /** Throws `Elsewhere` if a player should wait on another node. The first of the keys that has a node decides. */
  route(rules: Rules, keys: readonly string[], referral: Referral | undefined): void {
    const { placement, peers } = this.cluster;
    const host = referral?.placed ? peers.self : keys.map((key) => this.#hostOf(rules, key)).find(Boolean);
    if (!host) placement.place(rules, referral);
    else if (host !== peers.self) throw new Elsewhere(host.node, { placed: true });
  }

  /** Someone has begun to wait here. */
  entered(): void {
    this.#reviewSoon();
  }

  #reviewSoon(): void {
    const { scheduler, clock } = this.services;
    scheduler.schedule(this.#review, Math.min(this.#review.dueAt, clock.now() + GATHER_MS));
  }

  /** Every node that knows the same comes to the same answer. */
  #hostOf(rules: Rules, key: string): Peer | undefined {
    const willing = this.cluster.placement.willing(rules.name);
    return this.#pulls
      .get(sharedKey(rules, key))
      .filter(([peer]) => willing.includes(peer))
      .sort(([a, pullOfA], [b, pullOfB]) => pullOfB - pullOfA || a.node - b.node)[0]?.[0];
  }

  #reviewAll(): void {
    const { placement, peers } = this.cluster;
    const gatherings = this.matchmaker.gatherings();
    const pulls = new Map<string, number>();
    for (const [key, { rules, pinned }] of gatherings)
      pulls.set(sharedKey(rules, key), pinned ? PULL.pinned : PULL.waiting);
    for (const [key, [{ match }]] of this.lobby.openPools) {
      const shared = sharedKey(match.rules, key);
      pulls.set(shared, Math.max(pulls.get(shared) ?? 0, PULL.openMatch));
    }
    for (const key of [...this.#pulls.own.keys(), ...pulls.keys()]) this.#pulls.set(key, pulls.get(key));

    const leaving = new Map<string, Elsewhere>();
    for (const [key, { rules }] of gatherings) {
      const host = this.#hostOf(rules, key) ?? placement.pick(rules.name);
      if (host && host !== peers.self) leaving.set(key, new Elsewhere(host.node, { placed: true }));
    }
    if (leaving.size) this.matchmaker.turnAway(leaving);
  }
}
