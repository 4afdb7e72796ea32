import type { Client } from './client.ts';
import { UNREACHABLE } from './connection.ts';

/** Reconnects under another name. The seats that the guest already has keep theirs. */
export function rename({ session }: Client, name: string): void {
  if (session.closed || name === session.name) return;
  session.name = name.slice(0, 1024);
  session.connection.close();
  session.lost(UNREACHABLE, false);
  session.connection.open();
}
