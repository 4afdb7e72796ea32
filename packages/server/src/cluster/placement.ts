import type { Rules } from '@game/core/engine';
import { fingerprintOf } from '@game/protocol';
import type { UptimeClock } from '../uptime-clock.ts';
import { Elsewhere, type Referral } from './elsewhere.ts';
import type { Peer, Peers, Topic } from './peers.ts';

/** How busy a node is. */
export interface Load {
  /** From 0 to 1. */
  readonly load: number;
  readonly matches: number;
  /** Whether it takes new matches. */
  readonly open: boolean;
}

/** What tells one release of a game from another: to clients, and in its journals. */
interface Code {
  readonly fingerprint: number;
  readonly schema: string;
}

interface Status extends Load {
  readonly games: ReadonlyMap<string, Code>;
}

/** Loads that are this close, or below the floor, count as equal, and then the fewest matches win. */
const LOAD = { floor: 0.25, step: 0.1 };
/** Players who wait for each other stay on a node until it is this many steps busier than the idlest. */
const TOLERATED_STEPS = 2;

const stepsOf = ({ load }: Load): number => Math.max(Math.ceil((load - LOAD.floor) / LOAD.step), 0);

/** What each node says of itself, and so which should have a new match. */
export class Placement {
  readonly #games = new Map<string, Code>();
  readonly #others = new Map<Peer, Status>();
  readonly #status: Topic<[Status, number]>;

  constructor(
    private readonly peers: Peers,
    private readonly clock: UptimeClock,
    private readonly ownLoad: () => Load,
    heard: () => void,
  ) {
    this.#status = peers.topic('status', (from, status, uptimeMs) => {
      const first = !this.#others.has(from);
      this.#others.set(from, status);
      clock.catchUp(uptimeMs);
      if (first) heard();
    });
    peers.onLink.push(() => this.announce());
    peers.onJoin.push((peer) => this.#status.tell(peer, this.#own(), clock.now()));
    peers.onLoss.push((peer) => this.#others.delete(peer));
  }

  /** How many other nodes have been heard. */
  get size(): number {
    return this.#others.size;
  }

  /** This node runs this game. */
  offer(rules: Rules, schema: string): void {
    this.#games.set(rules.name, { fingerprint: fingerprintOf(rules), schema });
  }

  announce(): void {
    this.#status.tellAll(this.#own(), this.clock.now());
  }

  /** The least loaded node that takes new matches, of those that run this very game if it is given. */
  pick(game?: string, fingerprint = this.#games.get(game!)?.fingerprint): Peer | undefined {
    const [[peer, status] = []] = this.#open(game, fingerprint);
    // Otherwise all that come before its next word would go to the same node.
    if (peer && peer !== this.peers.self) this.#others.set(peer, { ...status!, matches: status!.matches + 1 });
    return peer;
  }

  /** The nodes that take new matches of a game, and are not much busier than the rest. */
  willing(game?: string): Peer[] {
    const open = this.#open(game, this.#games.get(game!)?.fingerprint);
    return open.filter(([, status]) => stepsOf(status) <= stepsOf(open[0][1]) + TOLERATED_STEPS).map(([peer]) => peer);
  }

  /** Throws `Elsewhere` if another node should make this new match. */
  place(rules: Rules, referral: Referral | undefined): void {
    const peer = referral?.placed ? undefined : this.pick(rules.name);
    if (peer && peer !== this.peers.self) throw new Elsewhere(peer.node, { placed: true });
  }

  /** Throws `Elsewhere` if this node takes on no more, and another does. */
  relieve(rules?: Rules): void {
    const peer = this.ownLoad().open ? undefined : this.pick(rules?.name);
    if (peer) throw new Elsewhere(peer.node, { placed: true });
  }

  /** A node that has another release of a game than this one's, if that came later. */
  newer(game: string, wanted: Partial<Code>): Peer | undefined {
    const [field] = Object.keys(wanted) as (keyof Code)[];
    const oldest = (value: unknown): Peer | undefined =>
      this.#all()
        .flatMap(([peer, { games }]) => (value !== undefined && games.get(game)?.[field] === value ? peer : []))
        .sort((a, b) => a.node - b.node)[0];
    const [theirs, ours] = [oldest(wanted[field]), oldest(this.#games.get(game)?.[field])];
    return theirs && (!ours || theirs.node > ours.node) ? theirs : undefined;
  }

  #own(): Status {
    return { ...this.ownLoad(), games: this.#games };
  }

  #all(): [Peer, Status][] {
    return [[this.peers.self, this.#own()], ...this.#others];
  }

  /** Least loaded first, and of equals, this one. */
  #open(game: string | undefined, fingerprint: number | undefined): [Peer, Status][] {
    return this.#all()
      .filter(([, { open, games }]) => open && (!game || games.get(game)?.fingerprint === fingerprint))
      .sort(([, a], [, b]) => stepsOf(a) - stepsOf(b) || a.matches - b.matches);
  }
}
