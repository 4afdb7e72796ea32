import type { Same } from '@game/core/engine';

/** Keep so many elements of the old list, drop so many, then insert so many of the new one. */
export interface Edit {
  keep: number;
  drop: number;
  insert: number;
}

/** How many elements in a row must match for the two lists to count as back in step. */
const RUN = 3;

/**
 * Edits that turn `before` into `after`; what follows the last is kept. The search is greedy and its work is linear
 * in the lengths: a list of things that all moved must not cost what a shortest edit script would.
 */
export function editsBetween(before: readonly unknown[], after: readonly unknown[], same: Same): Edit[] {
  let oldEnd = before.length;
  let newEnd = after.length;
  while (oldEnd && newEnd && same(before[oldEnd - 1], after[newEnd - 1])) {
    oldEnd--;
    newEnd--;
  }
  const inStep = (from: number, to: number): boolean => {
    const run = Math.min(RUN, oldEnd - from, newEnd - to);
    for (let at = 0; at < run; at++) if (!same(before[from + at], after[to + at])) return false;
    return run > 0;
  };

  const edits: Edit[] = [];
  let work = oldEnd + newEnd;
  for (let from = 0, to = 0; ;) {
    let keep = 0;
    while (from + keep < oldEnd && to + keep < newEnd && same(before[from + keep], after[to + keep])) keep++;
    from += keep;
    to += keep;
    const edit = { keep, drop: oldEnd - from, insert: newEnd - to };
    if (!edit.drop && !edit.insert) return edits;
    for (let skip = 1; skip < Math.max(edit.drop, edit.insert) && work-- > 0; skip++) {
      if (inStep(from + skip, to + skip)) edit.drop = edit.insert = skip;
      else if (inStep(from + skip, to)) [edit.drop, edit.insert] = [skip, 0];
      else if (inStep(from, to + skip)) [edit.drop, edit.insert] = [0, skip];
    }
    edits.push(edit);
    from += edit.drop;
    to += edit.insert;
  }
}
