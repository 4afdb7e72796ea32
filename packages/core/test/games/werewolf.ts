import { defineGame, refuse, type Seat, t } from '@game/core';

type Eye = { seat: Seat | undefined; wolf: boolean };

export const werewolf = defineGame({
  name: 'werewolf',
  players: { min: 5, max: 5 },
  state: {
    phase: t.enum('night', 'day'),
    roles: t.map(
      t.seat(),
      t.secret(
        t.enum('wolf', 'villager'),
        (role, viewer: Eye, owner) => owner === viewer.seat || (viewer.wolf && role === 'wolf'),
      ),
    ),
    dead: t.set(t.seat()),
    votes: t.map(t.seat(), t.seat(), { visible: (voter, _target, viewer) => voter === viewer.seat }),
  },
  events: { died: { seat: t.seat() }, whisper: { text: t.string(100) } },
  timers: { dusk: {} },
  setup: () => ({ phase: 'night', roles: new Map(), dead: new Set(), votes: new Map() }),
  viewpoint: (state, seat) => ({ wolf: seat !== undefined && state.roles.get(seat) === 'wolf' }),
  turns: { hidden: true },
  onStart(state, { seats, random, turn }) {
    const wolves = random.shuffle([...seats.keys()]).slice(0, 2);
    for (const seat of seats.keys()) state.roles.set(seat, wolves.includes(seat) ? 'wolf' : 'villager');
    turn.set(wolves);
  },
  onTimer: {
    dusk(state, _args, { turn }) {
      state.phase = 'night';
      state.votes.clear();
      turn.set(
        [...state.roles].filter(([seat, role]) => role === 'wolf' && !state.dead.has(seat)).map(([seat]) => seat),
      );
    },
  },
  moves: {
    whisper: {
      args: { text: t.string(100) },
      anytime: true,
      run(state, { text }, { seat, emit }) {
        if (state.roles.get(seat) !== 'wolf') refuse('not-a-wolf', 'Only wolves whisper.');
        emit('whisper', { text }, { to: [...state.roles.keys()].filter((other) => state.roles.get(other) === 'wolf') });
      },
    },
    vote: {
      args: { target: t.seat() },
      run(state, { target }, { seat, turn, emit, after, cancel, end }) {
        state.votes.set(seat, target);
        turn.done(seat);
        if (turn.seats.length) return;
        state.dead.add(target);
        state.votes.clear();
        emit('died', { seat: target });
        const living = [...state.roles.keys()].filter((other) => !state.dead.has(other));
        if (new Set(living.map((other) => state.roles.get(other))).size === 1) return end({ winners: living });
        cancel('dusk');
        after(state.phase === 'night' ? 60_000 : 0, 'dusk');
        turn.set(state.phase === 'night' ? living : []);
        state.phase = 'day';
      },
    },
  },
});
