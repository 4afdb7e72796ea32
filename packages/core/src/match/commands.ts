import { refuse } from '../refusal.ts';
import type { Seat } from '../schema/t.ts';
import { botApplicant } from './bots.ts';
import { withInfo } from './ledger.ts';
import { abort, allVoteToAbort, setUpAgain } from './lifecycle.ts';
import type { Match } from './match.ts';
import { planRematch } from './rematch.ts';
import type { RuleRunner } from './rule-runner.ts';
import { openRoles, withPlayer } from './seats.ts';

/** What a player can ask of a match, beside the game's own moves. */
export type Command =
  | { readonly type: 'ready'; readonly ready: boolean }
  | { readonly type: 'role'; readonly role: string }
  | { readonly type: 'kick' | 'handOver'; readonly seat: Seat }
  | { readonly type: 'start' | 'addBot' | 'abort' }
  | { readonly type: 'rematch'; readonly choice?: string };

/** How many of those who were kicked a match remembers. */
const MAX_BANNED = 256;

/** Throws a `Refusal`, having changed nothing, if the seat may not do this now. */
export function runCommand(match: Match, runner: RuleRunner, seat: Seat, command: Command, now: number): void {
  const { status, seats, host, hosted } = match.info;
  const { persistent } = match.rules.game;
  if (persistent && (command.type === 'abort' || command.type === 'handOver'))
    refuse('persistent', 'A world cannot be called off or handed over.');
  const expectWaiting = (): void => {
    if (status === 'over') refuse('match-over', 'The match is over.');
    if (status === 'playing') refuse('match-started', 'The match has already started.');
  };
  const expectHost = (): void => {
    if (seat !== host) refuse('not-host', 'Only the host can do that.');
  };
  const expectGathering = (): void => {
    expectWaiting();
    if (!hosted) refuse('not-hosted', 'This match starts by itself, so its host does not run it.');
    expectHost();
  };

  switch (command.type) {
    case 'ready':
      expectWaiting();
      runner.ledger = withPlayer(runner.ledger, seat, { ready: command.ready || !hosted });
      return;
    case 'role':
      expectWaiting();
      return takeRole(runner, seat, command.role);
    case 'addBot':
      expectGathering();
      return void match.sit(botApplicant(match.rules), now);
    case 'kick': {
      if (persistent) expectHost();
      else expectGathering();
      if (command.seat === seat || !seats.has(command.seat)) refuse('no-such-seat', 'No other player has that seat.');
      const { owner } = match.holder(command.seat)!;
      const banned = [...runner.ledger.banned, owner!].slice(-MAX_BANNED);
      if (owner === undefined || owner === match.holder(seat)!.owner) return match.leave(command.seat, now);
      runner.ledger = { ...runner.ledger, banned };
      for (const [each, holder] of runner.ledger.holders) if (holder.owner === owner) match.leave(each, now);
      return;
    }
    case 'start': {
      expectGathering();
      const { min } = match.rules.game.players;
      if (seats.size < min) refuse('too-few', `The game needs ${min} players.`);
      const late = [...seats].find(([other, { ready }]) => other !== seat && !ready);
      if (late) refuse('not-ready', `${late[1].name} is not ready.`);
      return match.start(now);
    }
    case 'abort':
      // The power passes to whoever is connected, so once play has begun no host can call it off alone.
      if (status === 'playing') {
        runner.ledger = withPlayer(runner.ledger, seat, { abort: true });
        if (allVoteToAbort(runner.ledger)) abort(runner, 'aborted');
        return;
      }
      expectGathering();
      for (const each of seats.keys()) match.leave(each, now);
      return;
    case 'handOver': {
      expectHost();
      const heir = seats.get(command.seat);
      if (!heir?.connected || heir.bot) refuse('no-such-seat', 'The power can only go to a person who is connected.');
      runner.ledger = withInfo(runner.ledger, { host: command.seat });
      return;
    }
    case 'rematch':
      if (status !== 'over') refuse('not-over', 'A rematch can be asked for once the match is over.');
      if (!planRematch(match.rules, match.info, match.views.view(seat), command.choice))
        refuse('no-such-choice', 'That way to play again is not on offer.');
      runner.ledger = withPlayer(runner.ledger, seat, { rematch: true, choice: command.choice });
  }
}

/** A role with no free place is had by swapping with a bot, or for the host of a hosted match, with anyone. */
function takeRole(runner: RuleRunner, seat: Seat, role: string): void {
  const { rules, state, ledger } = runner;
  const { seats, host, hosted, access } = ledger.info;
  const own = seats.get(seat)!.role;
  if (role === own) return;
  if (!Object.hasOwn(rules.game.roles ?? {}, role)) refuse('no-such-role', 'The game has no such role.');
  if (access === 'reserved') refuse('reserved', 'The roles in this match were given out when it was made.');
  if (!openRoles(rules, ledger.info).includes(role)) {
    const rivals = [...seats].filter(([, player]) => player.role === role);
    const [other, { bot }] =
      rivals.find(([, player]) => player.bot) ??
      (hosted && seat === host ? rivals[0] : undefined) ??
      refuse('role-taken', 'That role is not free.');
    runner.ledger = withPlayer(runner.ledger, other, { role: own, ready: bot });
  }
  runner.ledger = withPlayer(runner.ledger, seat, { role });
  const answer = setUpAgain(runner);
  if (answer.ok) return;
  runner.restore(state, ledger);
  refuse(answer.code, answer.message);
}
