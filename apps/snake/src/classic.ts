import type { ForeignProtocol, ForeignUpdate } from '@game/server';
import { BOARD, type Direction, DIRECTIONS } from './rules/board.ts';
import { snake } from './rules/game.ts';
import { COUNTDOWN_TICKS, TICK_RATE, type View } from './rules/schema.ts';

type Update = ForeignUpdate<typeof snake>;

const CELL_PIXELS = 10;
/** The keys of a number pad. */
const CODES: Record<Direction, number> = { up: 8, right: 6, down: 2, left: 4 };
/** An empty field would leave the last pellet on that client's board, so it is moved to the first cell off it. */
const OFF_BOARD = BOARD.width * BOARD.height;

const message = (...fields: unknown[]): string => fields.join('#');
const lengths = ({ snakes }: View): number[] => [...snakes.values()].map(({ body }) => body.length);

function ready({ seat, view }: Update): string {
  const starts = [...view.snakes.values()].map(({ body, heading }) => [
    body[0].x * CELL_PIXELS,
    body[0].y * CELL_PIXELS,
    body.length,
    CODES[heading],
  ]);
  return message(2, seat, BOARD.width * CELL_PIXELS, BOARD.height * CELL_PIXELS, CELL_PIXELS, ...starts);
}

function progress({ tick, view }: Update, hadPellets: boolean): string {
  const headings = [...view.snakes.values()].map(({ heading }) => CODES[heading]);
  const pellets = !view.pellets.size && hadPellets ? [OFF_BOARD] : [...view.pellets];
  return message(5, ((view.lastTick - tick) * 1000) / TICK_RATE, headings, lengths(view), pellets, lengths(view));
}

function ending({ result, view }: Update): string {
  const { winners, reason } = result!;
  if (reason === 'forfeit') return message(6, 1);
  return reason === 'collision' && winners.length ? message(6, 2, winners[0]) : message(6, 3, ...lengths(view));
}

/** The messages that take a client from the last update that it was sent to this one. */
function messagesFor(update: Update, last: Update | undefined): string[] {
  const { status, tick } = update;
  if (status === last?.status && tick === last.tick) return [];
  if (status === 'waiting') return [];
  if (status === 'over') return [ending(update)];
  if (tick > COUNTDOWN_TICKS) return [progress(update, !!last?.view.pellets.size)];
  const seconds = (COUNTDOWN_TICKS - tick) / TICK_RATE;
  const count = !seconds ? [message(4)] : Number.isInteger(seconds) ? [message(3, seconds)] : [];
  return last?.status === 'playing' ? count : [ready(update), ...count];
}

/** The text protocol of SnakeMatch, whose clients play here against each other or against our page. */
export const classic: ForeignProtocol = {
  path: '/snake/classic',
  anyOrigin: true,
  open(client) {
    let last: Update | undefined;
    let told = false;
    const tellToWait = (): void => {
      if (!told) client.send(message(1));
      told = true;
    };
    const { moves } = client.quickMatch(snake, {
      name: 'Classic player',
      onWait: tellToWait,
      onUpdate(update) {
        if (last?.status === 'over') return;
        // The first player always hears that they wait, however briefly.
        if (update.seat === 1) tellToWait();
        for (const text of messagesFor(update, last)) client.send(text);
        last = update;
        if (update.status === 'over') client.close();
      },
    });
    // The protocol has no way to report an error, so anything but a turn is ignored.
    return (text) => {
      const direction = DIRECTIONS.find((each) => text === message(7, CODES[each]));
      if (direction) void moves.turn({ direction });
    };
  },
};
