import { refuse } from '../refusal.ts';
import { completed, type Rules } from '../rules.ts';
import { once, type Row } from '../schema/nodes.ts';
import type { Seat } from '../schema/t.ts';
import { snapshotOf } from '../state/capture.ts';
import { type PlayerMove, runMove } from './moves.ts';
import type { RuleRunner } from './rule-runner.ts';
import type { Applicant } from './seats.ts';
import type { Views } from './views.ts';

/** By seat. `order` tells a bot from an earlier one that had the same seat. */
const memoriesOf = /* @__PURE__ */ once((_runner: RuleRunner) => new Map<Seat, { order: number; notes: object }>());

export function botApplicant(rules: Rules): Applicant {
  if (!rules.game.bot) refuse('no-bot', 'This game has no bot.');
  return { name: 'Bot', data: completed(rules.joinData, 'joinData') };
}

/** Lets each bot look at its view and act. Where there are turns and no ticks, one acts only in its turn. */
export function playBots(runner: RuleRunner, views: Views): void {
  const { rules } = runner;
  const { info, turn } = runner.ledger;
  const waits = rules.turns && !rules.periodMs;
  info.seats.forEach(({ bot }, seat) => {
    if (bot && runner.ledger.info.status === 'playing' && (!waits || turn.seats.includes(seat))) {
      playBot(runner, views, seat);
    }
  });
}

/** What a game's `bot` function wants to do in a seat. `source` is the match. It throws if the function does. */
export function askBot(
  source: Pick<RuleRunner, 'rules' | 'ledger' | 'random' | 'tick' | 'elapsedMs' | 'pages'>,
  views: Views,
  seat: Seat,
  memory: (make: () => object) => object,
): { chosen: PlayerMove[]; input: Row | undefined } {
  const { rules, ledger, random, tick, elapsedMs, pages } = source;
  const { seats, options } = ledger.info;
  const chosen: PlayerMove[] = [];
  let input: Row | undefined;
  const moves = Object.fromEntries(
    [...rules.moves].map(([name, node]) => [
      name,
      (args = {}) => void chosen.push({ seat, name, args: snapshotOf(node, args, `moves.${name}`) }),
    ]),
  );
  const setInput = (given: unknown): void => void (input = snapshotOf(rules.input, given, 'input'));
  const { turn } = views.standing(seat);
  const view = views.view(seat);
  const context = { seat, seats, options, turn, random, tick, elapsedMs, moves, setInput, memory };
  (rules.game.bot as (view: Row, context: object) => void)(pages?.around(view, seat) ?? view, context);
  return { chosen, input };
}

function playBot(runner: RuleRunner, views: Views, seat: Seat): void {
  const { order } = runner.ledger.holders.get(seat)!;
  const memory = (make: () => object): object => {
    const memories = memoriesOf(runner);
    if (memories.get(seat)?.order !== order) memories.set(seat, { order, notes: make() });
    return memories.get(seat)!.notes;
  };
  let wanted;
  try {
    wanted = askBot(runner, views, seat, memory);
  } catch (error) {
    return runner.report('bot', error);
  }
  if (wanted.input) runner.inputs?.current.set(seat, wanted.input);
  for (const move of wanted.chosen) {
    const answer = runMove(runner, move);
    if (!answer.ok)
      runner.problems.push({ level: 'warn', message: `A bot's ${move.name} was refused: ${answer.code}` });
  }
}
