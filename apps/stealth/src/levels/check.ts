import type { Vector } from '@game/core';
import {
  centreOf,
  isFloor,
  keyAt,
  type Level,
  MAX_BRIEFING,
  MAX_ROUTE,
  MAX_THINGS,
  MAX_TITLE,
  stepsFrom,
  tileAt,
  wallsOf,
} from '../rules/level.ts';

/** All that is wrong with a level. Places are named as in the editor, in which the plan starts at `origin`. */
export function checkLevel(level: Level, origin: Vector = { x: 0, y: 0 }): string[] {
  const place = (cell: number): string =>
    `(${centreOf(cell).x - 0.5 + origin.x}, ${centreOf(cell).y - 0.5 + origin.y})`;
  for (const check of [checkSizes, checkPlaces, checkWays]) {
    const problems = [...check(level, place)];
    if (problems.length) return problems;
  }
  return [];
}

type Check = (level: Level, place: (cell: number) => string) => Iterable<string>;

const checkSizes: Check = function* ({ title, briefings, switches, doors, cameras, routes }) {
  const texts = [
    ['title', title, MAX_TITLE],
    ['agentBriefing', briefings.agent, MAX_BRIEFING],
    ['handlerBriefing', briefings.handler, MAX_BRIEFING],
  ] as const;
  for (const [name, text, most] of texts)
    if (!text || [...text].length > most || /\p{Cs}/u.test(text))
      yield `The map needs a property "${name}" of 1 to ${most} characters.`;
  for (const [name, things] of Object.entries({ switches, doors, cameras, guards: routes }))
    if (things.length > MAX_THINGS) yield `The map has ${things.length} ${name}. The most is ${MAX_THINGS}.`;
  if (routes.some((route) => route.length > MAX_ROUTE)) yield `A guard's round has over ${MAX_ROUTE} stops.`;
};

const checkPlaces: Check = function* (level, place) {
  const { plan, start, treasure, exit, switches, doors, cameras, routes } = level;
  const things = {
    start: [start],
    treasure: [treasure],
    exit: [exit],
    switch: switches,
    camera: cameras.map(({ x, y }) => keyAt(x, y)),
    "guard's stop": routes.flat(),
  };
  for (const [name, cells] of Object.entries(things)) {
    for (const cell of cells) {
      const { x, y } = centreOf(cell);
      if (!isFloor(tileAt(plan, x - 0.5, y - 0.5))) yield `The ${name} at ${place(cell)} is not on a floor.`;
    }
  }
  const taken = [treasure, exit, ...switches, ...doors.map(({ cell }) => cell)];
  for (const cell of taken.filter((each, at) => taken.indexOf(each) < at))
    yield `Two things share the cell ${place(cell)}.`;
  for (const cell of switches)
    if (!doors.some((door) => door.switch === cell)) yield `The switch at ${place(cell)} opens no door.`;

  for (const cell of stepsFrom(
    start,
    wallsOf(plan, () => false),
  ).keys()) {
    const { x, y } = centreOf(cell);
    const around = [-1.5, -0.5, 0.5].flatMap((dy) => [-1.5, -0.5, 0.5].map((dx) => tileAt(plan, x + dx, y + dy)));
    if (around.includes('outside'))
      return yield `The building is open to the outside at ${place(cell)}. Close it with walls.`;
  }
};

/** The Handler cannot walk, and the Agent can pass no door alone: a switch works only once the Handler has patched it. */
const checkWays: Check = function* ({ plan, start, treasure, exit, doors, routes }, place) {
  const allShut = wallsOf(plan, () => true);
  const alone = stepsFrom(start, allShut);
  if (alone.has(treasure) && alone.has(exit))
    yield 'The Agent could win alone. Put a door before the treasure or the exit.';

  let reached = alone;
  for (let before = 0; reached.size > before;) {
    const locked = doors
      .filter((door) => door.switch !== undefined && !reached.has(door.switch))
      .map(({ cell }) => cell);
    before = reached.size;
    reached = stepsFrom(
      start,
      wallsOf(plan, (cell) => locked.includes(cell)),
    );
  }
  for (const [name, cell] of Object.entries({ treasure, exit }))
    if (!reached.has(cell)) yield `The ${name} at ${place(cell)} cannot be reached, even with every switch that can.`;

  for (const route of routes) {
    const beat = stepsFrom(route[0], allShut);
    const cutOff = route.find((cell) => !beat.has(cell));
    if (cutOff !== undefined)
      yield `The guard at ${place(route[0])} cannot walk to ${place(cutOff)}: guards pass no doors.`;
  }
};
