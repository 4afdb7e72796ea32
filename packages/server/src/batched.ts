/** Makes many calls into few, one at a time: each run has the keys of all who asked while the last was under way. */
export function batched<Key, Result>(run: (keys: Key[]) => Promise<Result>): (key?: Key) => Promise<Result> {
  let last: Promise<unknown> = Promise.resolve();
  let next: { keys: Set<Key>; result: Promise<Result> } | undefined;
  return (key) => {
    if (!next) {
      const keys = new Set<Key>();
      const result = last.then(() => {
        next = undefined;
        return run([...keys]);
      });
      last = result.catch(() => {});
      next = { keys, result };
    }
    if (key !== undefined) next.keys.add(key);
    return next.result;
  };
}
