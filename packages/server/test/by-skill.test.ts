import { createRandom } from '@game/core/engine';
import { expect, it } from 'vitest';
import { BySkill } from '../src/matchmaking/by-skill.ts';

it.each([1, 20, 5000])('gives every other ticket once, nearest first, among %i skills', (skills) => {
  const random = createRandom(skills);
  const [list, links] = [new BySkill(), []];
  for (let id = 0; id < 2000; id++) {
    // The list grows, and then drains.
    if (!links.length || random.chance(id < 600 ? 0.8 : 0.3)) links.push(list.add(id, random.int(1, skills)));
    else list.delete(links.splice(random.int(0, links.length - 1), 1)[0]);
    expect(list.empty).toBe(!links.length);
    if (id % 20 || !links.length) continue;

    const anchor = random.pick(links);
    const found = [];
    list.centre(anchor.skill);
    for (let link; (link = list.nearest(anchor)); list.pass(link)) found.push(link);
    const gapOf = ({ skill }) => Math.abs(skill - anchor.skill);
    const ids = (some) => some.map(({ ticket }) => ticket);
    const others = links.filter((link) => link !== anchor);
    expect(ids(found).sort((a, b) => a - b)).toEqual(ids(others));
    expect(found.map(gapOf)).toEqual(others.map(gapOf).sort((a, b) => a - b));
    expect(ids(found.filter((link) => !gapOf(link)))).toEqual(ids(others.filter((link) => !gapOf(link))));
  }
});
