const SIGNALS = ['SIGTERM', 'SIGINT'] as const;
const EXIT_TIMEOUT_MS = 1900;

const closers = new Set<() => Promise<void>>();

/** Closes every server, then exits, unless the application listens for the signal too and so will exit by itself. */
function onSignal(signal: NodeJS.Signals): void {
  const ours = process.listenerCount(signal) === 1;
  if (ours) setTimeout(() => process.exit(1), EXIT_TIMEOUT_MS);
  void Promise.allSettled([...closers].map((close) => close())).then((outcomes) => {
    if (ours) process.exit(outcomes.some(({ status }) => status === 'rejected') ? 1 : 0);
  });
}

/** Has SIGTERM and SIGINT call `close`. Returns the function that undoes this. */
export function closeOnSignal(close: () => Promise<void>): () => void {
  // Going first lets `onSignal` count the application's `once` listeners before they remove themselves.
  if (!closers.size) for (const signal of SIGNALS) process.prependListener(signal, onSignal);
  closers.add(close);
  return () => {
    closers.delete(close);
    if (!closers.size) for (const signal of SIGNALS) process.off(signal, onSignal);
  };
}
