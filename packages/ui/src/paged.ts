import type { Caller } from '@game/client';
import type { PropertyValues, TemplateResult } from 'lit';
import { GameElement, properties } from './element.ts';
import { pager } from './pager.ts';

/** An element that fetches one page at a time of something about a game, again whenever the player or the game changes. */
export abstract class PagedElement<Page> extends GameElement {
  static override properties = properties('client', 'game', 'page', 'value');

  /** A `Client` or an `Account`. */
  declare client: (Caller & { subscribe(listener: () => void): () => void }) | undefined;
  declare game: { readonly name: string } | undefined;
  declare page: number | undefined;
  declare value: Page | undefined;
  #asked = '';

  constructor() {
    super();
    this.follow(() => this.client);
  }

  protected abstract load(client: Caller, game: { name: string }, page: number): Promise<Page | undefined>;

  protected override willUpdate(changed: PropertyValues): void {
    const { client, game } = this;
    if (changed.has('game')) [this.page, this.value] = [0, undefined];
    const asked = JSON.stringify([client?.url, client?.token, game?.name, this.page]);
    if (!client || !game || asked === this.#asked) return;
    this.#asked = asked;
    void this.attempt(async () => {
      const value = await this.load(client, game, this.page!);
      if (asked === this.#asked) this.value = value;
    });
  }

  protected renderPager(what: string, extent: { pages: number } | { more: boolean }): TemplateResult | undefined {
    return pager(what, { page: this.page!, ...extent }, (page) => (this.page = page));
  }
}
