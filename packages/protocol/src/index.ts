export { BitReader, ProtocolError } from './bit-reader.ts';
export { type Frame, FrameReader } from './frame-reader.ts';
export { describeGame, fingerprintOf, wireSchemaOf } from './frame-schema.ts';
export { Baseline, FrameWriter, sceneOf } from './frame-writer.ts';
export * from './messages.ts';
