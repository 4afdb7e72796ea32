/** Keep each statement well inside every database's limit on parameters, and MySQL's on the size of a packet. */
const ROWS_A_STATEMENT = 500;
const BYTES_A_STATEMENT = 1_000_000;

function sizeOf(item: unknown): number {
  if (typeof item === 'string' || item instanceof Uint8Array) return item.length;
  let size = 0;
  if (typeof item === 'object') for (const name in item) size += sizeOf(item[name as never]);
  return size;
}

export async function inChunks<T>(
  items: readonly T[],
  run: (chunk: T[]) => { execute(): Promise<unknown> },
): Promise<void> {
  for (let start = 0, end = 1; start < items.length; start = end++) {
    let size = sizeOf(items[start]);
    while (end < items.length && end - start < ROWS_A_STATEMENT && (size += sizeOf(items[end])) <= BYTES_A_STATEMENT)
      end++;
    await run(items.slice(start, end)).execute();
  }
}

export async function selectInChunks<T, Row>(
  items: readonly T[],
  select: (chunk: T[]) => { execute(): Promise<Row[]> },
): Promise<Row[]> {
  const rows: Row[] = [];
  await inChunks(items, (chunk) => ({ execute: async () => rows.push(...(await select(chunk).execute())) }));
  return rows;
}
