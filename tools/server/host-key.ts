import { refusal } from '../../src/engine/refusal.ts';
import { Refused } from './refused.ts';
import { digestOf, newToken } from './tokens.ts';

/** The key to the host's routes. It is never stored, so each start has a new one unless it `isGiven` one. */
export class HostKey {
  private digest: string;

  constructor(
    key: string,
    private readonly isGiven = false,
  ) {
    this.digest = digestOf(key);
  }

  /** Digests are compared, so the time that it takes tells nothing of the key. */
  is(key: string): boolean {
    return digestOf(key) === this.digest;
  }

  reissue(): string {
    // The old key would hold again at the next start, and its host would not know.
    if (this.isGiven) throw new Refused(409, refusal('key-is-given'));
    const key = newToken();
    this.digest = digestOf(key);
    return key;
  }
}
