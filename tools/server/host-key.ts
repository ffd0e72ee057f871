import { digestOf, newToken } from './tokens.ts';

/** The key to the host's routes. It is never stored, so each start has a new one unless it is given one. */
export class HostKey {
  private digest: string;

  constructor(key: string) {
    this.digest = digestOf(key);
  }

  /** Digests are compared, so the time that it takes tells nothing of the key. */
  is(key: string): boolean {
    return digestOf(key) === this.digest;
  }

  reissue(): string {
    const key = newToken();
    this.digest = digestOf(key);
    return key;
  }
}
