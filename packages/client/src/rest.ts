import { Refusal } from '@game/core';
import { API_PATH } from '@game/protocol';
import type { Reason } from './api.ts';
import { UNREACHABLE } from './connection.ts';

/** A `Client` is one. */
export interface Caller {
  readonly url: string;
  readonly token: string | undefined;
}

/** Calls a route, by POST if there is a body. It rejects with a `Refusal`. */
export async function call(
  { url, token }: Caller,
  path: string,
  body?: object,
  signal?: AbortSignal,
): Promise<Response> {
  const headers: HeadersInit = token ? { authorization: `Bearer ${token}` } : {};
  const request = { method: body ? 'POST' : 'GET', headers, body: JSON.stringify(body), signal };
  const response = await fetch(url + API_PATH + path, request).catch((error: unknown) => {
    throw signal?.aborted ? error : new Refusal(UNREACHABLE.code, UNREACHABLE.message);
  });
  if (response.ok) return response;
  const fallback = { code: 'unreachable', message: `The server answered ${response.status}.` };
  const { code, message } = (await response.json().catch(() => fallback)) as Reason;
  throw new Refusal(code, message);
}

export async function callJson<Answer>(...args: Parameters<typeof call>): Promise<Answer> {
  return JSON.parse(await (await call(...args)).text(), (_key, value) => value ?? undefined) as Answer;
}
