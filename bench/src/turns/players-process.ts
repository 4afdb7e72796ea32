import { setTimeout as sleep } from 'node:timers/promises';
import { answer } from '../rpc.ts';
import { choosePlay, digestOf, PLAYERS } from './rules.ts';
import { type Player, TURNS_SYSTEMS, type TurnsSystemName } from './systems/system.ts';

const [LOOK_MS, LOOKS] = [50, 600];

const matches: Player[][] = [];
let [movesMade, decodingMs, timing] = [0, 0, false];

/** One step may run within another, and then counts once. */
function timed<Args extends unknown[]>(handle: (...args: Args) => void): (...args: Args) => void {
  return (...args) => {
    if (timing) return handle(...args);
    timing = true;
    const start = performance.now();
    handle(...args);
    decodingMs += performance.now() - start;
    timing = false;
  };
}

/** Waits until each of these players has seen this many moves, which the turn tells. */
async function seen(players: Player[], moves: number): Promise<void> {
  for (let looks = 0; players.some(({ view }) => view && view().turn !== moves % PLAYERS); looks++) {
    if (looks === LOOKS) throw new Error(`A player never saw move ${moves}`);
    await sleep(LOOK_MS);
  }
}

const calls = {
  async seat(name: TurnsSystemName, port: number, count: number): Promise<void> {
    const system = await TURNS_SYSTEMS[name]();
    for (let at = 0; at < count; at++) {
      const addresses = Array.from({ length: PLAYERS }, (_, seat) => `127.${1 + seat}.${at >> 7}.${1 + (at & 127)}`);
      matches.push(await system.seat({ port, addresses, timed }));
    }
  },

  /** Makes this many moves in each match, with the matches spread over time. Returns a client's µs to take in one move. */
  async play(moves: number, gapMs: number): Promise<number> {
    decodingMs = 0;
    const playOn = async (players: Player[]): Promise<void> => {
      await sleep(Math.random() * gapMs);
      for (let move = movesMade; move < movesMade + moves; move++) {
        const { view, play } = players[move % PLAYERS];
        play(view ? choosePlay(view(), move) : []);
        await sleep(gapMs);
        await seen(players, move + 1);
      }
    };
    await Promise.all(matches.map(playOn));
    movesMade += moves;
    return (decodingMs * 1000) / (moves * matches.length * PLAYERS);
  },

  digests: (): number[] => matches.flat().map(({ view }) => digestOf(view!())),
};

export type TurnsPlayerCalls = typeof calls;
answer(calls);
