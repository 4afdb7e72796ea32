/** Makes many calls into few, one at a time: each run has the keys of all who asked while the last was under way. */
export function batched<Result>(run: (keys: string[]) => Promise<Result>): (key?: string) => Promise<Result> {
  let last: Promise<unknown> = Promise.resolve();
  let next: { keys: Set<string>; result: Promise<Result> } | undefined;
  return (key) => {
    if (!next) {
      const keys = new Set<string>();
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
