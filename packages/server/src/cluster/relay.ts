import { decodeServerMessage } from '@game/protocol';
import { type Admitted, RESTARTING } from '../door.ts';
import type { Guest } from '../guests.ts';
import type { Line, Subscription } from '../line.ts';
import type { SocketListener } from '../socket.ts';
import type { Cluster } from './cluster.ts';
import { type Elsewhere, MOVED } from './elsewhere.ts';
import type { Peer } from './peers.ts';
import type { NearEnd, Tunnel, Tunnels } from './tunnels.ts';

/** A client's request for a channel, kept until it is granted in case it has to be sent on. */
export interface Opening {
  readonly guest: Guest;
  readonly bytes: Uint8Array;
  readonly since: number;
}

/** A client's channel to something on another node. It follows the request from node to node until one grants it. */
export class Relay implements Subscription, NearEnd {
  #tunnel: Tunnel | undefined;
  #stage: 'seeking' | 'open' | 'over' = 'seeking';
  /** How often it has been sent on since its search last got further. */
  #hops = 0;
  #passed = 0;

  constructor(
    private readonly cluster: Cluster,
    private readonly tunnels: Tunnels,
    private readonly line: Line,
    readonly socket: Admitted,
    private readonly id: number,
    private readonly opening: Opening,
    private readonly first: Elsewhere,
  ) {}

  begin(): void {
    void this.#seek(this.first);
  }

  /** Takes a message of the client's for this channel. */
  forward(data: Uint8Array, leaves: boolean): void {
    this.#tunnel?.send(data);
    if (leaves && this.#stage === 'seeking') this.leave();
  }

  receive(data: Uint8Array): void {
    const message = decodeServerMessage(data);
    if (!message) return this.line.sendFrame(this.id, data);
    if (message.type === 'opened') this.#stage = 'open';
    if (message.type === 'closed') this.leave();
    this.line.send(message);
  }

  ended(code?: number, reason?: string): void {
    this.leave();
    if (code) this.socket.expel(code, reason);
  }

  /** What has been granted is asked for anew by the client, which knows where it had got to. */
  bounced(elsewhere: Elsewhere): void {
    if (this.#stage === 'seeking') return void this.#seek(elsewhere);
    this.leave();
    this.line.send({ type: 'closed', channel: this.id, ...MOVED });
  }

  leave(): void {
    this.line.forget(this.id);
    this.drop();
  }

  drop(): void {
    this.#stage = 'over';
    this.#tunnel?.close();
  }

  async #seek(elsewhere: Elsewhere): Promise<void> {
    const { guest, bytes, since } = this.opening;
    const { passed = 0 } = elsewhere.hints;
    if (passed > this.#passed) [this.#passed, this.#hops] = [passed, 0];
    const [peer, hints] = await this.cluster.next(elsewhere, this.#hops++);
    if (this.#stage === 'over' || !this.socket.listener) return;
    this.#tunnel = this.tunnels.dig(peer, { guest: { ...guest, referral: { ...hints, since } } }, this);
    this.#tunnel.send(bytes);
  }
}

/** Has another node serve a whole socket of a foreign protocol. Its client cannot ask again, so a loss closes it. */
export function relayForeign(tunnels: Tunnels, peer: Peer, socket: Admitted, path: string): SocketListener {
  const tunnel = tunnels.dig(
    peer,
    { path, address: socket.address },
    {
      socket,
      receive: (data) => socket.send(data),
      ended: (code, reason) => socket.expel(code, reason),
      bounced: () => socket.refuse('restarting', RESTARTING),
    },
  );
  return { message: tunnel.send, closed: tunnel.close };
}
