import { createRandom } from '@game/core/engine';
import { expect, it } from 'vitest';
import { BySkill } from '../src/matchmaking/by-skill.ts';

it.each([1, 20, 5000])('gives every other ticket once, nearest first, among %i skills', (skills) => {
  const random = createRandom(skills);
  const [list, tickets] = [new BySkill(), []];
  for (let id = 0; id < 2000; id++) {
    // The list grows to several chunks, and then drains.
    if (!tickets.length || random.chance(id < 600 ? 0.8 : 0.3)) {
      tickets.push({ id, skill: random.int(1, skills) });
      list.add(tickets.at(-1));
    } else list.delete(tickets.splice(random.int(0, tickets.length - 1), 1)[0]);
    expect(list.empty).toBe(!tickets.length);
    if (id % 20 || !tickets.length) continue;

    const anchor = random.pick(tickets);
    const found = [];
    for (list.centre(anchor.skill); list.gap(anchor) < Infinity;) found.push(list.next(anchor));
    const gapOf = ({ skill }) => Math.abs(skill - anchor.skill);
    const others = tickets.filter((ticket) => ticket !== anchor);
    expect(found.toSorted((a, b) => a.id - b.id)).toEqual(others);
    expect(found.map(gapOf)).toEqual(others.map(gapOf).sort((a, b) => a - b));
    expect(found.filter((ticket) => !gapOf(ticket))).toEqual(others.filter((ticket) => !gapOf(ticket)));
  }
});
