import { refuse } from '@game/core';

/** Why a match is paused, closed or refused: a code for programs, and a sentence for players. */
export interface Reason {
  readonly code: string;
  readonly message: string;
}

export const NO_SUCH_MATCH: Reason = {
  code: 'no-such-match',
  message: 'That match does not exist, or has been removed.',
};
export const NO_SUCH_GAME: Reason = { code: 'no-such-game', message: 'This server does not have that game.' };
export const NOT_YOUR_SEAT: Reason = { code: 'seat-lost', message: 'You do not have that seat.' };
export const GONE: Reason = { code: 'match-gone', message: 'Everyone has left the match.' };
export const PARKED: Reason = { code: 'parked', message: 'This match is on hold until the server is updated.' };
export const RECOVERING: Reason = { code: 'recovering', message: 'The server restarted. Waiting for the players.' };
export const TAKEN_OVER: Reason = { code: 'taken-over', message: 'This seat was opened somewhere else.' };
export const LEFT: Reason = { code: 'left', message: 'You left the match.' };
export const KICKED: Reason = { code: 'kicked', message: 'The host has removed you from this match.' };
export const FELL_THROUGH: Reason = { code: 'seat-lost', message: 'Too few players are left to start the match.' };
export const ABORTED: Reason = { code: 'aborted', message: 'The host has called the match off.' };
export const SERVER_FULL = { code: 'server-full', message: 'The server is full. Try again later.' } as const;
export const TOO_FAST = { ok: false, code: 'too-fast', message: 'You are making moves too quickly.' } as const;

export function refuseFor({ code, message }: Reason): never {
  return refuse(code, message);
}
