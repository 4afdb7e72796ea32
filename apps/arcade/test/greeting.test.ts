import { renderUnicodeCompact } from 'uqr';
import { expect, it } from 'vitest';
import { greeting } from '../src/greeting.ts';

const url = 'http://127.0.0.1:8010';
const lo = [{ address: '127.0.0.1', family: 'IPv4', internal: true }];
const interfaces = {
  lo,
  docker0: [{ address: '172.17.0.1', family: 'IPv4', internal: false }],
  wlan0: [
    { address: 'fe80::1', family: 'IPv6', internal: false },
    { address: '192.0.2.7', family: 'IPv4', internal: false },
  ],
};

it('prints only its address on loopback', () => {
  expect(greeting(url, '127.0.0.1', interfaces)).toBe(`The arcade is at ${url}`);
});

it("prints a QR code of the real network's address when it listens on all", () => {
  expect(greeting(url, '0.0.0.0', interfaces)).toContain(
    `http://192.0.2.7:8010\n${renderUnicodeCompact('http://192.0.2.7:8010', { border: 2 })}`,
  );
  expect(greeting(url, '0.0.0.0', { lo })).toContain('no network address');
});
