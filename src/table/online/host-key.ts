// The host key, which makes this browser the host's.
import { remember, remembered } from '../../ui/storage.ts';

const KEY = 'sandtable.host-key';

/** For a browser that keeps nothing. */
let unkept = '';

/** Empty if this browser has none. */
export const hostKey = (): string => remembered(KEY) ?? unkept;

/** The server keeps a served folder's scenarios from strangers, since they show both sides' secrets. */
export const asHost = (): RequestInit =>
  hostKey() === '' ? {} : { headers: { authorization: `Bearer ${encodeURIComponent(hostKey())}` } };

export function keepHostKey(key: string): void {
  unkept = key;
  remember(KEY, key);
}

/** Takes the key out of the address, where it could be seen, or copied to a friend. */
export function takeKeyFromAddress(): string | undefined {
  const key = new URLSearchParams(location.hash.slice(1)).get('host');
  if (key === null) return undefined;
  history.replaceState(history.state, '', location.pathname + location.search);
  return key;
}
