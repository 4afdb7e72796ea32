import { refuse } from '@game/core';
import type { HttpBindings } from '@hono/node-server';
import type { Context } from 'hono';
import getRawBody from 'raw-body';
import type { Hub } from '../hub.ts';

export type Env = { Bindings: HttpBindings; Variables: { address: string } };

export const addressOf = (context: Context<Env>): string => context.get('address');

export const bearerOf = ({ req }: Context): string | undefined =>
  req.header('authorization')?.replace(/^bearer +/i, '');

/** The content type is not looked at, since `curl -d` gives the wrong one. No body is an empty object. */
export async function readJson({ rates, services: { limits } }: Hub, context: Context<Env>): Promise<unknown> {
  const limit = limits.maxMessageBytes;
  const length = context.req.header('content-length');
  const text = await getRawBody(context.env.incoming, { limit, length, encoding: 'utf8' }).catch(({ status }) => {
    // The rest of the body is never read, so the connection can carry nothing more.
    context.header('connection', 'close');
    return status === 413
      ? refuse('too-large', `A body may have ${limit} bytes.`)
      : refuse('invalid', 'The body is cut off.');
  });
  const share = Math.floor((text.length / limits.bytesPerSecond) * limits.requestsPerSecond);
  rates.count('requestsPerSecond', addressOf(context), share);
  try {
    return JSON.parse(text.trim() || '{}');
  } catch (error) {
    return refuse('invalid', `The body is not JSON: ${(error as Error).message}`);
  }
}
