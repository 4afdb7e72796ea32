import { type Answer, type AnyGame, isRefusal, refuse, type Result } from '@game/core';
import { type Node, OK, refused, type Row, type Rules, serverMovesOf, snapshotOf } from '@game/core/engine';
import { wholeSchema } from '@game/protocol';
import { type Errand, errandOf } from '../cluster/cluster.ts';
import { Elsewhere } from '../cluster/elsewhere.ts';
import type { Lobby } from '../lobby/lobby.ts';
import { fromJson, toJson } from '../rest/json.ts';
import type { Services } from '../services.ts';
import type { MatchReport, ServerMatch } from './api.ts';

type Report = MatchReport<AnyGame>;
type Action =
  | { readonly type: 'move'; readonly name: string; readonly json: unknown }
  | { readonly type: 'end'; readonly result: Result }
  | { readonly type: 'expel'; readonly player: string };

/** What the application's own code does to matches, on whichever node has them. */
export class ServerMatches {
  readonly #actElsewhere: Errand<[string, string, Action], Answer>;
  readonly #readElsewhere: Errand<[string, string], Report>;

  constructor(
    services: Services,
    private readonly lobby: Lobby,
    games: ReadonlyMap<string, Rules>,
  ) {
    this.#actElsewhere = errandOf(services, 'act', (_referral, game, id, action) =>
      this.#actHere(games.get(game)!, id, action),
    );
    this.#readElsewhere = errandOf(services, 'read', async (_referral, game, id) =>
      converted(games.get(game)!, await this.#readHere(games.get(game)!, id), toJson),
    );
  }

  of(rules: Rules, id: string): ServerMatch<AnyGame> {
    const moves = [...serverMovesOf(rules)].map(([name, node]) => [
      name,
      async (given = {}) => {
        const json = toJson(wholeSchema(node), snapshotOf<Row>(node, given, `serverMoves.${name}`));
        return this.#act(rules, id, { type: 'move', name, json }).catch((error: unknown) =>
          isRefusal(error) ? refused(error) : Promise.reject(error),
        );
      },
    ]);
    return {
      id,
      moves: Object.fromEntries(moves),
      read: () =>
        this.#readHere(rules, id).catch(async (error: unknown) =>
          converted(rules, await this.#readElsewhere(error, rules.name, id), fromJson),
        ),
      end: async (result) => {
        const answer = await this.#act(rules, id, { type: 'end', result });
        if (!answer.ok) throw new TypeError('end() needs { winners }, a list of seats');
      },
    };
  }

  /** Gives up every seat that a player has in a match. One that is parked does so at the end of its grace period. */
  async expel(rules: Rules, id: string, player: string): Promise<void> {
    await this.#act(rules, id, { type: 'expel', player }).catch((error: unknown) => {
      if (!isRefusal(error) || error instanceof Elsewhere) throw error;
    });
  }

  #act(rules: Rules, id: string, action: Action): Promise<Answer> {
    return this.#actHere(rules, id, action).catch((error: unknown) =>
      this.#actElsewhere(error, rules.name, id, action),
    );
  }

  async #actHere(rules: Rules, id: string, action: Action): Promise<Answer> {
    const room = await this.lobby.find(rules, id);
    const answer = room.act((match, now) => {
      if (action.type === 'end') return match.end(action.result, now);
      if (action.type === 'expel') return (room.expel(action.player), OK);
      const node = serverMovesOf(rules).get(action.name) ?? refuse('invalid', 'The game has no such move.');
      return match.serverMove(action.name, fromJson<Row>(wholeSchema(node), action.json, 'args'), now);
    });
    await room.untilStored();
    return answer;
  }

  async #readHere(rules: Rules, id: string): Promise<Report> {
    const { state, ledger } = await this.lobby.read(rules, id);
    const { status, options, host, result, seats } = ledger.info;
    const players = [...seats].map(
      ([seat, seated]) => [seat, { ...seated, player: ledger.holders.get(seat)!.owner }] as const,
    );
    const { seat, seats: moving, endsAtMs } = ledger.turn;
    const turn = { seat, seats: moving, endsAtMs };
    return { status, options, host, result, seats: new Map(players), turn, state } as Report;
  }
}

/** The game's own values go between nodes as JSON, since their maps and grids cannot be copied as they are. */
function converted(
  rules: Rules,
  report: Report,
  convert: (node: Node, value: unknown, name: string) => unknown,
): Report {
  const state = convert(wholeSchema(rules.state), report.state, 'state');
  return { ...report, state, options: convert(wholeSchema(rules.options), report.options, 'options') } as Report;
}
