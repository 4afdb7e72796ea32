import type { AnyGame } from '@game/core';
import { Account, type AccountOptions } from './account.ts';
import type { PlayedMatch } from './api.ts';
import { browserPlatform } from './browser.ts';
import { type Client, connectOn, type ConnectOptions } from './client.ts';
import { type OfflineOptions, playOfflineOn } from './offline.ts';
import { shareDeviceOn, type SharedDevice, type SharingOptions } from './shared-device.ts';

export * from './common.ts';

/** Connects as a guest, or as whoever is signed in. It rejects if the first try fails; after that the client reconnects by itself. */
export function connect(url: string | URL, options?: ConnectOptions): Promise<Client> {
  return connectOn(browserPlatform(), url, options);
}

/** Plays against bots in this page, with no server, through the same interface as a match online. */
export function playOffline<G extends AnyGame>(game: G, options?: OfflineOptions<G>): Promise<PlayedMatch<G>> {
  return playOfflineOn(browserPlatform(), game, options);
}

/** Plays a turn-based game offline with several people, who pass the device round. */
export function shareDevice<G extends AnyGame>(game: G, options: SharingOptions<G>): SharedDevice<G> {
  return shareDeviceOn(browserPlatform(), game, options);
}

/** Finds out who this device is to a server with accounts. It needs no socket. */
export function openAccount(url: string | URL, options?: AccountOptions): Promise<Account> {
  return Account.open(browserPlatform(), url, options);
}
