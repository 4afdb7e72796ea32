import { GameAccount } from './account.ts';
import { GameChat } from './chat.ts';
import { GameDebug } from './debug.ts';
import { GameHandOver } from './hand-over.ts';
import { GameLeaderboard } from './leaderboard.ts';
import { GameLobby } from './lobby.ts';
import { GamePlayers } from './players.ts';
import { GameProfile } from './profile.ts';
import { GameReplayBar } from './replay-bar.ts';
import { GameResult } from './result.ts';
import { GameRoom } from './room.ts';
import { GameShell } from './shell/shell.ts';
import { GameStatus } from './status.ts';
import { GameTurnClock } from './turn-clock.ts';
import { GameWaited } from './waited.ts';

export { nameIn } from './element.ts';
export type { Labels } from './options.ts';
export type { ShellConfig, Showing } from './shell/config.ts';
export {
  GameAccount,
  GameChat,
  GameDebug,
  GameHandOver,
  GameLeaderboard,
  GameLobby,
  GamePlayers,
  GameProfile,
  GameReplayBar,
  GameResult,
  GameRoom,
  GameShell,
  GameStatus,
  GameTurnClock,
  GameWaited,
};

const ELEMENTS = {
  'game-account': GameAccount,
  'game-chat': GameChat,
  'game-debug': GameDebug,
  'game-hand-over': GameHandOver,
  'game-leaderboard': GameLeaderboard,
  'game-lobby': GameLobby,
  'game-players': GamePlayers,
  'game-profile': GameProfile,
  'game-replay-bar': GameReplayBar,
  'game-result': GameResult,
  'game-room': GameRoom,
  'game-status': GameStatus,
  'game-turn-clock': GameTurnClock,
  'game-waited': GameWaited,
  'game-shell': GameShell,
};

/** Registers `<game-shell>` and the other elements with the page. Calling it again does nothing. */
export function defineElements(): void {
  for (const [name, element] of Object.entries(ELEMENTS)) {
    if (customElements.get(name) !== element) customElements.define(name, element);
  }
}

type Elements = { [Name in keyof typeof ELEMENTS]: InstanceType<(typeof ELEMENTS)[Name]> };

declare global {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface HTMLElementTagNameMap extends Elements {}
}
