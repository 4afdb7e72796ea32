import type { ObjectNode, Rules } from '@game/core/engine';
import { fingerprintOf, type OpenMatch, type Person, wholeSchema, type YourMatch } from '@game/protocol';
import type { Directory, Notices } from '../lobby/directory.ts';
import { fromJson, toJson } from '../rest/json.ts';
import type { Peers } from './peers.ts';
import { Shared } from './shared.ts';

/** One game's lists, as all the nodes that run the same release of it make them together. */
export function sharedLists(peers: Peers, directory: Directory, rules: Rules): Notices {
  const local = directory.of(rules).notices;
  const name = `${rules.name}:${fingerprintOf(rules)}`;
  const options = wholeSchema<ObjectNode>(rules.options);

  const matches: Shared<Omit<OpenMatch, 'options'> & { options: unknown }> = new Shared(
    peers,
    `${name}:matches`,
    (id) => {
      const [[, entry] = []] = matches.get(id);
      local.match(id, entry && { ...entry, options: fromJson(options, entry.options, 'options') });
    },
  );
  const people: Shared<Person> = new Shared(peers, `${name}:people`, (id) => {
    const found = people.get(id).map(([, person]) => person);
    local.person(id, found.find(({ playing }) => playing) ?? found[0]);
  });
  // What a node was told while it could not be reached is told again.
  const lookers = new Shared<true>(peers, `${name}:lookers`, undefined, () => directory.retell(rules));
  const yours = peers.topic(`${name}:yours`, (_from, guest: string, id: string, entry: YourMatch | undefined) =>
    local.yours(guest, id, entry),
  );

  return {
    match: (id, entry) => matches.set(id, entry && { ...entry, options: toJson(options, entry.options) }),
    person: (id, entry) => people.set(id, entry),
    looks: (guest, looking) => lookers.set(guest, looking || undefined),
    isLooking: (guest) => lookers.get(guest).length > 0,
    yours(guest, id, entry) {
      for (const [peer] of lookers.get(guest)) yours.tell(peer, guest, id, entry);
    },
  };
}
