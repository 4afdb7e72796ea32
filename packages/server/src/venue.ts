import type { Rules } from '@game/core/engine';
import type { Backends } from './backend/backends.ts';
import type { Chats } from './chat/chats.ts';
import type { ClusterNode } from './cluster/node.ts';
import type { GuestTokens } from './guests.ts';
import type { Directory } from './lobby/directory.ts';
import type { Lobby } from './lobby/lobby.ts';
import type { Matchmaker } from './matchmaking/matchmaker.ts';
import type { People } from './people.ts';
import type { Rates } from './rates.ts';
import type { Records } from './records/records.ts';
import type { Services } from './services.ts';

/** What a client can reach, by whatever protocol. */
export interface Venue {
  readonly services: Services;
  readonly games: ReadonlyMap<string, Rules>;
  readonly tokens: GuestTokens;
  readonly rates: Rates;
  readonly lobby: Lobby;
  readonly directory: Directory;
  readonly chats: Chats;
  readonly backends: Backends;
  readonly people: People;
  readonly matchmaker: Matchmaker;
  /** Only in a cluster. */
  readonly node: ClusterNode | undefined;
  /** Only with a database. */
  readonly records: Records | undefined;
}
