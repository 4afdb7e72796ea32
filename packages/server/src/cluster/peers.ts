import { Refusal } from '@game/core';
import { refusalFor } from '../failures.ts';
import type { Logger } from '../services.ts';
import { Elsewhere, type Hints, INTERRUPTED } from './elsewhere.ts';
import type { Message, Wire, WireListener } from './wire.ts';

/** A node, for as long as no message between it and this one may have been lost. */
export interface Peer {
  readonly node: number;
  readonly address: string;
}

export interface Topic<Args extends unknown[]> {
  tell(peer: Peer, ...args: Args): void;
  /** Tells every other node. */
  tellAll(...args: Args): void;
}

/** It rejects with the other node's `Refusal`, or with `interrupted` if that node is lost before it answers. */
export type Procedure<Args extends unknown[], Result> = (peer: Peer, ...args: Args) => Promise<Result>;

type Outcome = { value: unknown } | { code: string; message: string } | { node?: number; hints: Hints };

/** Every node speaks once a round. Counting rounds and not time, a node that was stalled itself blames nobody. */
const QUIET_ROUNDS = 5;

/** The nodes that can be reached, this one among them, and messages and calls between them. */
export class Peers implements WireListener {
  self: Peer = { node: 0, address: '' };
  isLinked = false;
  /** Called when this node is linked or unlinked, when another is first heard from, and when any is lost, this one too. */
  readonly onLink: (() => void)[] = [];
  readonly onUnlink: (() => void)[] = [];
  readonly onJoin: ((peer: Peer) => void)[] = [];
  readonly onLoss: ((peer: Peer) => void)[] = [];
  readonly #others = new Map<number, Peer & { quietRounds: number }>();
  readonly #handlers = new Map<string, (from: Peer, ...args: never[]) => void>();
  readonly #calls = new Map<number, { peer: Peer; settle(outcome: Outcome): void }>();
  readonly #procedures = new Map<string, (...args: unknown[]) => unknown>();
  #lastCall = 0;
  readonly #call = this.topic('call', (from, call: number, name: string, args: unknown[]) => {
    void this.#run(name, args).then((outcome) => this.#answer.tell(from, call, outcome));
  });
  /** A node that was only stalled must learn that all it had under way with this one is over. */
  readonly #givenUp = this.topic('given-up', (from) => this.drop(from.node));
  readonly #answer = this.topic('answer', (_from, call: number, outcome: Outcome) => this.#settle(call, outcome));

  constructor(
    private readonly wire: Wire | undefined,
    private readonly log: Logger,
    private readonly isRetired: (node: number) => boolean,
  ) {}

  get node(): number {
    return this.self.node;
  }

  get others(): Iterable<Peer> {
    return this.#others.values();
  }

  get(node: number): Peer | undefined {
    return node === this.node ? this.self : this.#others.get(node);
  }

  topic<Args extends unknown[]>(name: string, hear: (from: Peer, ...args: Args) => void): Topic<Args> {
    this.#handlers.set(name, hear as never);
    return {
      tell: (peer, ...args) => {
        if (peer.address) this.wire!.send(peer.address, [name, ...args]);
        else queueMicrotask(() => this.#hear(peer, [name, ...args]));
      },
      tellAll: (...args) => this.wire?.send(undefined, [name, ...args]),
    };
  }

  procedure<Args extends unknown[], Result>(
    name: string,
    run: (...args: Args) => Result | Promise<Result>,
  ): Procedure<Args, Result> {
    this.#procedures.set(name, run as never);
    return async (peer, ...args) => {
      if (!peer.address) return run(...args);
      if (this.get(peer.node) !== peer) throw new Elsewhere();
      const { promise, resolve: settle } = Promise.withResolvers<Outcome>();
      this.#calls.set(++this.#lastCall, { peer, settle });
      this.#call.tell(peer, this.#lastCall, name, args);
      const outcome = await promise;
      if ('value' in outcome) return outcome.value as Result;
      throw 'code' in outcome ? new Refusal(outcome.code, outcome.message) : new Elsewhere(outcome.node, outcome.hints);
    };
  }

  /** This node has a new number. All that it had under way with the others is over. */
  become(node: number): void {
    const old = this.self;
    this.self = { node, address: '' };
    this.wire?.relink();
    this.#lose(old);
  }

  round(): void {
    for (const peer of this.#others.values()) {
      if (++peer.quietRounds <= QUIET_ROUNDS) continue;
      this.#givenUp.tell(peer);
      this.drop(peer.node);
    }
  }

  drop(node: number): void {
    const peer = this.#others.get(node);
    this.#others.delete(node);
    if (peer) this.#lose(peer);
  }

  linked(): void {
    this.isLinked = true;
    for (const listener of this.onLink) listener();
  }

  unlinked(): void {
    this.isLinked = false;
    for (const listener of this.onUnlink) listener();
    for (const node of this.#others.keys()) this.drop(node);
  }

  receive(address: string, node: number, message: Message): void {
    if (this.isRetired(node)) return;
    let peer = this.#others.get(node);
    if (peer?.address !== address) {
      this.drop(node);
      this.#others.set(node, (peer = { node, address, quietRounds: 0 }));
      for (const listener of this.onJoin) listener(peer);
    }
    peer.quietRounds = 0;
    this.#hear(peer, message);
  }

  /** A name that is unknown here is a newer release's, and is passed over. */
  #hear(from: Peer, [name, ...args]: Message): void {
    try {
      this.#handlers.get(name)?.(from, ...(args as never[]));
    } catch (error) {
      this.log.error({ err: error, from: from.node }, `A node's ${name} message could not be handled`);
    }
  }

  /** A node that is still starting, or of an older release, may not know the name. */
  async #run(name: string, args: unknown[]): Promise<Outcome> {
    try {
      const run = this.#procedures.get(name);
      return run ? { value: await run(...args) } : { hints: {} };
    } catch (error) {
      return error instanceof Elsewhere ? { node: error.node, hints: error.hints } : refusalFor(error, this.log);
    }
  }

  #settle(call: number, outcome: Outcome): void {
    this.#calls.get(call)?.settle(outcome);
    this.#calls.delete(call);
  }

  #lose(peer: Peer): void {
    for (const [call, waiting] of this.#calls) if (waiting.peer === peer) this.#settle(call, INTERRUPTED);
    for (const listener of this.onLoss) listener(peer);
  }
}
