import type { MapNode, Row } from '../schema/nodes.ts';
import type { Seat } from '../schema/t.ts';
import { thaw } from '../state/restore.ts';
import { ABSENT, type SortedMap } from '../state/sorted.ts';
import type { Holder } from './ledger.ts';
import type { RuleRunner } from './rule-runner.ts';

// A world's `remembered` maps: their entries leave with their guests, and come back with them.

/** Puts a guest's entries into the live state. `stored` is what storage had. */
export function recall({ rules, ledger, pages }: RuleRunner, live: Row, seat: Seat, stored: Row): void {
  const { owner, twin } = ledger.holders.get(seat)!;
  for (const field of owner && !twin ? (rules.game.remembered ?? []) : []) {
    const value = pages!.newest(field, owner!, field in stored ? stored[field] : ABSENT);
    if (value !== ABSENT)
      (live[field] as Map<Seat, unknown>).set(seat, thaw((rules.state.fields[field] as MapNode).of, value));
  }
}

/** Takes a seat's entries out of the state, after `onLeave`. One that `onLeave` deleted is remembered as it was `before`. */
export function remember(runner: RuleRunner, seat: Seat, { owner, twin }: Holder, before: Row): void {
  for (const field of runner.rules.game.remembered!) {
    const map = runner.state[field] as SortedMap;
    const value = (map.has(seat) ? map : (before[field] as SortedMap)).find(seat);
    if (owner && !twin) runner.pages!.put({ field, key: owner, value });
    runner.restore({ ...runner.state, [field]: map.with(seat, ABSENT) }, runner.ledger);
  }
}
