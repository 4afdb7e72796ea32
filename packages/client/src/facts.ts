import type { AnyGame } from '@game/core';
import type { MatchView } from './api.ts';
import { graceMsOf, type Node, optionsFor, planRematch, rulesOf, stepsOf } from '@game/core/engine';

/** An option that a form can ask for. */
export type OptionField = { readonly name: string } & (
  | { readonly kind: 'bool'; readonly initial: boolean }
  | { readonly kind: 'enum'; readonly initial: string; readonly values: readonly string[] }
  | { readonly kind: 'string'; readonly initial: string; readonly maxLength: number }
  | {
      readonly kind: 'number';
      readonly initial: number;
      readonly min: number;
      readonly max: number;
      readonly step: number;
    }
);

/** What a lobby needs to know of any game. */
export interface GameFacts {
  readonly name: string;
  readonly minPlayers: number;
  readonly maxPlayers: number;
  readonly realTime: boolean;
  readonly persistent: boolean;
  /** How long a dropped player keeps the seat in a started match. */
  readonly graceMs: number;
  readonly hasTurns: boolean;
  readonly hasBot: boolean;
  readonly spectators: boolean;
  readonly roles: readonly string[];
  /** Those that are a `bool`, `enum`, `string`, `int` or `fixed`. Any other keeps its default. */
  readonly options: readonly OptionField[];
}

function fieldOf(node: Node): object | undefined {
  if (node.kind === 'bool' || node.kind === 'enum' || node.kind === 'string') return node;
  if (node.kind === 'int') return { ...node, kind: 'number', step: 1 };
  if (node.kind !== 'fixed') return undefined;
  const { min, max, value } = stepsOf(node);
  return { kind: 'number', min: value(min), max: value(max), step: node.step };
}

export function factsOf(definition: AnyGame): GameFacts {
  const rules = rulesOf(definition);
  const { game } = rules;
  const defaults = optionsFor(rules, undefined);
  return {
    name: game.name,
    minPlayers: game.players.min,
    maxPlayers: game.players.max,
    realTime: !!rules.periodMs,
    persistent: !!game.persistent,
    graceMs: graceMsOf(rules, { status: 'playing' }),
    hasTurns: !!rules.turns,
    hasBot: !!game.bot,
    spectators: !!game.spectators,
    roles: Object.keys(game.roles ?? {}),
    options: Object.entries(rules.options.fields).flatMap(([name, node]) => {
      const field = fieldOf(node);
      return field ? [{ ...field, name, initial: defaults[name] } as OptionField] : [];
    }),
  };
}

/** The names of those of the game's `rematches` that are on offer after this match. */
export function rematchChoices<G extends AnyGame>(game: G, match: MatchView<G>): string[] {
  const rules = rulesOf(game);
  return Object.keys(rules.game.rematches ?? {}).filter((choice) =>
    planRematch(rules, match as never, match.view as never, choice),
  );
}
