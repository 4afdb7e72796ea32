import { delay, within } from '../deadline.ts';
import { type Door, RESTARTING } from '../door.ts';
import type { Venue } from '../venue.ts';
import type { Cluster } from './cluster.ts';
import { Elsewhere, type Referral } from './elsewhere.ts';
import type { Peer, Procedure } from './peers.ts';

/** A node that is draining hands over this many at a time, so that each is quick. */
const AT_ONCE = 8;
/** Then it closes its sockets in this many parts, so that their clients do not all reconnect at once. */
const SOCKETS = { parts: 10, gapMs: 150 };
const STORE_MS = 3000;
/** What a stopping node still has after this long, it stores and gives up all at once. */
export const STOP_MS = 5000;

/** Moves matches and chats from this node to others, while it goes on running. */
export class Handover {
  #draining: Promise<void> | undefined;
  readonly #takeOver: Procedure<[string], void>;

  constructor(
    private readonly venue: Venue,
    private readonly cluster: Cluster,
  ) {
    this.#takeOver = cluster.peers.procedure('take-over', async (id) => void (await venue.lobby.load(id)));
    cluster.onRound.push(() => {
      if (venue.services.pressure.draining) void this.#drain();
    });
  }

  /**
   * Throws `Elsewhere` if another node has the release of a game that a client has, and this one lacks. If the client
   * is after a match of this node's, the match goes there too, unless that would be a step back.
   */
  async redirect(game: string, fingerprint: number, referral: Referral | undefined): Promise<void> {
    const { placement } = this.cluster;
    const topic = referral?.topic;
    const peer = topic && !placement.newer(game, { fingerprint }) ? undefined : placement.pick(game, fingerprint);
    if (!peer) return;
    if (topic) await this.#handOver(topic, peer);
    throw new Elsewhere(peer.node, { passed: referral?.passed });
  }

  /** Hands over what it can within `STOP_MS`, a few at a time, so that no match waits for all the others. */
  async beforeStop(door: Door): Promise<void> {
    const { clock } = this.venue.services;
    this.cluster.placement.announce();
    await within(clock, STOP_MS, () => this.#drain().then(() => this.#sendAway(door))).catch(() => {});
  }

  async #sendAway(door: Door): Promise<void> {
    const { lobby, services } = this.venue;
    const sockets = [...door.admitted];
    const part = Math.max(Math.ceil(sockets.length / SOCKETS.parts), AT_ONCE);
    // A match that is still here would take its players for gone.
    while (sockets.length > part && !lobby.rooms.size && !lobby.closed && this.cluster.placement.pick()) {
      await delay(services.clock, SOCKETS.gapMs);
      for (const socket of sockets.splice(0, part)) socket.refuse('restarting', RESTARTING);
    }
  }

  #drain(): Promise<void> {
    return (this.#draining ??= this.#handOverAll().finally(() => (this.#draining = undefined)));
  }

  async #handOverAll(): Promise<void> {
    const { lobby, chats, services } = this.venue;
    const { leases, placement } = this.cluster;
    const topics = leases.topics.filter((topic) => lobby.rooms.has(topic) || chats.has(topic));
    while (topics.length && services.pressure.draining && !lobby.closed) {
      await Promise.all(
        topics.splice(0, AT_ONCE).map(async (topic) => {
          // Where it can, a match stays with its release, so that its players need not reload.
          const peer = placement.pick(lobby.rooms.get(topic)?.match.rules.name) ?? placement.pick();
          if (peer) await this.#handOver(topic, peer);
        }),
      );
    }
  }

  /** If a step fails, the lease is given up once the match is stored, and then any node takes it. */
  #handOver(topic: string, to: Peer): Promise<void> {
    const { lobby, chats, services } = this.venue;
    const { leases } = this.cluster;
    const move = async (): Promise<void> => {
      const running = lobby.rooms.has(topic);
      lobby.handOver(topic);
      chats.handOver(topic);
      await leases.untilSpare(topic);
      await leases.flush();
      // A player may have taken it to a third node, or the second may be stopping too.
      if (running) await this.#takeOver(to, topic).catch(() => {});
    };
    return leases.whileMoving(topic, () =>
      within(services.clock, STORE_MS, move).catch((error: unknown) =>
        services.log.warn({ match: topic, err: error }, 'A handover was cut short'),
      ),
    );
  }
}
