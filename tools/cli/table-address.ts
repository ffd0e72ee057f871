// The addresses that the table prints. A browser cannot be sent to "every address".
import { isIPv6, type AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { isLoopback } from '../server/origin.ts';

export interface Addresses {
  /** For a browser on this machine. */
  url: string;
  /** For friends, if any can reach the table. */
  shared: string[];
}

/** `host` is what was asked for, which may be a name, and `bound` is what it came to. */
export function addressesOf(
  host: string,
  bound: Pick<AddressInfo, 'address' | 'port'>,
  interfaces = networkInterfaces(),
): Addresses {
  const urlAt = (name: string) => `http://${isIPv6(name) ? `[${name}]` : name}:${bound.port}/`;
  if (!['0.0.0.0', '::'].includes(bound.address))
    return { url: urlAt(host), shared: isLoopback(bound.address) ? [] : [urlAt(host)] };
  const families = bound.address === '::' ? ['IPv4', 'IPv6'] : ['IPv4'];
  // A link-local address needs its interface named, which no browser allows.
  const outer = Object.values(interfaces)
    .flatMap((each) => each ?? [])
    .filter(({ internal, address }) => !internal && !/^(fe80:|169\.254\.)/i.test(address));
  const shared = families.flatMap((family) => outer.filter((each) => each.family === family));
  // `::` takes IPv4 too, and a browser keeps its one-screen battles under this usual address.
  return { url: urlAt('127.0.0.1'), shared: shared.map(({ address }) => urlAt(address)) };
}
