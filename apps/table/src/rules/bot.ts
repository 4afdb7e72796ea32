import { twinOf } from './board.ts';
import type { View } from './schema.ts';

/** What a bot likes to keep in hand for rent. */
const RESERVE = 120;

/** Whether to take the offer. A buy-out loses half its cost at once, so it must make a pair with time to pay back. */
export function wantsOffer({ players, deeds, current, offer, round, rounds }: View): boolean {
  const { cash, at } = players.get(current)!;
  const pairs = deeds.get(twinOf(at))?.owner === current;
  if (offer!.kind === 'buy-out' && !(pairs && rounds - round >= 6)) return false;
  return cash - offer!.cost >= (pairs ? RESERVE / 2 : RESERVE);
}
