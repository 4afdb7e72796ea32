import type { ClientSocket } from '@game/client';
import type { Random } from '@game/core';
import type { Clock } from '@game/core/engine';
import type { Socket, SocketListener } from '@game/server/engine';

export interface Conditions {
  /** One way. The round trip is twice this. */
  latencyMs: number;
  /** Each message takes up to this much longer. Messages stay in order, as they do over TCP. */
  jitterMs: number;
}

type Data = Uint8Array | string;

/** One direction of a socket. */
class Pipe {
  /** Bytes that a stall is holding up. */
  backlog = 0;
  readonly #queue: { dueAt: number; stalled: number; deliver(): void }[] = [];
  #cancel: (() => void) | undefined;

  constructor(private readonly link: SimulatedLink) {}

  push(bytes: number, deliver: () => void): void {
    const { clock, stalledUntil } = this.link;
    const stalled = stalledUntil > clock.now() ? bytes : 0;
    this.backlog += stalled;
    if (this.#queue.push({ dueAt: clock.now() + this.link.delayMs(), stalled, deliver }) === 1) this.#arm();
  }

  clear(): void {
    this.#cancel?.();
    this.#queue.length = this.backlog = 0;
  }

  #arm(): void {
    const { clock } = this.link;
    this.#cancel = clock.after(Math.max(this.#queue[0].dueAt, this.link.stalledUntil) - clock.now(), () => {
      if (this.link.stalledUntil > clock.now()) return this.#arm();
      const { stalled, deliver } = this.#queue.shift()!;
      this.backlog -= stalled;
      if (this.#queue.length) this.#arm();
      deliver();
    });
  }
}

/** One client's way to the server, over which its sockets come and go. */
export class SimulatedLink implements Conditions {
  latencyMs: number;
  jitterMs: number;
  stalledUntil = 0;
  /** Every message that has reached the client, and that it has sent. */
  readonly received: Uint8Array[] = [];
  readonly sent: Uint8Array[] = [];
  #downUntil = 0;
  readonly #cuts = new Set<() => void>();

  /** `accept` gives a socket to the server, or returns `undefined` while there is none. */
  constructor(
    readonly clock: Clock,
    private readonly random: Random,
    { latencyMs, jitterMs }: Conditions,
    private readonly accept: (socket: Socket) => SocketListener | undefined,
  ) {
    this.latencyMs = latencyMs;
    this.jitterMs = jitterMs;
  }

  delayMs(): number {
    return this.latencyMs + this.random.float() * this.jitterMs;
  }

  /** Holds up all traffic for a while, and then delivers it. */
  stall(ms: number): void {
    this.stalledUntil = this.clock.now() + ms;
  }

  /** Breaks the socket, losing what was on its way. No new one connects for `ms`. */
  drop(ms = 0): void {
    this.#downUntil = this.clock.now() + ms;
    for (const cut of [...this.#cuts]) cut();
  }

  readonly openSocket = (): ClientSocket => {
    const [up, down] = [new Pipe(this), new Pipe(this)];
    let listener: SocketListener | undefined;
    let open = true;
    const tell = (handler: ((event: never) => void) | null, event?: object): void => handler?.(event as never);
    const finish = (code: number, reason = ''): void => {
      if (!this.#cuts.delete(cut)) return;
      open = false;
      up.clear();
      down.clear();
      listener?.closed();
      tell(socket.onclose, { code, reason });
    };
    const cut = (): void => finish(1006);
    const closeVia = (pipe: Pipe, code = 1005, reason?: string): void => {
      if (open) pipe.push(0, () => finish(code, reason));
      open = false;
    };

    const socket: ClientSocket = {
      binaryType: 'arraybuffer',
      onopen: null,
      onmessage: null,
      onclose: null,
      onerror: null,
      send: (data) => {
        this.sent.push(data);
        if (open) up.push(data.length, () => listener?.message(data));
      },
      close: () => closeVia(up),
    };
    const serverEnd: Socket = {
      get backlog() {
        return down.backlog;
      },
      send: (data: Data) => {
        if (!open) return;
        down.push(data.length, () => {
          if (typeof data !== 'string') this.received.push(data);
          tell(socket.onmessage, { data: typeof data === 'string' ? data : data.slice().buffer });
        });
      },
      close: (code, reason) => closeVia(down, code, reason),
    };

    this.#cuts.add(cut);
    up.push(0, () => {
      listener = this.clock.now() < this.#downUntil ? undefined : this.accept(serverEnd);
      down.push(0, () => (listener ? tell(socket.onopen) : cut()));
    });
    return socket;
  };
}
