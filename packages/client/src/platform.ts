import type { Clock } from '@game/core/engine';

/** The part of a WebSocket that the client uses. */
export interface ClientSocket {
  binaryType: string;
  readonly readyState?: number;
  onopen: ((event: never) => void) | null;
  onmessage: ((event: never) => void) | null;
  onclose: ((event: never) => void) | null;
  onerror: ((event: never) => void) | null;
  send(data: Uint8Array<ArrayBuffer>): void;
  close(): void;
}

const CLOSING = 2;

/** A socket may be closing for a while before it says so, and a browser logs an error for each send in that time. */
export function sendUnlessClosing(socket: ClientSocket, bytes: Uint8Array<ArrayBuffer>): void {
  if ((socket.readyState ?? 0) < CLOSING) socket.send(bytes);
}

export interface Memory {
  getItem(key: string): string | null | undefined;
  setItem(key: string, value: string): void;
  removeItem(key: string): void;
}

/** What the client needs of where it runs. */
export interface Platform {
  clock: Clock;
  openSocket(url: string): ClientSocket;
  /** Lasts for good, and is shared by the tabs of a browser. */
  deviceMemory?: Memory;
  /** Lasts through a reload, and is one tab's own. */
  tabMemory?: Memory;
  /** Calls back whenever the player turns to something else. Returns the function that stops that. */
  whenAway?(callback: () => void): () => void;
}
