import { connect } from '@game/client';
import { type Clock, rulesOf } from '@game/core/engine';
import { encodeClientMessage, systemClock, wireSchemaOf } from '@game/protocol';
import { createServer } from '@game/server';
import { WebSocket } from 'ws';
import { gameOf } from '../game-definition.ts';
import { patiently } from '../patiently.ts';
import { digestOf, lengthOfNews, moversOf } from '../rules.ts';
import { INPUT_CHANGES_A_SECOND } from '../workloads.ts';
import { type Player, sink, type System } from './system.ts';

type Game = ReturnType<typeof gameOf>;
let game: Game | undefined;

export const serve: System['serve'] = async ({ workload, port, database }, gauge) => {
  await createServer({ games: [gameOf(workload, gauge)], port, database });
};

export const join: System['join'] = async ({ workload, port, localAddress, timed, rejoins, patient }) => {
  let socket!: WebSocket;
  let retired = false;
  const clock: Clock = {
    now: systemClock.now,
    after: (delayMs, callback) => systemClock.after(delayMs, () => retired || callback()),
  };
  const openSocket = (url: string): WebSocket => (socket = new WebSocket(url, { localAddress }));
  const client = await connect(`http://127.0.0.1:${port}`, { clock, openSocket });
  const seat = () => client.quickMatch((game ??= gameOf(workload)));
  const match = await (patient ? patiently(seat) : seat());
  retired = !timed && !rejoins;
  if (retired) return withoutDecoding(socket, match.tick);
  if (timed) {
    const movers = moversOf(workload);
    const handle = socket.onmessage!;
    socket.onmessage = timed((event) => {
      handle(event);
      const { players, drones } = match.view;
      for (const { x, y } of players.values()) sink.total += x + y;
      if (workload.turnover) sink.total += lengthOfNews(match.view);
      if (workload.moving === workload.entities) for (const { x, y } of drones.values()) sink.total += x + y;
      else {
        for (const id of movers) {
          const { x, y } = drones.get(id)!;
          sink.total += x + y;
        }
      }
    });
  }
  return {
    setInput: (input) => match.setInput(input),
    digest: () => digestOf(match.view),
    liveTick: () => (match.connection === 'connected' && !match.paused ? match.tick : undefined),
  };
};

/** A player outside the sample only counts its frames. It sends what a client would, with a probe every three seconds. */
function withoutDecoding(socket: WebSocket, tick: number): Player {
  const schema = wireSchemaOf(rulesOf(game!)).input;
  let sent = 0;
  socket.onmessage = () => tick++;
  return {
    setInput(input) {
      const probe = ++sent % (3 * INPUT_CHANGES_A_SECOND) === 0;
      socket.send(encodeClientMessage({ type: 'input', channel: 1, tick: tick + 1, probe }, [schema, input]));
    },
  };
}
