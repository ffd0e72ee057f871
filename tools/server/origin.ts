// Where a request comes from, as far as its address and headers tell.
import type { IncomingMessage } from 'node:http';
import { isIP } from 'node:net';

const PROXY_HEADERS = ['forwarded', 'x-forwarded-for', 'x-forwarded-host', 'x-real-ip', 'via'];

export const isLoopback = (address: string): boolean =>
  address === '::1' || (isIP(address) > 0 && /^(::ffff:)?127\./.test(address));

/** The Host header less its port, and an IPv6 address less its brackets. */
function nameIn({ headers: { host = '' } }: IncomingMessage): string {
  const [, address, name] = /^(?:\[(.+)\]|([^:]+?)\.?)(?::\d+)?$/.exec(host.toLowerCase()) ?? [];
  return address ?? name ?? '';
}

const isForwarded = ({ headers }: IncomingMessage): boolean =>
  PROXY_HEADERS.some((name) => name in headers);

/** How the table is reached, beyond `localhost` and its numeric addresses. */
export interface Reach {
  names: readonly string[];
  /** The host has said that a proxy stands in front, which may leave no mark on a request. */
  hasProxy: boolean;
}

/**
 * Another site's page can reach the table by pointing its own name at this machine, so an unknown name
 * is refused. A proxy passes its public name on. A page that pretends to be one gets what any stranger does.
 */
export function isForThisTable(request: IncomingMessage, { names }: Reach): boolean {
  const name = nameIn(request);
  return name === 'localhost' || isIP(name) > 0 || names.includes(name) || isForwarded(request);
}

/** Whether it seems to come from a browser on this machine. That is never enough to host, or to see a battle. */
export function isLocal(request: IncomingMessage, { hasProxy }: Reach): boolean {
  const name = nameIn(request);
  return (
    !hasProxy &&
    !isForwarded(request) &&
    isLoopback(request.socket.remoteAddress ?? '') &&
    (name === 'localhost' || isLoopback(name))
  );
}
