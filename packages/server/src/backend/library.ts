import type { AnyGame } from '@game/core';
import { defaultDatabase } from '../settings.ts';
import { openStorage } from '../storage/open.ts';
import { upsert } from '../storage/shared-writes.ts';
import type { Storage } from '../storage/storage.ts';

export interface LibraryEntry {
  /** Of the value's own format, for later code to read it by. */
  readonly version: number;
  /** Anything that JSON can hold. */
  readonly value: unknown;
}

/** A game's own documents in the server's database, such as its levels. No client can reach them. */
export interface Library {
  get(key: string): Promise<LibraryEntry | undefined>;
  /** A key is 1 to 64 letters, digits, `-` or `_`. */
  put(key: string, entry: LibraryEntry): Promise<void>;
  /** Stores the entry unless the key has one, and gives the one that stands. Servers that race all get the same. */
  putIfAbsent(key: string, entry: LibraryEntry): Promise<LibraryEntry>;
}

const KEY = /^[\w-]{1,64}$/;

function checked(key: string, { version, value }: LibraryEntry): { version: number; json: string } {
  if (!KEY.test(key) || version !== (version | 0))
    throw new TypeError('An entry needs a key of 1 to 64 letters, digits, - or _, and a whole version below 2 ** 31');
  return { version, json: JSON.stringify(value) };
}

/** With no storage, it lasts as long as the server. */
export function libraryIn(storage: Storage | undefined, game: string): Library {
  const unsaved = new Map<string, { version: number; json: string }>();
  async function get(key: string): Promise<LibraryEntry | undefined> {
    const found = storage && KEY.test(key) ? await storage.shelved(game, key) : unsaved.get(key);
    return found && { version: found.version, value: JSON.parse(found.json) };
  }
  return {
    get,
    async put(key, given) {
      const entry = checked(key, given);
      await (storage ? storage.shelve(game, key, entry) : unsaved.set(key, entry));
    },
    async putIfAbsent(key, given) {
      const entry = checked(key, given);
      if (storage) await upsert(storage.db, 'game_library', ['game', 'name'], [{ game, name: key, ...entry }]);
      else if (!unsaved.has(key)) unsaved.set(key, entry);
      return (await get(key))!;
    },
  };
}

/** A game's library, for a command to fill. It may be open while a server runs, whose next match then has the change. */
export async function openLibrary(
  game: AnyGame,
  database = defaultDatabase(),
): Promise<Library & { close(): Promise<void> }> {
  const { storage } = await openStorage(database, { beside: true });
  return { ...libraryIn(storage, game.name), close: () => storage.close() };
}
