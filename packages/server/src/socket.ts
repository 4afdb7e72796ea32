/** A connection to one client, as the server's logic sees it. */
export interface Socket {
  /** Bytes that have been sent but have not left yet. */
  readonly backlog: number;
  send(data: Uint8Array | string): void;
  close(code?: number, reason?: string): void;
}

/** What a transport tells of its socket. */
export interface SocketListener {
  message(data: Uint8Array | string): void;
  closed(): void;
}
