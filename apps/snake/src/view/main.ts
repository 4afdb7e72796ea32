import { type Client, connect, fetchReplay, playOffline } from '@game/client';
import { isRefusal } from '@game/core';
import { snake } from '../rules/game.ts';
import { element, pageLink, setText } from './dom.ts';
import { type Mode, profile, setUpMenu } from './menu.ts';
import { matchScreen, menuScreen, type Played, replayScreen, waitingScreen, type Watched } from './screens.ts';

const SERVER = new URL('..', location.href);

let current = new AbortController();
let session: { name: string; client: Client } | undefined;

/** Ends what the page is doing and starts `activity`. If that fails, the menu says why. */
function begin(activity: (signal: AbortSignal) => Promise<void> | void): void {
  current.abort();
  const { signal } = (current = new AbortController());
  (async () => activity(signal))().catch((error: Error) => signal.aborted || toMenu(error.message));
}

function toMenu(problem = ''): void {
  history.replaceState(null, '', pageLink());
  begin((signal) => menuScreen(problem, signal));
}

/** A guest's name is given when connecting, so a new name takes a new client. */
async function connected(): Promise<Client> {
  const { name } = profile();
  if (session?.name !== name || session.client.closed) {
    session?.client.close();
    session = { name, client: await connect(SERVER, { name }) };
  }
  return session.client;
}

/** Shows a match until the player goes elsewhere, and then leaves it. */
function enter(match: Played | Watched, online: boolean): void {
  begin((signal) => {
    matchScreen(match, online, signal);
    const stop = match.subscribe(() => {
      if (match.closed && !match.result) toMenu(match.closed.message);
      else if (match.next && !match.seat) watch(match.next);
    });
    signal.addEventListener('abort', () => {
      stop();
      void match.leave();
    });
    element('#rematch').addEventListener('click', () => rematch(match as Played, online, signal), { signal });
  });
}

function rematch(match: Played, online: boolean, signal: AbortSignal): void {
  match.rematch({ signal }).then(
    (next) => enter(next, online),
    (error: Error) =>
      signal.aborted || (isRefusal(error) && error.code === 'no-opponent' ? play('online') : toMenu(error.message)),
  );
}

function play(mode: Mode): void {
  begin(async (signal) => {
    const { name, colour } = profile();
    const wanted = { data: { colour }, signal };
    if (mode === 'offline') return enter(await playOffline(snake, { ...wanted, name }), false);
    if (mode === 'bot') waitingScreen('Waking the bot…');
    else waitingScreen('Looking for an opponent…', 'Send this page to a friend, or open it in another tab.');
    const client = await connected();
    enter(
      await (mode === 'bot' ? client.createMatch(snake, { ...wanted, bots: 1 }) : client.quickMatch(snake, wanted)),
      true,
    );
  });
}

function watch(id: string): void {
  history.replaceState(null, '', pageLink({ watch: id }));
  begin(async (signal) => {
    waitingScreen('Joining as a spectator…');
    enter(await (await connected()).spectate(snake, id, { signal }), true);
  });
}

function replay(load: (signal: AbortSignal) => Promise<Uint8Array<ArrayBuffer>>): void {
  begin(async (signal) => {
    waitingScreen('Loading the replay…');
    const file = await load(signal);
    if (!signal.aborted) replayScreen(file, signal);
  });
}

/** The menu needs no server, so it is shown at once. A match that this tab was in then takes its place. */
function start(): void {
  begin(async (signal) => {
    void menuScreen('', signal);
    const client = await connected().catch(() => undefined);
    const match = await client?.resume(snake, { signal });
    if (match) enter(match, true);
  });
}

setUpMenu(play, (file) => replay(async () => new Uint8Array(await file.arrayBuffer())));
for (const button of document.querySelectorAll('[data-leave]')) button.addEventListener('click', () => toMenu());
element('#copy').addEventListener('click', () => {
  // The clipboard API is missing over plain HTTP, which is how phones reach a server on the local network.
  element<HTMLInputElement>('#share-link').select();
  setText('#copy', document.execCommand('copy') ? 'Copied' : 'Copy');
  element('#share-link').blur();
});

const { watch: watched, replay: replayed } = Object.fromEntries(new URLSearchParams(location.search));
if (watched) watch(watched);
else if (replayed) replay(async (signal) => fetchReplay(await connected(), replayed, { signal }));
else start();
