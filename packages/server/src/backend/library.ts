import type { AnyGame } from '@game/core';
import { defaultDatabase } from '../settings.ts';
import { openStorage } from '../storage/open.ts';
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
}

const KEY = /^[\w-]{1,64}$/;

/** With no storage, it lasts as long as the server. */
export function libraryIn(storage: Storage | undefined, game: string): Library {
  const unsaved = new Map<string, { version: number; json: string }>();
  return {
    async get(key) {
      const found = storage && KEY.test(key) ? await storage.shelved(game, key) : unsaved.get(key);
      return found && { version: found.version, value: JSON.parse(found.json) };
    },
    async put(key, { version, value }) {
      if (!KEY.test(key) || !Number.isInteger(version))
        throw new TypeError('An entry needs a key of 1 to 64 letters, digits, - or _, and a whole version');
      const entry = { version, json: JSON.stringify(value) };
      await (storage ? storage.shelve(game, key, entry) : unsaved.set(key, entry));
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
