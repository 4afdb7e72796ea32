/** A name, and then anything that `structuredClone` can copy. */
export type Message = [name: string, ...args: unknown[]];

export interface WireListener {
  /** The node's number, which goes with all that it sends. */
  readonly node: number;
  linked(): void;
  /** Messages to or from this node may have been lost. When it is linked again, it has a new address. */
  unlinked(): void;
  receive(address: string, node: number, message: Message): void;
}

/** Carries messages between nodes. Those from one address to another arrive in order, until either is unlinked. */
export interface Wire {
  /** Resolves once linked. Only nodes with the same `cluster` hear each other. */
  open(cluster: string, listener: WireListener): Promise<void>;
  /** Without an address, to every other node. Those that are sent in one turn arrive after that turn's addressed ones. */
  send(address: string | undefined, message: Message): void;
  /** Starts afresh, under a new address. */
  relink(): void;
  /** Sends what is waiting, and stops. */
  close(): Promise<void>;
}
