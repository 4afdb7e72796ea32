import type { AnyGame, Client, ContentOf, MatchView, PlayedMatch, QuickOptions, SaveSlot, Seat } from '@game/client';
import type { Labels } from '../options.ts';

/** What the page is to draw, until `signal` aborts. */
export interface Showing<G extends AnyGame> {
  /** A match online or offline, or a replay. */
  readonly match: MatchView<G>;
  /** The same match, if this page plays a seat in it. */
  readonly played: PlayedMatch<G> | undefined;
  readonly signal: AbortSignal;
}

export interface ShellConfig<G extends AnyGame> {
  readonly game: G;
  /** The default is the page's own origin. */
  readonly server?: string | URL;
  /** Where the link at the top of the home screen goes, if there is to be one. */
  readonly back?: { readonly href: string; readonly label: string };
  /** The page that has `<game-account>`, if the server has accounts. */
  readonly accountUrl?: string;
  /** Who plays, where the application has its own users. The server's `authenticate` gets the token. */
  readonly user?: { readonly token: string; readonly name: string };
  readonly labels?: Labels;
  /** How many bots a lone visitor plays. The default is as many as the game needs. */
  readonly bots?: number;
  /** Draws the game in the shell's default slot. */
  show(showing: Showing<G>): void;
  /** Called for as long as the home screen is up, for art that moves. */
  home?(signal: AbortSignal, connected: () => Promise<Client>): void;
  /** What the player has chosen in fields of the page's own. The lobby's form has its own options. */
  wanted?(): Omit<QuickOptions<G>, 'signal'>;
  /** What a match offline is set up from. */
  readonly offlineContent?: ContentOf<G>;
  /** Where a match offline is kept, to be taken up again. */
  offlineSave?(): SaveSlot;
  /** Lets `?lag=` and `?jitter=` delay the connection. Leave it off in production. */
  readonly allowLag?: boolean;
  /** For the result card. */
  heading?(match: MatchView<G>): string;
  explain?(match: MatchView<G>): string;
  scores?(match: MatchView<G>): ReadonlyMap<Seat, number>;
}
