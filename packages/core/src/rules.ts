import type { AnyGame, Game, HistoryMove, Move, Players, ServerMove, Turns } from './game.ts';
import type { Schema, Shape } from './schema/infer.ts';
import { neutralOf } from './schema/neutral.ts';
import { isGuarded, mapValues, type Node, type ObjectNode, once, type Row } from './schema/nodes.ts';
import { objectOf, t } from './schema/t.ts';
import type { SearchBot } from './search/search-bot.ts';
import { snapshotOf } from './state/capture.ts';

/** Inside the engine a game's data has no static type: the schema checks it at run time. */
// eslint-disable-next-line @typescript-eslint/no-explicit-any
type Untyped = any;

/** A definition with its schemas resolved and its defaults filled in. */
export interface Rules {
  readonly name: string;
  readonly version: number;
  readonly game: Omit<AnyGame, 'players'> & LooseBehaviour;
  readonly state: ObjectNode;
  /** The top-level fields that every viewer sees alike, and the rest. */
  readonly shared: ObjectNode;
  readonly guarded: ObjectNode | undefined;
  readonly input: ObjectNode;
  readonly neutralInput: Row;
  readonly options: ObjectNode;
  readonly joinData: ObjectNode;
  readonly moves: Catalogue;
  readonly events: Catalogue;
  readonly timers: Catalogue;
  /** The length of a tick, or `undefined` in a turn-based game. */
  readonly periodMs: number | undefined;
  readonly turns: LooseTurns | undefined;
  /** Set by `game dev` alone: fits a stored state to a schema that has just been edited. */
  refit?(state: Row, terms: { options: Row; content?: Row }): Row;
}

/** The schemas of a game's moves, events or timers, by name and in the order declared. */
export type Catalogue = ReadonlyMap<string, ObjectNode>;

type Loose<T> = {
  [Name in keyof T]: NonNullable<T[Name]> extends (...args: never) => infer Returns
    ? (...args: Untyped[]) => Returns
    : T[Name];
};
type Plain = { state: Shape };
type LooseTurns = Omit<Loose<Turns<Plain>>, 'limitMs'> & {
  limitMs?: number | ((match: Untyped) => number | undefined);
};
type LooseBehaviour = Omit<
  Loose<Game<Plain, unknown>>,
  'moves' | 'serverMoves' | 'onTimer' | 'turns' | 'players' | 'rematches' | 'bot'
> & {
  bot?: ((...args: Untyped[]) => void) | SearchBot;
  rematches?: Record<string, (...args: Untyped[]) => { options?: Row; roles?: Record<string, string> } | undefined>;
  players: Players<Untyped>;
  moves?: Record<string, Loose<Move<Plain, Shape>> & Partial<Pick<HistoryMove, 'steps'>>>;
  serverMoves?: Record<string, Loose<ServerMove<Plain, Shape>>>;
  onTimer?: Record<string, (...args: Untyped[]) => void>;
  turns?: boolean | LooseTurns;
};

export function catalogue(shapes: Record<string, Shape | undefined> = {}, path: string): Catalogue {
  return new Map(Object.entries(mapValues(shapes, (shape, name) => objectOf(shape, `${path}.${name}`))));
}

function fieldsWhere({ fields }: ObjectNode, test: (node: Node) => boolean): ObjectNode {
  return { kind: 'object', fields: Object.fromEntries(Object.entries(fields).filter(([, node]) => test(node))) };
}

export const rulesOf: (game: AnyGame) => Rules = /* @__PURE__ */ once((definition: AnyGame): Rules => {
  const game = definition as Rules['game'];
  const state = objectOf(game.state, 'state');
  const input = objectOf(game.input, 'input');
  const options = objectOf(game.options, 'options');
  const moveArgs = mapValues(game.moves ?? {}, (move) => move.args);
  return {
    name: game.name,
    version: game.version ?? 1,
    game,
    state,
    shared: fieldsWhere(state, (node) => !isGuarded(node)),
    guarded: isGuarded(state) ? fieldsWhere(state, isGuarded) : undefined,
    input,
    neutralInput: neutralOf(input) as Row,
    options,
    joinData: objectOf(game.joinData, 'joinData'),
    moves: catalogue(moveArgs, 'moves'),
    events: catalogue(game.events, 'events'),
    timers: catalogue(game.timers, 'timers'),
    periodMs: game.tickRate && 1000 / game.tickRate,
    turns: game.turns === true ? {} : game.turns || undefined,
  };
});

/** Apart from `Rules`, since a page that plays online has no use for it. */
export const contentOf: (rules: Rules) => ObjectNode = /* @__PURE__ */ once(({ game }: Rules) =>
  objectOf(game.content, 'content'),
);

/** Checks an object of which the caller may have given only some fields. The others are neutral. */
export function completed(node: ObjectNode, name: string, ...layers: (object | undefined)[]): Row {
  const given = layers.flatMap((layer) => Object.entries(layer ?? {})).filter(([, value]) => value !== undefined);
  return snapshotOf(node, { ...(neutralOf(node) as Row), ...Object.fromEntries(given) }, name);
}

export function optionsFor(rules: Rules, given: object | undefined): Row {
  return completed(rules.options, 'options', rules.game.defaultOptions, given);
}

/** A `type` from the catalogue, its `data`, and `more` fields, as one schema. */
export function unionOf(names: Catalogue, more: Shape = {}): Schema {
  const variants = [...names].map(([name, data]) => [name, { ...more, data: data as never }]);
  return names.size ? t.union(Object.fromEntries(variants)) : {};
}
