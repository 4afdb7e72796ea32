import { type Calls, INSPECTOR_PATH } from '../inspect/api.ts';

type Returned<Name extends keyof Calls> = Awaited<ReturnType<Calls[Name]>>;

/** Calls the command line that serves this page. */
export async function call<Name extends keyof Calls>(
  name: Name,
  ...[argument]: Parameters<Calls[Name]>
): Promise<Returned<Name>> {
  const response = await fetch(INSPECTOR_PATH + name, { method: 'POST', body: JSON.stringify(argument ?? null) }).catch(
    () => Promise.reject(new Error('The command that serves this page has stopped.')),
  );
  const { value, error } = await response.json();
  if (error !== undefined) throw new Error(error);
  return value;
}

/** Makes a move through the game's REST routes, so that it is checked as any player's is. Returns what to tell the user. */
export async function makeMove(
  { game, match, seat, token }: { game: string; match: string; seat: number; token: string },
  name: string,
  args: unknown,
): Promise<{ ok: boolean; text: string }> {
  const response = await fetch(`/game/games/${game}/matches/${match}/seats/${seat}/moves/${encodeURIComponent(name)}`, {
    method: 'POST',
    headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
    body: JSON.stringify({ number: Date.now(), args }),
  });
  const { ok = false, code, message } = await response.json();
  return { ok, text: ok ? `Seat ${seat}: done` : `Seat ${seat}: ${message} (${code})` };
}
