import { botApplicant, completed, Match, optionsFor, rulesOf, snapshotOf } from '../src/engine.ts';

/** A started match, on a clock that the test moves. */
export function table(game, { players = game.players.min, seed = 1, start = true, terms = {}, ...settings } = {}) {
  const rules = rulesOf(game);
  const match = new Match(
    rules,
    { seed, from: { ...terms, options: optionsFor(rules, terms.options) }, audit: true, ...settings },
    0,
  );
  const seen = { events: [], problems: [], answers: [] };
  const collect = () => Object.entries(match.drain()).forEach(([name, items]) => seen[name].push(...items));
  const at = {
    match,
    now: 0,
    ...seen,
    sit: (name, { data, role } = {}) =>
      match.sit({ owner: name, name, role, data: completed(rules.joinData, 'data', data) }, at.now),
    addBot: () => match.sit(botApplicant(rules), at.now),
    /** Returns the refusal's code, if there is one. */
    command(seat, type, more = {}) {
      try {
        return match.command(seat, { type, ...more }, at.now);
      } catch (refusal) {
        return refusal.code ?? refusal;
      }
    },
    wait(ms) {
      const end = at.now + ms;
      while (match.dueAt <= end) match.advance((at.now = Math.max(at.now, match.dueAt)));
      at.now = end;
      collect();
    },
    /** Makes a move, waits for its tick if need be, and returns the answer. */
    move(seat, name, args = {}) {
      const number = match.holder(seat).lastMove + 1;
      match.submit({ seat, number, tick: 0, name, args: snapshotOf(rules.moves.get(name), args, 'args') }, at.now);
      at.wait(match.ticking ? rules.periodMs + 1e-6 : 0);
      return seen.answers.at(-1).answer;
    },
    view: (seat) => match.views.view(seat),
    turn: (seat) => match.views.standing(seat).turn,
  };
  for (let count = 1; count <= players; count++) at.sit(`P${count}`);
  if (start) match.start(0);
  collect();
  return at;
}
