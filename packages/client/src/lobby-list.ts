import type { AnyGame, Immutable, OptionsOf } from '@game/core';
import {
  type FeedRequest,
  FrameReader,
  type ListEntries,
  type ListName,
  PAGE_SIZE,
  pageSchemasOf,
} from '@game/protocol';
import type { Client } from './client.ts';
import { type Feed, FeedChannel } from './feed.ts';

/** One page of a list, which the server keeps up to date. */
export interface LobbyList<Entry> extends Feed {
  /** Immutable. An entry that has not changed is the same object as before. */
  readonly entries: readonly Entry[];
  /** How many entries and pages the whole list has. */
  readonly total: number;
  readonly pages: number;
  /** From 0. */
  readonly page: number;
  turnTo(page: number): void;
}

class ListChannel extends FeedChannel implements LobbyList<unknown> {
  entries: unknown[] = [];
  total = 0;
  page = 0;
  readonly #reader: FrameReader;

  constructor(
    client: Client,
    game: AnyGame,
    private readonly list: ListName,
  ) {
    super(client, game);
    this.#reader = new FrameReader(pageSchemasOf(this.rules)[list]);
  }

  get pages(): number {
    return Math.max(Math.ceil(this.total / PAGE_SIZE), 1);
  }

  turnTo(wanted: number): void {
    const page = Math.min(Math.max(Math.floor(wanted) || 0, 0), this.pages - 1);
    if (page === this.page || this.closed) return;
    this.page = page;
    this.sendLeave(false);
    this.client.reopen(this);
  }

  protected wanted(): FeedRequest {
    return { type: this.list, page: this.page };
  }

  protected read(bytes: Uint8Array): void {
    const { total, entries } = this.#reader.read(bytes).view as { total: number; entries: Map<number, unknown> };
    this.total = total;
    this.entries = [...entries.values()];
    // The list may have shrunk to before this page.
    this.turnTo(this.page);
  }
}

/** Opens the first page of a game's open `matches`, the `people` who are online, or the guest's own matches. */
export function openList<G extends AnyGame, Name extends ListName>(
  client: Client,
  game: G,
  list: Name,
  { signal }: { signal?: AbortSignal } = {},
): Promise<LobbyList<ListEntries<Immutable<OptionsOf<G>>>[Name]>> {
  return client.session.open(new ListChannel(client, game, list), signal) as never;
}
