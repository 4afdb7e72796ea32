import { setTimeout as sleep } from 'node:timers/promises';

const RETRY_MS = 500;

/** Asks again for as long as the server says that it is too busy. */
export function patiently<T>(ask: () => Promise<T>): Promise<T> {
  return ask().catch(async (error: { code?: string }) => {
    if (error.code !== 'overloaded') throw error;
    return sleep(RETRY_MS).then(() => patiently(ask));
  });
}
