import { defineGame } from '@game/core';
import { createRandom, rulesOf } from '@game/core/engine';
import { expect, it } from 'vitest';
import { Pool } from '../src/matchmaking/pool.ts';

const ROLES = { tank: 1, healer: 2, striker: 3 };
const rules = rulesOf(
  defineGame({ name: 'raid', players: { min: 6, max: 6 }, roles: ROLES, state: {}, setup: () => ({}) }),
);

function fits(tickets) {
  const roles = tickets.flatMap((ticket) => ticket.roles);
  const count = (role) => roles.filter((each) => each === role).length;
  return roles.length <= 6 && Object.entries(ROLES).every(([role, places]) => count(role) <= places);
}

it.each([1, 2, 3])('takes the largest party that fits, and then the nearest, until none does (seed %i)', (seed) => {
  const random = createRandom(seed);
  const [pool, spots] = [new Pool(rules), new Map()];
  for (let round = 0; round < 200; round++) {
    while (spots.size < 40) {
      const roles = Array.from({ length: random.int(1, 3) }, () => random.pick([undefined, ...Object.keys(ROLES)]));
      const ticket = { skill: random.int(-50, 50), roles };
      if (fits([ticket])) spots.set(ticket, pool.add(ticket));
    }
    const [anchor, range] = [random.pick([...spots.keys()]), random.pick([0, 5, 20, Infinity])];
    const gapOf = ({ skill }) => Math.abs(skill - anchor.skill);
    const group = pool.gather(spots.get(anchor), range);
    expect(group[0]).toBe(anchor);
    for (let count = 1; count <= group.length; count++) {
      const [taken, next] = [group.slice(0, count), group[count]];
      const choices = [...spots.keys()]
        .filter((ticket) => !taken.includes(ticket) && gapOf(ticket) <= range && fits([...taken, ticket]))
        .sort((a, b) => b.roles.length - a.roles.length || gapOf(a) - gapOf(b));
      if (!next) expect(choices).toEqual([]);
      else {
        expect(choices).toContain(next);
        expect([next.roles.length, gapOf(next)]).toEqual([choices[0].roles.length, gapOf(choices[0])]);
      }
    }
    // A search that makes no match leaves the pool as it was.
    for (const ticket of random.chance(0.5) ? group : []) {
      pool.delete(spots.get(ticket));
      spots.delete(ticket);
    }
  }
  for (const spot of spots.values()) pool.delete(spot);
  expect(pool.empty).toBe(true);
});
