import type { Nodes } from '../storage/storage.ts';
import { batched } from '../batched.ts';
import { Elsewhere } from './elsewhere.ts';

/** A share in this node's hold on a match or a chat. */
export interface Lease {
  /** Throws `Elsewhere` if the node has been retired since. */
  confirm(): void;
  /** Call it once, when all is stored. */
  readonly release: () => void;
}

interface Hold {
  shares: number;
  ended?: PromiseWithResolvers<void>;
}

/** Which node has each match and chat in memory. A topic is a match's id, or the name of a lobby's chat. */
export class Leases {
  #held = new Map<string, Hold>();
  /** Those that the database may show as this node's, but which nothing here uses. */
  readonly #spare = new Set<string>();
  readonly #moving = new Map<string, Promise<void>>();
  readonly #lookUp = batched((topics: string[]) => this.nodes.holders(topics));
  /** Taking and giving up share a queue, so that neither overtakes the other. */
  readonly #write = batched(async (wanted: string[]) => {
    const unwanted = [...this.#spare.difference(new Set(wanted))];
    const { run } = this.nodes;
    for (const topic of wanted) if (!this.#held.has(topic)) this.#spare.add(topic);
    const holders = wanted.length + unwanted.length ? await this.nodes.lease(wanted, unwanted) : undefined;
    for (const topic of [...wanted, ...unwanted]) this.#spare.delete(topic);
    return run === this.nodes.run ? holders : undefined;
  });

  constructor(private readonly nodes: Nodes) {}

  get topics(): string[] {
    return [...this.#held.keys()];
  }

  has(topic: string): boolean {
    return this.#held.has(topic);
  }

  async holderOf(topic: string): Promise<number | undefined> {
    return (await this.#lookUp(topic)).get(topic);
  }

  /** Throws `Elsewhere` if another node holds the topic. */
  async check(topic: string): Promise<void> {
    await this.#moving.get(topic);
    const holder = this.has(topic) ? undefined : await this.holderOf(topic);
    if (holder !== undefined && holder !== this.nodes.run) throw new Elsewhere(holder, { topic });
  }

  /** Throws `Elsewhere` if another node gets there first. */
  async take(topic: string): Promise<Lease> {
    const holder = this.has(topic) ? this.nodes.run : (await this.#write(topic))?.get(topic);
    if (holder !== this.nodes.run) throw new Elsewhere(holder, { topic });
    return this.share(topic);
  }

  /** For a topic that is held already, or a new match, whose first write takes the lease. */
  share(topic: string): Lease {
    const held = this.#held;
    const hold = held.getOrInsert(topic, { shares: 0 });
    hold.shares++;
    this.#spare.delete(topic);
    return {
      confirm: () => {
        if (held !== this.#held) throw new Elsewhere();
      },
      release: () => {
        if (--hold.shares || held !== this.#held) return;
        held.delete(topic);
        this.#spare.add(topic);
        hold.ended?.resolve();
      },
    };
  }

  /** Gives up those that are spare. One that fails is tried again with the next. */
  flush(): Promise<unknown> {
    return this.#write();
  }

  /** Resolves when nothing here uses a topic any more. */
  async untilSpare(topic: string): Promise<void> {
    const hold = this.#held.get(topic);
    if (hold) await (hold.ended ??= Promise.withResolvers()).promise;
  }

  /** Requests for the topic wait until `move` is done, and then look again. */
  whileMoving(topic: string, move: () => Promise<void>): Promise<void> {
    return this.#moving.getOrInsertComputed(topic, () => move().finally(() => this.#moving.delete(topic)));
  }

  /** The node has been retired, and holds nothing. */
  abandon(): void {
    this.#held = new Map();
    this.#spare.clear();
  }
}
