import type { Redis } from 'ioredis';
import { deserialize, serialize } from 'node:v8';
import { randomId } from '../guests.ts';
import { optionalPeer } from '../optional-peer.ts';
import type { Logger } from '../services.ts';
import type { Message, Wire, WireListener } from './wire.ts';

type Packet = [address: string, node: number, messages: Message[]];

interface Link {
  readonly address: string;
  readonly speaker: Redis;
  readonly hearer: Redis;
}

const RETRY_MS = 200;
const CONNECT_MS = 3000;
const CLOSE_MS = 300;
/** A node hears its own regular broadcasts, so a link on which none arrives for this many checks is dead. */
const SILENCE = { checkMs: 1000, checks: 4 };
const EVERYONE = 'all';

/** A `Wire` on Redis's publish and subscribe. It stores no key, so a Redis that restarts empty has lost nothing. */
export class RedisWire implements Wire {
  #prefix = '';
  #listener!: WireListener;
  #link: Link | undefined;
  #batches = new Map<string, Message[]>();
  #lastPublish: Promise<unknown> | undefined;
  #quietChecks = 0;
  #timer: NodeJS.Timeout | undefined;
  #closed = false;

  constructor(
    private readonly url: string,
    private readonly log: Logger,
  ) {
    if (!/^rediss?:\/\//.test(url) || !URL.canParse(url))
      throw new Error('REDIS_URL must be of the form redis://:password@host:port, or start with rediss:// for TLS.');
  }

  async open(cluster: string, listener: WireListener): Promise<void> {
    this.#prefix = `game:1:${cluster}:`;
    this.#listener = listener;
    await this.#connect().catch(({ message }: Error) => {
      throw new Error(`The Redis of REDIS_URL cannot be used: ${message}.`);
    });
  }

  send(address = EVERYONE, message: Message): void {
    if (!this.#link) return;
    if (!this.#batches.size) setImmediate(() => this.#flush());
    const batch = this.#batches.get(address);
    if (batch) batch.push(message);
    else this.#batches.set(address, [message]);
  }

  relink(): void {
    if (!this.#link) return;
    this.#unlink();
    this.#retry(0);
  }

  async close(): Promise<void> {
    this.#closed = true;
    this.#flush();
    clearTimeout(this.#timer);
    await Promise.race([this.#lastPublish, new Promise((resolve) => (this.#timer = setTimeout(resolve, CLOSE_MS)))]);
    this.#unlink();
  }

  /** The library's own reconnecting is off: it would hide that messages were lost. */
  async #connect(): Promise<void> {
    const { Redis: Client } = optionalPeer<typeof import('ioredis')>('ioredis');
    const options = { lazyConnect: true, enableOfflineQueue: false, retryStrategy: null, disconnectTimeout: 0 };
    const link = { address: randomId(), speaker: new Client(this.url, options), hearer: new Client(this.url, options) };
    const clients = [link.speaker, link.hearer];
    let trouble: Error | undefined;
    const disconnect = (): void => clients.forEach((client) => client.disconnect());
    const limit = setTimeout(disconnect, CONNECT_MS);
    for (const client of clients) {
      client.on('error', (error: Error) => (trouble ??= error));
      client.on('end', () => this.#lose(link, trouble?.message ?? 'it closed the connection'));
    }
    link.hearer.on('messageBuffer', (_channel, bytes) => link === this.#link && this.#receive(link, bytes));
    try {
      await Promise.all(clients.map((client) => client.connect()));
      await link.hearer.subscribe(this.#prefix + EVERYONE, this.#prefix + link.address);
    } catch (error) {
      disconnect();
      // The cause is left out, since a refused command has the password in it.
      // eslint-disable-next-line preserve-caught-error
      throw new Error((trouble ?? (error as Error)).message);
    } finally {
      clearTimeout(limit);
    }
    if (this.#closed) return disconnect();
    this.#link = link;
    this.#quietChecks = 0;
    this.#timer = setInterval(() => {
      if (++this.#quietChecks > SILENCE.checks) this.#lose(link, 'it has gone silent');
    }, SILENCE.checkMs);
    this.#listener.linked();
  }

  #lose(link: Link, why: string): void {
    if (link !== this.#link || this.#closed) return;
    this.log.error({}, `Other nodes cannot be reached until Redis is back: ${why}`);
    this.#unlink();
    this.#retry(RETRY_MS);
  }

  #retry(afterMs: number): void {
    if (!this.#closed) this.#timer = setTimeout(() => this.#connect().catch(() => this.#retry(RETRY_MS)), afterMs);
  }

  #unlink(): void {
    const link = this.#link;
    clearTimeout(this.#timer);
    if (!link) return;
    this.#link = undefined;
    this.#batches.clear();
    link.speaker.disconnect();
    link.hearer.disconnect();
    this.#listener.unlinked();
  }

  /** One publish for each address carries all that a turn of the event loop had for it. */
  #flush(): void {
    const link = this.#link;
    const batches = [...this.#batches].sort(([a], [b]) => Number(a === EVERYONE) - Number(b === EVERYONE));
    this.#batches = new Map();
    if (!link) return;
    for (const [to, messages] of batches) {
      const packet = serialize([link.address, this.#listener.node, messages] satisfies Packet);
      this.#lastPublish = link.speaker
        .publish(this.#prefix + to, packet)
        .catch((error: Error) => this.#lose(link, error.message));
    }
  }

  #receive(link: Link, bytes: Buffer): void {
    const [address, node, messages] = deserialize(bytes) as Packet;
    if (address === link.address) this.#quietChecks = 0;
    else for (const message of messages) if (link === this.#link) this.#listener.receive(address, node, message);
  }
}
