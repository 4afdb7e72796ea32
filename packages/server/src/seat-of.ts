import type { Seat } from '@game/core';
import type { Ledger } from '@game/core/engine';

/** A seat of this guest's, whether or not a page has it open. */
export function seatOf({ holders }: Ledger, guest: string): Seat | undefined {
  return holders.entries().find(([, { owner }]) => owner === guest)?.[0];
}
