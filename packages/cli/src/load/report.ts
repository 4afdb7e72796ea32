import type { Counts, Figures, Spread } from './figures.ts';

interface Setting {
  readonly game: string;
  readonly url: string;
  readonly players: number;
  readonly seconds: number;
  /** How busy this process was, from 0 to 1. */
  readonly senderLoad: number;
}

export interface Report extends Setting {
  readonly seatsTaken: number;
  readonly seatsPlayedOut: number;
  readonly roundTripMs: Spread | undefined;
  readonly moveMs: Spread | undefined;
  readonly tickLagMs: Spread | undefined;
  readonly bytesIn: number;
  readonly bytesOut: number;
  readonly playerSeconds: number;
  readonly refusals: Counts['byCode'];
  readonly errors: Counts['byCode'];
}

/** Above this, the times say more about the sender than about the server. */
const BUSY = 0.7;

const rounded = (value: number): number => Math.round(value * 100) / 100;

export function reportOf(figures: Figures, setting: Setting): Report {
  return {
    ...setting,
    seconds: rounded(setting.seconds),
    senderLoad: rounded(setting.senderLoad),
    seatsTaken: figures.seated,
    seatsPlayedOut: figures.finished,
    roundTripMs: figures.roundTrip.spread(),
    moveMs: figures.move.spread(),
    tickLagMs: figures.tickLag.spread(),
    bytesIn: figures.bytesIn,
    bytesOut: figures.bytesOut,
    playerSeconds: rounded(figures.playerMs / 1000),
    refusals: figures.refusals.byCode,
    errors: figures.errors.byCode,
  };
}

export function progressOf({ connected, playing, roundTrip, bytesIn, errors }: Figures, seconds: number): string {
  const trip = roundTrip.spread()?.median ?? '?';
  return `${Math.round(seconds)} s: ${connected} connected, ${playing} playing, round trip ${trip} ms, ${Math.round(bytesIn / 1000)} kB in, ${errors.total} errors`;
}

export function printReport(report: Report): void {
  const { game, url, players, seconds, playerSeconds } = report;
  const row = (label: string, ...cells: unknown[]): string =>
    label.padEnd(16) + cells.map((cell) => String(cell).padStart(10)).join('');
  const times = (label: string, spread?: Spread): string[] =>
    spread ? [row(label, ...[spread.median, spread.p99, spread.max].map((ms) => ms.toFixed(1)), spread.samples)] : [];
  const rate = (bytes: number): number => Math.round(bytes / (playerSeconds || 1));
  // The codes and messages are the server's, which may not move the cursor.
  const counts = (label: string, byCode: Counts['byCode']): string[] => [
    `${label}: ${Object.values(byCode).reduce((sum, { count }) => sum + count, 0)}`,
    ...Object.entries(byCode).map(([code, { count, message }]) =>
      `  ${count} ${code}: ${message}`.replace(/\p{Cc}/gu, ' '),
    ),
  ];
  const lines = [
    `${players} bots played ${game} at ${url} for ${Math.round(seconds)} s. They took ${report.seatsTaken} seats, and played ${report.seatsPlayedOut} to the end.`,
    '',
    row('ms', 'median', '99%', 'worst', 'samples'),
    ...times('Round trip', report.roundTripMs),
    ...times('Move answered', report.moveMs),
    ...times('Tick lag', report.tickLagMs),
    '',
    `Bytes a second for each player: ${rate(report.bytesIn)} in, ${rate(report.bytesOut)} out`,
    ...counts('Moves that the rules refused', report.refusals),
    ...counts('Errors', report.errors),
  ];
  if (report.errors['too-many'] || report.errors['too-fast'])
    lines.push(
      "All bots have one address. To send more, raise the server's maxConnectionsPerAddress and requestsPerSecond.",
    );
  if (report.senderLoad > BUSY)
    lines.push(
      `This process was busy ${Math.round(report.senderLoad * 100)}% of the time, so the times include its own delay. Share the bots among several.`,
    );
  console.log(lines.join('\n'));
}
