import type { Seat, Status } from '@game/core';
import type { Ledger, Rules } from '@game/core/engine';
import type { YourMatch } from '@game/protocol';

/** What "your matches" needs of a match. It is stored as JSON with a match that sleeps, so that listing loads none. */
export interface Summary {
  readonly status: Status;
  readonly turn: readonly Seat[];
  readonly founder?: string;
  readonly players: readonly { readonly seat: Seat; readonly name: string; readonly guest?: string }[];
}

const MAX_NAMES = 8;

export function summaryOf({ info, turn, holders, founder }: Ledger): Summary {
  const players = [...info.seats].map(([seat, { name }]) => ({ seat, name, guest: holders.get(seat)!.owner }));
  return { status: info.status, turn: turn.seats, founder, players };
}

/** The guest's entry for a match, unless it is over or they have no seat in it. A founder with none is shown no players. */
export function entryFor(rules: Rules, id: string, summary: Summary, guest: string): YourMatch | undefined {
  const { status, turn, players } = summary;
  const own = players.filter((player) => player.guest === guest).map(({ seat }) => seat);
  if (status === 'over') return undefined;
  if (!own.length) return summary.founder === guest ? { id, status, seat: 1, yourTurn: false, players: [] } : undefined;
  const seat = own.find((each) => turn.includes(each)) ?? own[0];
  const visible = rules.turns?.hidden ? turn.filter((each) => each === seat) : turn;
  return {
    id,
    status,
    seat,
    yourTurn: turn.includes(seat),
    players: players
      .slice(0, MAX_NAMES)
      .map(({ seat: each, name }) => ({ seat: each, name, turn: visible.includes(each) })),
  };
}
