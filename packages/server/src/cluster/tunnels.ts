import { Admitted, type Door } from '../door.ts';
import type { Guest } from '../guests.ts';
import { task } from '../scheduler.ts';
import type { Socket, SocketListener } from '../socket.ts';
import { Elsewhere, type Hints } from './elsewhere.ts';
import type { Peer, Peers } from './peers.ts';

type Data = Uint8Array | string;

/** Who is at the near end: a guest with one channel to open, or a whole socket of the foreign protocol at `path`. */
export type Visitor = { readonly guest: Guest } | { readonly path: string; readonly address: string };

/** What the node with the client's socket hears of a tunnel. Nothing follows `ended` or `bounced`. */
export interface NearEnd {
  readonly socket: Admitted;
  receive(data: Data): void;
  /** The far end is done with it. With a code, the client is to lose its socket. */
  ended(code?: number, reason?: string): void;
  /** The far end sends it on, or has been lost. */
  bounced(elsewhere: Elsewhere): void;
}

export interface Tunnel {
  send(data: Data): void;
  close(): void;
}

/** What the far end can do with a tunnel, beside using it as a socket. */
export interface FarEnd {
  end(): void;
  bounce(elsewhere: Elsewhere): void;
}

/** How often the far end is told of a client that reads too slowly. */
const BACKLOG_REPORT_MS = 100;

/** Carries a client's messages between the node that has its socket and the node that has its match. */
export class Tunnels {
  readonly #near = new Map<number, { peer: Peer; end: NearEnd; backedUp: boolean }>();
  readonly #far = new Map<Peer, Map<number, { admitted: Admitted; socket: { backlog: number } }>>();
  #lastId = 0;
  readonly #topics;

  constructor(
    peers: Peers,
    private readonly door: Door,
    private readonly serve: (socket: Admitted, visitor: Visitor, far: FarEnd) => SocketListener,
  ) {
    this.#topics = {
      open: peers.topic('open', (from, id: number, visitor: Visitor) => this.#open(from, id, visitor)),
      up: peers.topic('up', (from, id: number, data: Data) => {
        if (!door.isShut) this.#far.get(from)?.get(id)?.admitted.message(data);
      }),
      backlog: peers.topic('backlog', (from, id: number, bytes: number) => {
        const far = this.#far.get(from)?.get(id);
        if (far) far.socket.backlog = bytes;
      }),
      close: peers.topic('close', (from, id: number) => this.#closeFar(from, id)),
      down: peers.topic('down', (_from, id: number, data: Data) => this.#deliver(id, data)),
      end: peers.topic('end', (_from, id: number, code?: number, reason?: string) =>
        this.#closeNear(id)?.ended(code, reason),
      ),
      bounce: peers.topic('bounce', (_from, id: number, node: number | undefined, hints: Hints) =>
        this.#closeNear(id)?.bounced(new Elsewhere(node, hints)),
      ),
    };
    peers.onLoss.push((lost) => {
      for (const id of this.#far.get(lost)?.keys() ?? []) this.#closeFar(lost, id);
      for (const [id, { peer }] of [...this.#near]) {
        if (peer !== lost) continue;
        // It may be alive, and have taken this node back already.
        this.#topics.close.tell(peer, id);
        this.#closeNear(id)?.bounced(new Elsewhere());
      }
    });
  }

  dig(peer: Peer, visitor: Visitor, end: NearEnd): Tunnel {
    const id = ++this.#lastId;
    const { open, up, close } = this.#topics;
    this.#near.set(id, { peer, end, backedUp: false });
    open.tell(peer, id, visitor);
    return {
      send: (data) => void (this.#near.has(id) && up.tell(peer, id, data)),
      close: () => void (this.#closeNear(id) && close.tell(peer, id)),
    };
  }

  #closeNear(id: number): NearEnd | undefined {
    const near = this.#near.get(id);
    this.#near.delete(id);
    return near?.end;
  }

  #deliver(id: number, data: Data): void {
    const near = this.#near.get(id);
    if (!near) return;
    const { scheduler, limits } = this.door.services;
    near.end.receive(data);
    if (near.backedUp || near.end.socket.backlog <= limits.skipBacklogBytes) return;
    near.backedUp = true;
    const report = task((now) => {
      const { backlog } = near.end.socket;
      this.#topics.backlog.tell(near.peer, id, backlog);
      near.backedUp = backlog > 0 && this.#near.has(id);
      if (near.backedUp) scheduler.schedule(report, now + BACKLOG_REPORT_MS);
    });
    scheduler.schedule(report, 0);
  }

  /** A node that is stopping does not answer. The near end tries another when it has gone. */
  #open(from: Peer, id: number, visitor: Visitor): void {
    if (this.door.isShut) return;
    const { down, end, bounce } = this.#topics;
    const tunnels = this.#far.getOrInsertComputed(from, () => new Map());
    // A room must not lose a viewer while it goes through them, so the close is heard later, as a real socket's is.
    const closeSoon = (): void => queueMicrotask(() => this.#closeFar(from, id));
    const socket = {
      backlog: 0,
      send: (data) => down.tell(from, id, data),
      close: (code, reason) => (end.tell(from, id, code, reason), closeSoon()),
    } satisfies Socket;
    const admitted = new Admitted(this.door, socket, 'guest' in visitor ? visitor.guest.address : visitor.address);
    tunnels.set(id, { admitted, socket });
    admitted.listener = this.serve(admitted, visitor, {
      end: () => socket.close(undefined, undefined),
      bounce: ({ node, hints }) => (bounce.tell(from, id, node, hints), closeSoon()),
    });
  }

  #closeFar(from: Peer, id: number): void {
    const tunnels = this.#far.get(from);
    const far = tunnels?.get(id);
    if (tunnels?.delete(id) && !tunnels.size) this.#far.delete(from);
    if (!this.door.isShut) far?.admitted.closed();
  }
}
