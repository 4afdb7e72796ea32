/** A new guest of a game by REST. Call it with a line such as `GET /matches`. It keeps a `history`. */
export async function restClient(server, game) {
  const { player, token } = await (await fetch(`${server.url}/game/guests`, { method: 'POST' })).json();
  const history = [];
  async function request(line, sent, headers) {
    const [method, path] = line.replace(' ', ` /games/${game.name}`).split(' ');
    const raw = typeof sent === 'string' || sent instanceof ReadableStream;
    const response = await fetch(`${server.url}/game${path}`, {
      method,
      headers: { authorization: `Bearer ${token}`, ...headers },
      body: raw ? sent : JSON.stringify(sent),
      duplex: 'half',
    });
    const exchange = { method, path: path.split('?')[0], sent, status: response.status, body: await response.json() };
    history.push(exchange);
    return exchange;
  }
  return Object.assign(request, { player, token, history });
}
