import { type Answer, refuse } from '../refusal.ts';
import { ABSENT } from '../state/sorted.ts';
import { withHolder } from './ledger.ts';
import { MOVE_WINDOW, OK, type PlayerMove, runMove } from './moves.ts';
import type { RuleRunner } from './rule-runner.ts';

/** A move from a caller that keeps no connection, and so may repeat itself at any time. */
export interface MoveRequest extends PlayerMove {
  /** Above that of the seat's last request. */
  readonly number: number;
  /** Stands for the name and arguments, to tell a repeat from another move under the same number. */
  readonly digest: string;
}

/** Throws a `Refusal` at a number that has been used for something else, or too long ago to tell. */
export function answerRequest(runner: RuleRunner, request: MoveRequest): Answer {
  const { seat, number, digest } = request;
  const { requests } = runner.ledger.holders.get(seat) ?? refuse('seat-lost', 'You no longer have that seat.');
  const earlier = requests.get(number);
  if (earlier?.digest === digest) return earlier.refusal ? { ok: false, ...earlier.refusal } : OK;
  const numbers = [...requests.keys()];
  const last = numbers.at(-1) ?? 0;
  if (number <= last) refuse('number-used', `Move number ${number} cannot be used. Use one above ${last}.`);

  const answer = runMove(runner, request);
  const refusal = answer.ok ? undefined : { code: answer.code, message: answer.message };
  const kept = numbers.length < MOVE_WINDOW ? requests : requests.with(numbers[0], ABSENT);
  runner.ledger = withHolder(runner.ledger, seat, { requests: kept.with(number, { digest, refusal }) });
  return answer;
}
