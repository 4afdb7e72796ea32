/** Keeps each statement well inside every database's limit on parameters. */
const ROWS_A_STATEMENT = 500;

export async function inChunks<T>(
  items: readonly T[],
  run: (chunk: T[]) => { execute(): Promise<unknown> },
): Promise<void> {
  for (let at = 0; at < items.length; at += ROWS_A_STATEMENT)
    await run(items.slice(at, at + ROWS_A_STATEMENT)).execute();
}
