import { refuse, t } from '@game/core';
import { MAX_NAME_LENGTH, nodeOf } from '@game/core/engine';
import { within } from '../deadline.ts';
import { GUEST_ID } from '../guests.ts';
import type { Hub } from '../hub.ts';
import { NO_SUCH_MATCH } from '../reasons.ts';
import { fromJson } from '../rest/json.ts';
import type { NodeAdmin } from './node-admin.ts';

/** What the admin page shows beside a banned player's id. */
export interface BanNote {
  readonly name?: string;
  /** Up to 200 characters. */
  readonly reason?: string;
}

export const BAN_NOTE = { name: t.optional(t.string(4 * MAX_NAME_LENGTH)), reason: t.optional(t.string(200)) };

const ANSWER_MS = 3000;

function expectAnswers({ silent }: { silent: string[] }): void {
  if (silent.length) refuse('no-answer', `There was no answer from ${silent.join(', ')}. Try again.`);
}

/** What is done to the whole server, through the controls of each of its nodes. */
export class Operator {
  constructor(
    private readonly hub: Hub,
    private readonly everyNode: () => NodeAdmin[],
  ) {}

  /** The answers by node, and the names of the nodes that gave none. */
  async ask<T>(
    question: (node: NodeAdmin) => Promise<T>,
    nodes = this.everyNode(),
  ): Promise<{ answers: Map<string, T>; silent: string[] }> {
    const { clock, log } = this.hub.services;
    const answers = new Map<string, T>();
    const silent: string[] = [];
    const settled = await Promise.allSettled(nodes.map((node) => within(clock, ANSWER_MS, () => question(node))));
    for (const [index, outcome] of settled.entries()) {
      const node = nodes[index].name;
      if (outcome.status === 'fulfilled') answers.set(node, outcome.value);
      else {
        silent.push(node);
        log.warn({ node, err: outcome.reason }, 'A node did not answer the operator');
      }
    }
    return { answers, silent };
  }

  /** Acts on a match. `act` says whether the node had it. */
  async whereItIs(act: (node: NodeAdmin) => Promise<boolean>): Promise<void> {
    const asked = await this.ask(act);
    if (asked.answers.values().some(Boolean)) return;
    expectAnswers(asked);
    refuse(NO_SUCH_MATCH.code, 'No node has that match.');
  }

  async ban(player: string, note: BanNote = {}): Promise<void> {
    const { people } = this.hub;
    const { name = '', reason = '' } = fromJson(nodeOf(BAN_NOTE), note, 'ban') as BanNote;
    if (typeof player !== 'string' || !GUEST_ID.test(player))
      refuse('invalid', "A player's id is 1 to 64 letters, digits, - or _.");
    if (/\p{Cc}/u.test(name + reason)) refuse('invalid', 'A name or a reason cannot have control characters.');
    await people.bans.add({ player, name, reason, at: Date.now() });
    const asked = await this.ask((node) => node.refreshBans());
    // Only now, so that no sign-in comes between the two.
    await people.registry?.endSessions(player);
    expectAnswers(asked);
  }

  async unban(player: string): Promise<void> {
    await this.hub.people.bans.lift(player);
    expectAnswers(await this.ask((node) => node.refreshBans()));
  }

  async drain(node: string, draining: boolean): Promise<void> {
    const named = this.everyNode().filter(({ name }) => name === node);
    if (!named.length) refuse('not-found', 'There is no node of that name.');
    expectAnswers(await this.ask((each) => each.drain(draining), named));
  }
}
