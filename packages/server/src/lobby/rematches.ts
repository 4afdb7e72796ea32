import { dropsIn, type Match, planRematch, type RematchPlan, type Row } from '@game/core/engine';
import { refusalFor } from '../failures.ts';
import type { Room } from '../room.ts';
import type { Logger } from '../services.ts';
import type { Lobby, LobbySettings } from './lobby.ts';

/** Makes the next match for players who have all voted for the same one. */
export class Rematches {
  readonly #underWay = new WeakSet<Room>();

  constructor(
    private readonly lobby: Lobby,
    private readonly load: LobbySettings['load'],
    private readonly log: Logger,
  ) {}

  review(room: Room): void {
    if (this.#underWay.has(room) || !agreed(room.match)) return;
    this.#underWay.add(room);
    void this.#arrange(room).finally(() => {
      this.#underWay.delete(room);
      this.review(room);
    });
  }

  /** If it cannot be made, the votes are cleared. If one changes while the loader runs, nothing is made. */
  async #arrange(room: Room): Promise<void> {
    const { match: old } = room;
    const { rules, info } = old;
    const { seat, choice } = agreed(old)!;
    try {
      // The room is in the middle of the change that led here.
      await undefined;
      const plan = planRematch(rules, info, old.views.view(seat), choice)!;
      const content = await this.load(rules, plan.options);
      const still = agreed(old);
      if (still && still.choice === choice) room.act(() => old.announceRematch(this.#make(room, plan, content).id));
    } catch (error) {
      refusalFor(error, this.log, { match: room.id });
      room.act(() => old.callOffRematch());
    }
  }

  /** Everyone has the same seat in the new match, which starts when they have all arrived. */
  #make({ match: old, quick }: Room, { options, roles }: RematchPlan, content: Row | undefined): Room {
    const { rules, info } = old;
    const seatAll = (match: Match, now: number): void => {
      for (const [seat, { name, role, bot }] of info.seats) {
        const { owner, data } = old.holder(seat)!;
        match.sit({ seat, name, role: roles[role!] ?? role, owner, data }, now, bot ? undefined : now);
      }
    };
    return this.lobby.make(rules, { options, content, access: info.access }, seatAll, quick && dropsIn(rules, info));
  }
}

function agreed({ rules, info }: Match): { seat: number; choice: string | undefined } | undefined {
  const people = [...info.seats].filter(([, { bot }]) => !bot);
  if (info.next || !people.length || info.seats.size < rules.game.players.min) return undefined;
  const [[seat, { choice }]] = people;
  return people.every(([, player]) => player.rematch && player.choice === choice) ? { seat, choice } : undefined;
}
