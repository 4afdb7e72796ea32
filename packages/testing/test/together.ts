/** Connects players, each with their own options, and has them meet in a quick match. */
export async function together(simulation, game, players = [{}, {}]) {
  const joined = [];
  for (const options of players) joined.push(await simulation.connect(options));
  const matches = await simulation.until(Promise.all(joined.map(({ client }) => client.quickMatch(game))));
  return joined
    .map((player, index) => ({ ...player, match: matches[index] }))
    .sort((a, b) => a.match.seat - b.match.seat);
}

/** Calls `look` for each frame of a 60 Hz screen, and returns what it gave. */
export async function film(simulation, ms, look) {
  const frames = [];
  for (let shown = 0; shown < ms; shown += 1000 / 60) {
    await simulation.advance(1000 / 60);
    frames.push(look());
  }
  return frames;
}

export const stepsOf = (values) => values.slice(1).map((value, index) => value - values[index]);

export const serverMatch = (simulation, { id }) => simulation.hub.lobby.rooms.get(id).match;
