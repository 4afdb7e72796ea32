import type { IncomingMessage } from 'node:http';
import { BlockList, isIP } from 'node:net';

export interface Addresses {
  /** Whether this is one of the proxies that the operator has named. */
  trusts(address: string): boolean;
  /** Where a request comes from, for the limits that go by address. */
  of(request: IncomingMessage): string;
}

const familyOf = (address: string): 'ipv4' | 'ipv6' => (isIP(address) === 6 ? 'ipv6' : 'ipv4');

/** Some proxies add the client's port, and a server on `::` sees IPv4 addresses in IPv6's form. */
function plain(address: string): string {
  return address
    .trim()
    .replace(/^\[(.*)](?::\d+)?$|^([\d.]+):\d+$/, '$1$2')
    .replace(/^::ffff:(?=\d+\.)/i, '');
}

/** Whoever has one IPv6 address has a whole /64 of them, so they count as one. */
export function networkOf(given: string): string {
  const address = plain(given);
  if (isIP(address) !== 6) return address;
  const [head, tail = []] = address.split('::').map((half) => (half ? half.split(':') : []));
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill('0'), ...tail];
  return `${groups
    .slice(0, 4)
    .map((group) => parseInt(group, 16).toString(16))
    .join(':')}::/64`;
}

/** `X-Forwarded-For` is read from its end, and only as far as trusted proxies wrote it: a client can write the rest. */
export function addressesBehind(proxies: readonly string[] = [], name = 'trustedProxies'): Addresses {
  const trusted = new BlockList();
  for (const proxy of proxies) {
    const [, address = '', bits] = /^([^/]*)(?:\/(\d+))?$/.exec(proxy) ?? [];
    const most = isIP(address) === 6 ? 128 : 32;
    if (!isIP(address) || Number(bits) > most)
      throw new TypeError(`${name} must be addresses or ranges such as 10.0.0.0/8, not ${JSON.stringify(proxy)}.`);
    trusted.addSubnet(address, Number(bits ?? most), familyOf(address));
  }
  const trusts = (address: string): boolean =>
    proxies.length > 0 && !!isIP(address) && trusted.check(address, familyOf(address));
  return {
    trusts,
    of({ socket, headers }) {
      let address = plain(socket.remoteAddress ?? '');
      for (const hop of proxies.length ? String(headers['x-forwarded-for']).split(',').reverse() : []) {
        if (!trusts(address) || !isIP(plain(hop))) break;
        address = plain(hop);
      }
      return networkOf(address);
    },
  };
}
