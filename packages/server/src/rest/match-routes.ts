import { refuse, type Seat, t } from '@game/core';
import { completed, type Ledger, OK, optionsFor, type Row, type Rules, type Saved, Views } from '@game/core/engine';
import { commandType, infoShape, MAX_ID_LENGTH, seenSchema, turnShape, wholeSchema } from '@game/protocol';
import { createHash } from 'node:crypto';
import { codeOf } from '../lobby/codes.ts';
import { expectSeat, expectSpectator, idOf, prepareSeat, type SeatRequest } from '../lobby/requests.ts';
import { LEFT, NOT_YOUR_SEAT, refuseFor } from '../reasons.ts';
import type { Room, Viewer } from '../room.ts';
import { seatOf } from '../seat-of.ts';
import type { Venue } from '../venue.ts';
import { toJson } from './json.ts';
import { DEFAULT_NAME, nameType } from './lobby-routes.ts';
import { attend } from './presence.ts';
import { type Call, type Caller, partial, route, type Route } from './route.ts';

type AnyCall = Call<unknown, unknown>;

const SEAT = '/matches/:id/seats/:seat';
const DONE = { ok: t.bool() };

export function matchRoutes(venue: Venue, rules: Rules): Route[] {
  const { lobby, services } = venue;
  const id = t.string(MAX_ID_LENGTH);
  const matchShape = { id, code: id, ...infoShape(rules), turn: turnShape(), elapsedMs: t.int(0) };
  const viewShape = { ...matchShape, tick: t.int(0), view: seenSchema(rules.state) as never };
  const seatShape = { ...viewShape, seat: t.seat(), nextMove: t.int(1), canUndo: t.bool(), canRedo: t.bool() };
  const seating = { name: nameType, role: t.optional(id), data: t.optional(partial(rules.joinData) as never) };

  const matchId = ({ caller, params }: AnyCall): Promise<string> => idOf(venue, rules, caller, params.id);

  /** What a seat, or anyone, is told of a match. Each route's schema picks from it. */
  const report = (at: string, saved: Saved, seat: Seat | undefined): Row => {
    const views = new Views({
      rules,
      ...saved,
      report: (rule, err) => services.log.error({ match: at, err }, `${rule} threw`),
    });
    const { info, turn } = views.standing(seat);
    const { canUndo = false, canRedo = false } = lobby.rooms.get(at)?.match.views.standing(seat) ?? {};
    const nextMove = ([...(saved.ledger.holders.get(seat!)?.requests.keys() ?? [])].at(-1) ?? 0) + 1;
    const time = { tick: saved.tick, elapsedMs: Math.round(saved.elapsedMs) };
    return {
      ...info,
      ...time,
      id: at,
      code: codeOf(at),
      turn,
      view: views.view(seat),
      seat,
      nextMove,
      canUndo,
      canRedo,
    };
  };

  /** Acts for the caller's seat, and resolves once that is stored. */
  const asSeat = async <T>(call: AnyCall, act: (room: Room, viewer: Viewer) => T): Promise<T> => {
    const room = await lobby.find(rules, await matchId(call));
    expectSeat(room, call.caller, call.params.seat);
    const result = act(room, attend(services, room, call.params.seat));
    await room.untilStored();
    return result;
  };

  const seat = async (caller: Caller, name: string | undefined, request: SeatRequest): Promise<Row> => {
    const guest = { ...caller, name: await venue.people.nameFor(caller, name ?? DEFAULT_NAME) };
    const take = await prepareSeat(venue, rules, guest, request);
    // A repeat may have been seated while this one waited.
    const earlier = request.type === 'join' ? lobby.rooms.get(request.id) : undefined;
    const own = earlier && seatOf(earlier.match.ledger, caller.id);
    const place = own ? { room: earlier, seat: own } : take();
    attend(services, place.room, place.seat!);
    return report(place.room.id, await lobby.read(rules, place.room.id), place.seat);
  };
  const dataOf = (given: unknown): Row => completed(rules.joinData, 'data', given as Row);

  const moves = [...rules.moves].map(([name, args]) =>
    route({
      method: 'post',
      path: `${SEAT}/moves/${name}`,
      operation: `move-${name}`,
      summary: "Makes the move. Give each a higher `number` than the seat's last: a repeat is only answered again",
      body: {
        number: t.int(1, 2 ** 52),
        args: (Object.values(args.fields).every(({ kind }) => kind === 'optional')
          ? t.optional(args as never)
          : args) as never,
      },
      response: DONE,
      run: (call) =>
        asSeat(call, (room, viewer) => {
          const { number, args: given = {} } = call.body as { number: number; args?: Row };
          const checked = completed(args, 'args', given);
          const json = JSON.stringify([name, toJson(wholeSchema(args), checked)]);
          const digest = createHash('sha256').update(json).digest('base64url').slice(0, 11);
          if (room.pause) refuse('paused', room.pause.message);
          room.countMove(viewer);
          return room.act((match, now) =>
            match.request({ seat: viewer.seat!, number, digest, name, args: checked }, now),
          );
        }),
    }),
  );

  return [
    route({
      method: 'post',
      path: '/matches',
      operation: 'create-match',
      summary: 'Makes a match, and seats you as its host',
      body: {
        ...seating,
        options: t.optional(partial(rules.options) as never),
        bots: t.optional(t.int(0, 4095)),
        listed: t.optional(t.bool()),
        autoStart: t.optional(t.bool()),
      },
      response: seatShape,
      run({ caller, body: { name, role, data, options, bots = 0, listed = false, autoStart = false } }) {
        const given = { options: optionsFor(rules, options), data: dataOf(data) };
        return seat(caller, name, { type: 'create', role, bots, listed, autoStart, ...given });
      },
    }),
    route({
      method: 'get',
      path: '/matches/:id',
      operation: 'read-match',
      summary: "A match's status, players and result, for anyone who has its id or code",
      open: true,
      response: matchShape,
      async run(call) {
        const at = await matchId(call);
        return report(at, await lobby.read(rules, at), undefined);
      },
    }),
    route({
      method: 'get',
      path: '/matches/:id/view',
      operation: 'spectate',
      summary: "A spectator's view, if the game allows one",
      response: viewShape,
      async run(call) {
        const at = await matchId(call);
        expectSpectator(await lobby.find(rules, at), call.caller);
        return report(at, await lobby.read(rules, at), undefined);
      },
    }),
    route({
      method: 'post',
      path: '/matches/:id/seats',
      operation: 'join',
      summary: 'Takes a seat. If you have one in the match, it returns that',
      body: seating,
      response: seatShape,
      async run(call) {
        const { caller, body } = call;
        const room = await lobby.find(rules, await matchId(call));
        const own = seatOf(room.match.ledger, caller.id);
        if (!own)
          return seat(caller, body.name, {
            type: 'join',
            id: room.id,
            role: body.role,
            options: {},
            data: dataOf(body.data),
          });
        attend(services, room, own);
        return report(room.id, await lobby.read(rules, room.id), own);
      },
    }),
    route({
      method: 'get',
      path: SEAT,
      operation: 'read-seat',
      summary: 'The match as your seat sees it',
      response: seatShape,
      async run(call) {
        const { caller, params } = call;
        const at = await matchId(call);
        const room = await lobby.load(at);
        if (room?.match.rules === rules && room.match.holder(params.seat)?.owner === caller.id)
          attend(services, room, params.seat);
        const saved = await lobby.read(rules, at);
        if (ownerOf(saved.ledger, params.seat) !== caller.id) refuseFor(NOT_YOUR_SEAT);
        return report(at, saved, params.seat);
      },
    }),
    route({
      method: 'delete',
      path: SEAT,
      operation: 'leave',
      summary: 'Gives your seat up',
      response: DONE,
      run: (call) =>
        asSeat(call, (room, viewer) => {
          room.detach(viewer, true);
          viewer.dismissed(LEFT);
          return OK;
        }),
    }),
    route({
      method: 'post',
      path: `${SEAT}/commands`,
      operation: 'command',
      summary: 'Asks something of the match itself',
      body: commandType,
      response: DONE,
      run: (call) => asSeat(call, (room, viewer) => (room.command(viewer, call.body), OK)),
    }),
    ...moves,
  ];
}

/** Once a match is over, those who played it may still look. */
function ownerOf({ holders, formerOwners, info }: Ledger, seat: Seat): string | undefined {
  return holders.get(seat)?.owner ?? (info.result && formerOwners.get(seat));
}
