const SIGNALS = ['SIGTERM', 'SIGINT'] as const;
const EXIT_TIMEOUT_MS = 1900;

/** Each with the time that it may take beyond the usual. */
const closers = new Map<() => Promise<void>, number>();

/** Closes every server, then exits, unless the application listens for the signal too and so will exit by itself. */
function onSignal(signal: NodeJS.Signals): void {
  const ours = process.listenerCount(signal) === 1;
  if (ours) setTimeout(() => process.exit(1), EXIT_TIMEOUT_MS + Math.max(...closers.values()));
  void Promise.allSettled([...closers.keys()].map((close) => close())).then((outcomes) => {
    if (ours) process.exit(outcomes.some(({ status }) => status === 'rejected') ? 1 : 0);
  });
}

/** Has SIGTERM and SIGINT call `close`. Returns the function that undoes this. */
export function closeOnSignal(close: () => Promise<void>, extraMs: number): () => void {
  // Going first lets `onSignal` count the application's `once` listeners before they remove themselves.
  if (!closers.size) for (const signal of SIGNALS) process.prependListener(signal, onSignal);
  closers.set(close, extraMs);
  return () => {
    closers.delete(close);
    if (!closers.size) for (const signal of SIGNALS) process.off(signal, onSignal);
  };
}
