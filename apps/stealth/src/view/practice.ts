import { keyAt, type Level } from '../rules/level.ts';
import { ticks } from '../rules/schema.ts';

/** The one level that ships to browsers, for offline play. */
export const PRACTICE: Level = {
  title: 'The warehouse',
  briefings: {
    agent:
      'A dry run, with a little of everything. Follow the pings, keep out of the torchlight, and report the symbol on the switch.',
    handler:
      'A dry run, with a little of everything. Ping the way, open the blue doors, blind the camera, and patch the hole.',
  },
  plan: [
    '#####################',
    '#,,,#.........#,,,,p#',
    '#,,,+.........#,,,,,#',
    '#,,p#..xx.xx..+,,,,,#',
    '#####..xx.xx..#s,,,s#',
    '#...#.........#######',
    '#...#.........#p:::p#',
    '#...+.........+:::::#',
    '#x..#..ss.ss..#:::::#',
    '#####################',
  ],
  start: keyAt(2, 2),
  treasure: keyAt(18, 7),
  exit: keyAt(2, 6),
  switches: [keyAt(18, 2)],
  doors: [
    ...[keyAt(4, 2), keyAt(14, 3), keyAt(4, 7)].map((cell) => ({ cell, switch: undefined })),
    { cell: keyAt(14, 7), switch: keyAt(18, 2) },
  ],
  cameras: [{ x: 17.5, y: 6.5, facing: Math.PI / 2, sweep: 0.7, periodTicks: ticks(5), range: 2.5 }],
  routes: [[keyAt(12, 2), keyAt(12, 6), keyAt(6, 6), keyAt(6, 2)]],
};
