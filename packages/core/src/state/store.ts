import type { ObjectNode, Row } from '../schema/nodes.ts';
import type { Capture, Combine, FieldAccess } from './access.ts';
import { locate, stateCapture } from './capture.ts';
import { restorer } from './restore.ts';

/** The state that rules change, beside the immutable snapshot of its last commit. */
export class Store {
  live!: Row;
  readonly #capture: Capture;
  readonly #restore: Combine;

  constructor(
    readonly node: ObjectNode,
    access: FieldAccess,
    public snapshot: Row,
  ) {
    this.#capture = stateCapture(access)(node);
    this.#restore = restorer(access)(node);
    this.rebuild(snapshot);
  }

  /** Checks and rounds what changed, and makes it the snapshot. After a `SchemaError`, call `reset`. */
  commit(): void {
    try {
      this.snapshot = this.#capture(this.live, this.snapshot) as Row;
    } catch (error) {
      throw locate(error, this.node, this.live, 'state');
    }
  }

  /** Makes the live state equal `snapshot`, by default the last commit. It costs what differs. */
  reset(snapshot: Row = this.snapshot): void {
    this.live = this.#restore(this.live, this.snapshot, snapshot) as Row;
    this.snapshot = snapshot;
  }

  /** As `reset`, but trusting nothing in the live state. */
  rebuild(snapshot: Row): void {
    this.live = this.#restore(undefined, undefined, snapshot) as Row;
    this.snapshot = snapshot;
  }
}
