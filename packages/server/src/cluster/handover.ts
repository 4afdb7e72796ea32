import { within } from '../deadline.ts';
import type { Venue } from '../venue.ts';
import type { Cluster } from './cluster.ts';
import { Elsewhere, type Referral } from './elsewhere.ts';
import type { Peer } from './peers.ts';

/** A node that is draining hands over this many at a time, so that each is quick. */
const AT_ONCE = 50;
const STORE_MS = 3000;

/** Moves matches and chats from this node to others, while it goes on running. */
export class Handover {
  #draining = false;

  constructor(
    private readonly venue: Venue,
    private readonly cluster: Cluster,
    private readonly adopt: (peer: Peer, id: string) => Promise<unknown>,
  ) {
    cluster.onRound.push(() => {
      if (venue.services.pressure.draining && !this.#draining && !venue.lobby.closed) void this.#drain();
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

  async #drain(): Promise<void> {
    const { lobby, chats, services } = this.venue;
    const { leases, placement } = this.cluster;
    const topics = leases.topics.filter((topic) => lobby.rooms.has(topic) || chats.has(topic));
    this.#draining = true;
    while (topics.length && services.pressure.draining && !lobby.closed) {
      await Promise.all(
        topics.splice(0, AT_ONCE).map(async (topic) => {
          // Where it can, a match stays with its release, so that its players need not reload.
          const peer = placement.pick(lobby.rooms.get(topic)?.match.rules.name) ?? placement.pick();
          if (peer) await this.#handOver(topic, peer);
        }),
      );
    }
    this.#draining = false;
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
      if (running) await this.adopt(to, topic);
    };
    return leases.whileMoving(topic, () =>
      within(services.clock, STORE_MS, move).catch((error: unknown) =>
        services.log.warn({ match: topic, err: error }, 'A handover was cut short'),
      ),
    );
  }
}
