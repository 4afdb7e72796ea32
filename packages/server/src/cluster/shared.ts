import { isDeepStrictEqual } from 'node:util';
import type { Peer, Peers, Topic } from './peers.ts';

/** A map to which each node adds entries of its own, and of which each has a copy. A node's entries go when it is lost. */
export class Shared<Value> {
  readonly #own = new Map<string, Value>();
  readonly #others = new Map<Peer, Map<string, Value>>();
  readonly #change: Topic<[string, Value | undefined]>;

  /** `changed` is called for any node's entries, and `synced` when all of another node's have come. */
  constructor(
    private readonly peers: Peers,
    name: string,
    private readonly changed: (key: string) => void = () => {},
    synced?: () => void,
  ) {
    this.#change = peers.topic(`${name}.change`, (from, key, value) => {
      const entries = this.#others.get(from);
      if (entries) this.#put(entries, key, value);
    });
    const whole = peers.topic(`${name}.whole`, (from, entries: Map<string, Value>) => {
      this.#replace(from, entries);
      synced?.();
    });
    const ask = peers.topic(`${name}.ask`, (from) => whole.tell(from, new Map(this.#own)));
    peers.onJoin.push((peer) => ask.tell(peer));
    // Those who were met before this map was made asked in vain.
    for (const peer of peers.others) {
      ask.tell(peer);
      whole.tell(peer, new Map());
    }
    peers.onLoss.push((peer) => this.#replace(peer, undefined));
  }

  get own(): ReadonlyMap<string, Value> {
    return this.#own;
  }

  /** Without a value, it removes. */
  set(key: string, value: Value | undefined): void {
    if (isDeepStrictEqual(value, this.#own.get(key))) return;
    this.#change.tellAll(key, value);
    this.#put(this.#own, key, value);
  }

  /** What each node has under this key. */
  get(key: string): [Peer, Value][] {
    const found: [Peer, Value][] = this.#own.has(key) ? [[this.peers.self, this.#own.get(key)!]] : [];
    for (const [peer, entries] of this.#others) if (entries.has(key)) found.push([peer, entries.get(key)!]);
    return found;
  }

  #put(entries: Map<string, Value>, key: string, value: Value | undefined): void {
    if (value === undefined) entries.delete(key);
    else entries.set(key, value);
    this.changed(key);
  }

  #replace(peer: Peer, entries: Map<string, Value> | undefined): void {
    const old = this.#others.get(peer);
    if (entries) this.#others.set(peer, entries);
    else this.#others.delete(peer);
    for (const key of [...(old?.keys() ?? []), ...(entries?.keys() ?? [])]) this.changed(key);
  }
}
