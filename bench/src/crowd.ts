import { type Client, connect } from '@game/client';
import type { Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';

/** Clients that each have an address of their own, and whose bytes are counted. */
export class Crowd {
  readonly #sockets: Socket[] = [];
  #count = 0;

  /** Opens a socket from the next address. */
  socketOpener(): (url: string) => WebSocket {
    const count = this.#count++;
    const localAddress = `127.1.${(count >> 7) & 255}.${1 + (count & 127)}`;
    return (url) => new WebSocket(url, { localAddress }).on('upgrade', ({ socket }) => this.#sockets.push(socket));
  }

  connect(port: number): Promise<Client> {
    return connect(`ws://127.0.0.1:${port}`, { openSocket: this.socketOpener() });
  }

  /** The bytes a second that each socket reads for a while, with the WebSocket's framing. */
  async listen(ms: number): Promise<{ bytes: number[]; seconds: number }> {
    const [before, start] = [this.#sockets.map(({ bytesRead }) => bytesRead), performance.now()];
    await sleep(ms);
    const seconds = (performance.now() - start) / 1000;
    if (this.#sockets.length !== before.length) throw new Error('A client lost its socket');
    return { bytes: this.#sockets.map(({ bytesRead }, at) => (bytesRead - before[at]) / seconds), seconds };
  }
}
