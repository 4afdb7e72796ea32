import { compiledAccess, type Command, nodeOf, once, type Row, type Rules } from '@game/core/engine';
import {
  ClientMessageReader,
  commandType,
  type FeedRequest,
  feedTypes,
  FrameWriter,
  journalSchemaOf,
  wireSchemaOf,
} from '@game/protocol';

export const clientMessages = new ClientMessageReader(compiledAccess);
export const readCommand = clientMessages.payload<Command>(nodeOf(commandType));
export const readFeedRequest = clientMessages.payload<FeedRequest>(nodeOf(feedTypes().request));

/** How the server writes a game's frames, and reads what its clients send. All of the game's matches share one. */
export const codecOf = once((rules: Rules) => {
  const schema = wireSchemaOf(rules);
  return {
    frames: new FrameWriter(schema, compiledAccess),
    input: clientMessages.payload<Row>(schema.input),
    move: clientMessages.payload<{ type: string; data: Row }>(schema.move),
    options: clientMessages.payload<Row>(schema.options, false),
    joinData: clientMessages.payload<Row>(schema.joinData),
  };
});

export type Codec = ReturnType<typeof codecOf>;

export const journalWriterOf = once(
  (rules: Rules) => new FrameWriter(journalSchemaOf(rules), compiledAccess, { complete: true }),
);
