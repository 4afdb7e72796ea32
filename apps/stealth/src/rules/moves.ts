import { defineMove, refuse, type Seat, t } from '@game/core';
import { blindCamera } from './cameras.ts';
import { openDoor, unlockDoors, wallsAt } from './doors.ts';
import { hear } from './guards.ts';
import { cellKey, centreOf, keyAt, wallsOf } from './level.ts';
import { agentIn, type Context, PHRASES, phraseType, type Role, schema, type State, SYMBOLS, ticks } from './schema.ts';
import { withinReach } from './sight.ts';

const JAM_TICKS = ticks(3);

/** A move for one role, once the briefing is over. */
const only =
  (role: Role) =>
  (state: State, { seats, seat }: Context & { seat: Seat }): boolean =>
    state.beganAt !== undefined && seats.get(seat)!.role === role;

/** The switch that the Agent stands at, if it is still off. */
function switchAtHand(state: State, tick: number): number | undefined {
  const network = state.network.get('handler')!;
  return [...network.holes.keys()].find((cell) => withinReach(agentIn(state), cell, wallsAt(network, tick)));
}

export const moves = {
  ready: defineMove(schema, { run: (state, _args, { seat }) => void state.ready.add(seat) }),

  say: defineMove(schema, {
    args: { phrase: phraseType },
    run(state, { phrase }, { seats, seat, tick, emit }) {
      const role = seats.get(seat)!.role!;
      const handlers: readonly string[] = PHRASES.handler;
      if (handlers.includes(phrase) !== (role === 'handler')) refuse('not-yours', "That phrase is your partner's.");
      state.said.set(role, { phrase, at: tick });
      emit('cue', { name: 'said', cell: 0 });
    },
  }),

  press: defineMove(schema, {
    when: only('agent'),
    run(state, _args, { tick, emit }) {
      const network = state.network.get('handler')!;
      const cell = switchAtHand(state, tick) ?? refuse('no-switch', 'There is no switch within reach.');
      if (!network.holes.get(cell)!.patched)
        refuse('not-patched', 'It is dead. Tell the Handler what its screen shows.');
      network.holes.delete(cell);
      unlockDoors(network, cell, tick);
      emit('cue', { name: 'unlocked', cell });
    },
  }),

  ping: defineMove(schema, {
    args: { cell: cellKey },
    when: only('handler'),
    run(state, { cell }, { tick, emit }) {
      state.ping = { cell, at: tick };
      emit('cue', { name: 'ping', cell });
    },
  }),

  open: defineMove(schema, {
    args: { cell: cellKey },
    when: only('handler'),
    run(state, { cell }, { tick, emit, seat }) {
      openDoor(state.network.get('handler')!, cell, tick);
      emit('cue', { name: 'door', cell }, { to: seat });
    },
  }),

  blind: defineMove(schema, {
    args: { camera: t.int(0) },
    when: only('handler'),
    run(state, { camera }, { tick, emit, seat }) {
      const { x, y } = blindCamera(state.network.get('handler')!, camera, tick);
      emit('cue', { name: 'blind', cell: keyAt(x, y) }, { to: seat });
    },
  }),

  /** A guess is no use: a wrong one changes the symbol, and its buzzer brings guards. */
  patch: defineMove(schema, {
    args: { symbol: t.enum(SYMBOLS) },
    when: only('handler'),
    run(state, { symbol }, { tick, emit, random }) {
      const network = state.network.get('handler')!;
      const cell = switchAtHand(state, tick) ?? refuse('no-agent', 'The Agent must stand at the hole.');
      const hole = network.holes.get(cell)!;
      if (hole.patched) refuse('patched', 'It is patched. The Agent can press the switch.');
      if (tick < hole.jammedUntil) refuse('cooling-down', 'It is jammed for a moment.');
      hole.patched = symbol === hole.symbol;
      emit('cue', { name: hole.patched ? 'patched' : 'buzz', cell });
      state.said.delete('agent');
      if (hole.patched) return;
      Object.assign(hole, { symbol: random.pick(SYMBOLS), jammedUntil: tick + JAM_TICKS });
      const blocksFeet = wallsOf(network.plan, () => true);
      state.guards.forEach((guard, id) => hear(guard, state.minds.get(id)!, centreOf(cell), blocksFeet, tick));
    },
  }),
};
