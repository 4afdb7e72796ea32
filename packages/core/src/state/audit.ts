import type { Node } from '../schema/nodes.ts';
import { locate, SchemaError } from './capture.ts';
import type { Grid } from './grid.ts';
import { settlerOf } from './settle.ts';
import type { Store } from './store.ts';
import { type Path, walk } from './walk.ts';

const EXPIRED = 'A reference into the state expires when the rule returns: fetch it again in each rule';

/** A field is judged over this many changes, and is distorted if rounding made up this share of its motion. */
const MOTION_SAMPLES = 30;
const DISTORTION = 0.05;

/** A write through an alias, or one that tracking has missed. */
export class StrayWrite extends SchemaError {}

/** Commits as `Store` does, but first and last compares everything, to name the faults that tracking cannot see. */
export class Audit {
  readonly #motion = new Map<Node, { samples: number; meant: number; lost: number; warned: boolean }>();

  constructor(private readonly warn: (message: string) => void) {}

  commit(store: Store): void {
    const { node, snapshot } = store;
    try {
      this.#inspect(store);
      store.commit();
      walk(node, store.live, store.snapshot, () => 'state', expectCommitted);
    } catch (error) {
      const located = locate(error, node, store.live, 'state');
      store.rebuild(snapshot);
      throw located;
    }
  }

  #inspect({ node: root, live, snapshot }: Store): void {
    const seen = new Map<unknown, Path>();
    walk(
      root,
      live,
      snapshot,
      () => 'state',
      (node, value, before, path) => {
        const settled = settlerOf(node)(value);
        if (typeof value === 'object') {
          const first = seen.get(value);
          if (first) throw new StrayWrite(`${path()} is the same object as ${first()}: store a copy`);
          seen.set(value, path);
        } else if (node.kind === 'fixed' && before !== undefined && value !== before) {
          const meant = Math.abs((value as number) - (before as number));
          const motion = this.#motion.get(node) ?? { samples: 0, meant: 0, lost: 0, warned: false };
          this.#motion.set(node, motion);
          motion.meant += meant;
          motion.lost += Math.abs((settled as number) - (value as number));
          if (++motion.samples < MOTION_SAMPLES || motion.warned) return;
          const share = motion.lost / motion.meant;
          motion.samples = motion.meant = motion.lost = 0;
          if (share <= DISTORTION || meant < node.step * 1e-6) return;
          motion.warned = true;
          this.warn(
            `Rounding ${path()} to ${node.step} changes its motion by ${Math.round(share * 100)}%: use a finer step`,
          );
        }
      },
    );
  }
}

function expectCommitted({ kind }: Node, value: unknown, committed: unknown, path: Path): void {
  const sizeOf = (part: unknown): unknown =>
    kind === 'list' ? (part as unknown[]).length : kind === 'map' || kind === 'set' ? (part as Set<unknown>).size : 0;
  const same =
    kind === 'grid'
      ? (value as Grid).blocks === (committed as Grid | undefined)?.blocks
      : typeof value === 'object'
        ? typeof committed === 'object' && sizeOf(value) === sizeOf(committed)
        : value === committed;
  if (!same) throw new StrayWrite(`${path()} was written through a reference from an earlier rule. ${EXPIRED}`);
}
