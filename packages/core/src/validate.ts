import { serverMovesOf } from './match/moves.ts';
import { contentOf, type Rules } from './rules.ts';
import { contains, hidesAnything, isGuarded, type MapNode, type Node, once } from './schema/nodes.ts';
import { insist, MAX_SEATS } from './schema/t.ts';

const MAX_PAGE_KEY = 64;

const isPaged = (node: Node): boolean => node.kind === 'map' && !!node.paged;

const hasBadKey = (node: Node): boolean => 'key' in node && !['int', 'seat', 'string', 'enum'].includes(node.key.kind);

function isBadEnum(part: Node): boolean {
  const node = 'key' in part ? part.key : part;
  if (node.kind !== 'enum') return false;
  const names = new Set(node.values.filter((value) => typeof value === 'string'));
  return !names.size || names.size < node.values.length;
}

/** Throws at what `t` itself does not check, so that pages need not carry the checks. */
export function checkSchema(node: Node, path: string): void {
  insist(!contains(node, hasBadKey), `${path} has a key that is not a t.int, t.seat, t.string or t.enum`);
  insist(!contains(node, isBadEnum), `${path} has a t.enum that is not one or more distinct strings`);
}

function schemasOf(rules: Rules): [path: string, node: Node][] {
  const { state, input, options, joinData, moves, events, timers } = rules;
  const objects = Object.entries({ state, input, options, joinData, content: contentOf(rules) });
  const catalogues = Object.entries({ moves, events, timers, serverMoves: serverMovesOf(rules) });
  return [...objects.map(([path, { fields }]) => [path, Object.entries(fields)] as const), ...catalogues].flatMap(
    ([path, parts]) => [...parts].map(([name, node]): [string, Node] => [`${path}.${name}`, node]),
  );
}

/** Throws at a definition that cannot work. It runs where matches do, so a page that plays online need not carry it. */
export const validated: (rules: Rules) => Rules = /* @__PURE__ */ once((rules: Rules) => {
  const { game } = rules;
  const { name, players, tickRate } = game;
  insist(typeof name === 'string' && /^[\w-]{1,64}$/.test(name), "A game's name is 1 to 64 letters, digits, - or _");
  const check = (holds: unknown, problem: string): void => insist(holds, `The game ${name} ${problem}`);
  for (const [path, node] of schemasOf(rules)) checkSchema(node, `In the game ${name}, ${path}`);
  const { min, max } = players ?? {};
  check(
    Number.isInteger(min) && Number.isInteger(max) && min >= 1 && min <= max && max <= MAX_SEATS,
    `needs players: { min, max }, from 1 to ${MAX_SEATS}`,
  );
  check(typeof game.setup === 'function', 'needs a setup function');
  if (tickRate === undefined) check(!(game.step ?? game.referee ?? game.input), 'needs a tickRate to run in real time');
  else check(tickRate >= 0.1 && tickRate <= 240, 'needs a tickRate from 0.1 to 240');
  const { version, rewindMs, botDelayMs, replays, predicted } = game;
  check(version === undefined || Number.isSafeInteger(version), `needs a whole number as its version, not ${version}`);
  const times = { 'players.graceMs': players.graceMs, 'players.gatherMs': players.gatherMs, rewindMs, botDelayMs };
  for (const [field, ms = 0] of Object.entries(times))
    check(typeof ms === 'number' && ms >= 0, `needs ${field} to be a number of milliseconds, not ${ms}`);
  check(
    !replays?.public || (replays.show ?? 'own') !== 'own',
    "needs replays.show to be 'any-seat' or 'everything' for its replays to be public",
  );
  for (const field of predicted === 'all' ? [] : (predicted ?? []))
    check(field in rules.state.fields, `has ${field} in predicted, but not in its state`);
  for (const timer in game.timers) check(game.onTimer?.[timer], `needs onTimer.${timer}`);
  for (const [move, { run, steps }] of Object.entries(game.moves ?? {})) {
    if (steps) check(game.turns && !tickRate, 'needs turns, and no tickRate, for undo');
    else check(typeof run === 'function', `needs moves.${move}.run`);
  }
  if (typeof game.bot === 'object') {
    check(!tickRate, 'cannot have both a tickRate and a searchBot');
    check(game.legalMoves, 'needs legalMoves for its searchBot');
    check(game.guess || !hidesAnything(rules.state), 'hides part of its state, so its searchBot needs guess');
  }
  const places = Object.values(game.roles ?? { any: max }).reduce((sum, count) => sum + count, 0);
  check(places >= max, `has roles for ${places} players, but seats ${max}`);
  check(!hidesAnything(rules.options), 'shows its options to everyone, so they cannot hold a secret');
  check(tickRate || !game.persistent, 'needs a tickRate to be persistent');
  check(min === 1 || !game.persistent, 'needs players.min to be 1 to be persistent');
  for (const name of game.remembered ?? []) {
    const node = rules.state.fields[name];
    const bySeat = node?.kind === 'map' && node.key.kind === 'seat' && !node.paged;
    check(game.persistent && bySeat, `can remember ${name} only if it is persistent, and that is a map keyed by seat`);
  }
  for (const [name, node] of Object.entries(rules.state.fields)) {
    const own = isPaged(node) ? (node as MapNode) : undefined;
    check(!contains(own?.of ?? node, isPaged), `has a paged map inside ${name}: make it a field of the state itself`);
    if (!own) continue;
    check(tickRate, `needs a tickRate for its paged map ${name}`);
    check(!own.visible && !own.keys && !isGuarded(own.of), `cannot have a visibility rule in its paged map ${name}`);
    check(
      own.key.kind !== 'string' || own.key.maxLength <= MAX_PAGE_KEY,
      `needs the keys of ${name} to be at most ${MAX_PAGE_KEY} characters`,
    );
  }
  return rules;
});
