import { mapValues } from '@game/core/engine';
import { StorageError } from '@game/server/engine';
import { AsyncLocalStorage } from 'node:async_hooks';

// better-auth logs a failed query and carries on as if it had found nothing. In an outage, a good JWT would then be
// called bad, and a sign-out that ended nothing would succeed.

const calls = new AsyncLocalStorage<{ failure?: StorageError }>();

/** Give it each error that better-auth logs. It says whether the call that is under way will throw it. */
export function noteFailure(error: unknown): boolean {
  const call = calls.getStore();
  if (!call || !(error instanceof StorageError)) return false;
  call.failure = error;
  return true;
}

/** The same methods, but each throws the `StorageError` of a query that failed in it. */
export function strictAboutStorage<Api extends object>(api: Api): Api {
  return mapValues(api as Record<string, (request: unknown) => Promise<unknown>>, (method) => (request: unknown) => {
    const call: { failure?: StorageError } = {};
    return calls.run(call, method, request).finally(() => {
      if (call.failure) throw call.failure;
    });
  }) as Api;
}
