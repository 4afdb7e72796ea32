import type { Logger, Services } from '../services.ts';
import type { Nodes } from '../storage/storage.ts';
import { Elsewhere, type Hints, type Referral } from './elsewhere.ts';
import { type Lease, Leases } from './leases.ts';
import { type Membership, ROUND_MS } from './membership.ts';
import { type Peer, Peers } from './peers.ts';
import { type Load, Placement } from './placement.ts';
import type { Wire } from './wire.ts';

/** Takes a call that has thrown here. If that was `Elsewhere`, it makes the call there. */
export type Errand<Args extends unknown[], Result> = (error: unknown, ...args: Args) => Promise<Result>;

/** A request that nodes keep passing on is held back a little longer each time, from this many hops on. */
const BACK_OFF = { hops: 4, firstMs: 20, mostMs: 500 };
/** One for a node that cannot be reached waits for news of that node, but looks again after this long. */
const LOOK_AGAIN_MS = 1000;
/** How long a call waits for its match to have a node, which is longer than a dead one keeps it. */
const ERRAND_MS = 10_000;

/** This server as one node among those that share its database. The parts of the server reach the others through it. */
export class Cluster {
  readonly peers: Peers;
  readonly leases: Leases;
  readonly placement: Placement;
  /** Called twice a second, and when a node has come or gone. */
  readonly onRound: (() => void)[] = [];
  readonly onChange: (() => void)[] = [];
  /** Called when this node has been retired, and must let go of all that it has in memory. */
  readonly onFence: (() => void)[] = [];
  readonly #waiting = new Set<() => void>();
  readonly #gone;
  #cancelRound: (() => void) | undefined;
  #closed = false;

  constructor(
    readonly membership: Membership,
    nodes: Nodes,
    private readonly wire: Wire | undefined,
    log: Logger,
    load: () => Load,
  ) {
    const peers = (this.peers = new Peers(wire, log, (node) => membership.isGone(node)));
    peers.become(membership.node);
    this.leases = new Leases(nodes);
    this.placement = new Placement(peers, membership.clock, load, () => this.#wake());
    this.#gone = peers.topic('gone', (from) => membership.noteGone(from.node));
    membership.onFence = () => {
      this.leases.abandon();
      for (const listener of this.onFence) listener();
    };
    membership.onChange = () => {
      if (peers.node !== membership.node) peers.become(membership.node);
      for (const { node } of peers.others) if (membership.isGone(node)) peers.drop(node);
      for (const listener of this.onChange) listener();
      this.#wake();
    };
  }

  /** The oldest node does what only one should. Two that think so for a moment only repeat each other's work. */
  get leads(): boolean {
    return this.membership.members[0] === this.membership.node;
  }

  /** Whether every other live node has been heard. */
  get hearsAll(): boolean {
    return this.placement.size >= this.membership.members.length - 1;
  }

  /** Resolves when the nodes that are alive have been heard. Only those with the same `name` hear each other. */
  async start(name: string): Promise<void> {
    const { clock } = this.membership;
    await this.wire?.open(name, this.peers);
    this.#round();
    const endMs = clock.now() + ROUND_MS;
    while (!this.hearsAll && clock.now() < endMs) await this.#news(endMs - clock.now());
  }

  /**
   * Takes a share in the lease on a match or a chat, or throws `Elsewhere` if another node has it. If no node has it,
   * `consider` runs first: it throws `Elsewhere` to leave it to another, or gives `false` if there is nothing to take.
   */
  async claim(topic: string, consider: () => void | Promise<boolean>): Promise<Lease | undefined> {
    await this.leases.check(topic);
    if (!this.leases.has(topic) && (await consider()) === false) return undefined;
    return this.leases.take(topic);
  }

  /** Where a request goes that has been sent on `hops` times, once it can. This node is where it starts again. */
  async next({ node, hints }: Elsewhere, hops: number): Promise<[Peer, Hints]> {
    const { peers, membership } = this;
    const unheard = node !== undefined && !peers.get(node) && !membership.isGone(node) && !hints.placed;
    if (unheard) await this.#news(LOOK_AGAIN_MS);
    else if (hops >= BACK_OFF.hops)
      await this.#news(Math.min(BACK_OFF.firstMs * 2 ** (hops - BACK_OFF.hops), BACK_OFF.mostMs));
    const peer = node === undefined ? undefined : peers.get(node);
    return peer ? [peer, hints] : [peers.self, {}];
  }

  /** Names a call that any node can send to any other. Its arguments and result are copied as by `structuredClone`. */
  errand<Args extends unknown[], Result>(
    name: string,
    run: (referral: Referral, ...args: Args) => Promise<Result>,
  ): Errand<Args, Result> {
    const call = this.peers.procedure(name, run);
    const { clock } = this.membership;
    return async (error, ...args) => {
      const since = clock.now();
      for (let hops = 0; error instanceof Elsewhere && !this.#closed && clock.now() < since + ERRAND_MS; hops++) {
        const [peer, hints] = await this.next(error, hops);
        try {
          return await call(peer, { ...hints, since }, ...structuredClone(args));
        } catch (next) {
          error = next;
        }
      }
      throw error;
    };
  }

  /** Gives up every lease, and tells the others. If that fails, they find out when the lease has run out. */
  async close(): Promise<void> {
    this.#closed = true;
    this.#cancelRound?.();
    try {
      await this.membership.leave();
      this.#gone.tellAll();
    } finally {
      await this.wire?.close();
      this.#wake();
    }
  }

  #round(): void {
    this.#cancelRound = this.membership.clock.after(ROUND_MS, () => this.#round());
    this.peers.round();
    this.placement.announce();
    this.leases.flush().catch(() => {});
    for (const listener of this.onRound) listener();
  }

  /** Resolves when a node has come or gone, or after this long. */
  #news(limitMs: number): Promise<void> {
    return new Promise((resolve) => {
      const done = (): void => {
        cancel();
        this.#waiting.delete(done);
        resolve();
      };
      const cancel = this.membership.clock.after(limitMs, done);
      this.#waiting.add(done);
    });
  }

  #wake(): void {
    for (const done of this.#waiting) done();
  }
}

/** With no cluster, an errand throws the error again. */
export function errandOf<Args extends unknown[], Result>(
  { cluster }: Services,
  name: string,
  run: (referral: Referral, ...args: Args) => Promise<Result>,
): Errand<Args, Result> {
  return cluster?.errand(name, run) ?? ((...[error]) => Promise.reject(error as Error));
}
