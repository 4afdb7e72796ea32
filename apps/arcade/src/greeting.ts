import type { NetworkInterfaceInfo } from 'node:os';
import { renderUnicodeCompact } from 'uqr';

/** Interfaces that lead to containers and virtual machines, where no phone is. */
const VIRTUAL = /^(docker|br-|veth|virbr|vmnet|vEthernet|utun|tun)/;

/** Where the arcade is. If it listens on every interface, also where a phone finds it, with a QR code. */
export function greeting(url: string, host: string, interfaces: NodeJS.Dict<NetworkInterfaceInfo[]>): string {
  const here = `The arcade is at ${url}`;
  if (host !== '0.0.0.0' && host !== '::') return here;
  const [outer] = Object.entries(interfaces)
    .sort(([a], [b]) => Number(VIRTUAL.test(a)) - Number(VIRTUAL.test(b)))
    .flatMap(([, addresses = []]) => addresses.filter(({ family, internal }) => family === 'IPv4' && !internal));
  if (!outer) return `${here}\nThis machine has no network address for a phone to reach.`;
  const shared = `http://${outer.address}:${new URL(url).port || 80}`;
  return `${here}\nOn this network it is at ${shared}\n${renderUnicodeCompact(shared, { border: 2 })}`;
}
