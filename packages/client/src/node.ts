import { systemClock } from '@game/protocol';
import { Account } from './account.ts';
import { connectOn } from './client.ts';
import type * as browser from './index.ts';
import { playOfflineOn } from './offline.ts';
import type { Platform } from './platform.ts';
import { shareDeviceOn } from './shared-device.ts';

export * from './common.ts';

const platform: Platform = { clock: systemClock, openSocket: (url) => new WebSocket(url) };

/** Connects as a guest. It rejects if the first try fails; after that the client reconnects by itself. */
export const connect: typeof browser.connect = (url, options) => connectOn(platform, url, options);

/** Plays against bots in this process, with no server, through the same interface as a match online. */
export const playOffline: typeof browser.playOffline = (game, options) => playOfflineOn(platform, game, options);

/** Plays a turn-based game offline with several people, who pass the device round. */
export const shareDevice: typeof browser.shareDevice = (game, options) => shareDeviceOn(platform, game, options);

/** Finds out who a token stands for on a server with accounts. It needs no socket. */
export const openAccount: typeof browser.openAccount = (url, options) => Account.open(platform, url, options);
