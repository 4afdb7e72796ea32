import { type Node, once } from '@game/core/engine';
import { BitWriter } from './bit-writer.ts';
import { valueWriter } from './write-value.ts';

export interface Coded {
  readonly bytes: Uint8Array;
  /** In bits. */
  readonly length: number;
}

/** Codes a whole snapshot once, however many viewers it reaches. Its bits are kept for as long as it lives. */
export const coderOf: (node: Node) => (value: unknown) => Coded = /* @__PURE__ */ once((node: Node) => {
  const code = (value: unknown): Coded => {
    const writer = new BitWriter();
    valueWriter(node)(writer, value);
    return { bytes: writer.toBytes(), length: writer.length };
  };
  const kept = once<object, Coded>(code);
  return (value) => (typeof value === 'object' ? kept(value!) : code(value));
});
