import { Connection } from '../connection.ts';
import type { Admitted, Door } from '../door.ts';
import { type ForeignProtocol, serveForeign } from '../foreign.ts';
import type { Line } from '../line.ts';
import type { Summary } from '../lobby/summary.ts';
import type { Rate } from '../rates.ts';
import type { Reason } from '../reasons.ts';
import type { SocketListener } from '../socket.ts';
import type { Venue } from '../venue.ts';
import type { Cluster, Errand } from './cluster.ts';
import { Elsewhere } from './elsewhere.ts';
import { Handover } from './handover.ts';
import type { Procedure } from './peers.ts';
import { Pools } from './pools.ts';
import { type Opening, Relay, relayForeign } from './relay.ts';
import { sharedLists } from './shared-lists.ts';
import { Shared } from './shared.ts';
import { Tunnels } from './tunnels.ts';

const CUT_OFF: Reason = { code: 'recovering', message: 'The servers cannot reach each other. The match will go on.' };
/** A sign-out is told to nodes that come into reach for this long after all were. */
const SIGN_OUT_KEPT_MS = 60_000;

/** Joins each part of a server to the same part of the other nodes. */
export class ClusterNode {
  readonly pools: Pools;
  readonly handover: Handover;
  readonly #tunnels: Tunnels;
  readonly #adopt: Errand<[string], void>;
  readonly #summaries: Procedure<[string[]], [string, Summary][]>;
  readonly #signOuts: Shared<number>;

  constructor(
    private readonly venue: Venue,
    readonly cluster: Cluster,
    door: Door,
    protocols: readonly ForeignProtocol[],
  ) {
    const { services, lobby, matchmaker, directory, rates, people } = venue;
    const { peers } = cluster;
    this.pools = new Pools(services, cluster, lobby, matchmaker);
    this.handover = new Handover(venue, cluster);
    this.#tunnels = new Tunnels(peers, door, (socket, visitor, far) => {
      if ('guest' in visitor) return new Connection(venue, socket, { guest: visitor.guest, ...far });
      const protocol = protocols.find(({ path }) => path === visitor.path);
      if (protocol) return serveForeign(venue, protocol, socket);
      socket.refuse('restarting', 'The server is being updated.');
      return { message() {}, closed() {} };
    });
    this.#adopt = cluster.errand('adopt', async (_referral, id) => void (await lobby.load(id)));
    this.#summaries = peers.procedure('summaries', (ids) => lobby.summaries(ids));
    lobby.summariesElsewhere = (ids) => this.#summariesOf(ids);
    for (const rules of venue.games.values()) directory.of(rules).notices = sharedLists(peers, directory, rules);

    const spent = peers.topic('spent', (_from, rate: Rate, who: string, amount: number) =>
      rates.add(rate, who, amount),
    );
    rates.share = spent.tellAll;

    this.#signOuts = new Shared(peers, 'sign-outs', (player) => {
      if (this.#signOuts.get(player).some(([peer]) => peer !== peers.self)) void people.recheck(player);
    });
    let wholeSince = 0;
    cluster.onRound.push(() => {
      const now = services.clock.now();
      if (!cluster.hearsAll) wholeSince = now;
      for (const [player, at] of this.#signOuts.own)
        if (Math.max(at, wholeSince) + SIGN_OUT_KEPT_MS < now) this.#signOuts.set(player, undefined);
    });

    peers.onUnlink.push(() => lobby.rooms.forEach((room) => room.linkTrouble(CUT_OFF)));
    peers.onLink.push(() => lobby.rooms.forEach((room) => room.linkTrouble(undefined)));
  }

  /** Has the least loaded node load a match. */
  adopt(id: string): Promise<void> {
    return this.#adopt(new Elsewhere(this.cluster.placement.pick()?.node), id);
  }

  /** Has the other nodes check a player's sockets again. */
  recheck(player: string): void {
    this.#signOuts.set(player, this.venue.services.clock.now());
  }

  relay(line: Line, socket: Admitted, id: number, opening: Opening, elsewhere: Elsewhere): Relay {
    return new Relay(this.cluster, this.#tunnels, line, socket, id, opening, elsewhere);
  }

  /** A foreign client cannot be sent on once it waits, so to meet, they all go to the oldest node that will have them. */
  relayForeign(socket: Admitted, { path }: ForeignProtocol): SocketListener | undefined {
    const { placement, peers } = this.cluster;
    const [peer = peers.self] = placement.willing().sort((a, b) => a.node - b.node);
    return peer === peers.self ? undefined : relayForeign(this.#tunnels, peer, socket, path);
  }

  /** A match whose node does not answer has none. */
  async #summariesOf(ids: string[]): Promise<[string, Summary][]> {
    const { leases, peers } = this.cluster;
    const holders = await Promise.all(ids.map((id) => leases.holderOf(id)));
    const asked = [...Map.groupBy(ids, (_id, index) => peers.get(holders[index]!))].map(([peer, held]) =>
      peer ? this.#summaries(peer, held).catch(() => []) : Promise.resolve([]),
    );
    return (await Promise.all(asked)).flat();
  }
}
