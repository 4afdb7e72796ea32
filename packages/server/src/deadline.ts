import type { Clock } from '@game/core/engine';

/** The result of an application's hook, which is not waited for past `limitMs`. */
export async function within<T>(clock: Clock, limitMs: number, hook: () => T | Promise<T>): Promise<T> {
  let cancel!: () => void;
  const late = new Promise<never>((_resolve, reject) => {
    cancel = clock.after(limitMs, () => reject(new Error(`It took over ${limitMs} ms`)));
  });
  try {
    return await Promise.race([hook(), late]);
  } finally {
    cancel();
  }
}

export function delay(clock: Clock, ms: number): Promise<void> {
  return new Promise((resolve) => clock.after(ms, resolve));
}
