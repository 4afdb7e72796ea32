export { type BitReader, ProtocolError } from './bit-reader.ts';
export { checksum } from './checksum.ts';
export * from './feeds.ts';
export { type Frame, FrameReader } from './frame-reader.ts';
export {
  CODE_LENGTH,
  describeGame,
  fingerprintOf,
  type FrameSchema,
  infoShape,
  MAX_ID_LENGTH,
  turnShape,
  wireSchemaOf,
} from './frame-schema.ts';
export { Baseline, FrameWriter, type Scene, sceneOf } from './frame-writer.ts';
export { JOURNAL_FORMAT, type JournalSchema, journalSchemaOf } from './journal-schema.ts';
export * from './messages.ts';
export { type Chapter, decodeReplay, encodeReplay, type ReplayFile, type ReplayHeader } from './replay-file.ts';
export { replayReader } from './replay-reader.ts';
export { revived } from './stored-schema.ts';
export { Tape, type TapeFrame, TapeReader } from './tape.ts';
export { seenSchema, wholeSchema } from './wire-schema.ts';
export { systemClock } from './system-clock.ts';
export { decodePage, encodePage } from './stored-pages.ts';
export { fitted, upgraded } from './upgrade.ts';
