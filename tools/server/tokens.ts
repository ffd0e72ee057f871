import { createHash, randomBytes } from 'node:crypto';

/** 192 bits from the system's random source. */
export const newToken = (): string => randomBytes(24).toString('base64url');

export const isToken = (text: string): boolean => /^[\w-]{32}$/.test(text);

/** All that is kept of a token. It is too random to be guessed from this, so it needs no salt. */
export const digestOf = (text: string): string =>
  createHash('sha256').update(text).digest('base64url');
