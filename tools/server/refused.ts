import type { Refusal } from '../../src/engine/refusal.ts';

/** Thrown for a request that cannot be served. The server answers with its status and its words. */
export class Refused extends Error {
  constructor(
    readonly status: number,
    readonly refusal: Refusal,
  ) {
    super(refusal.code);
  }
}
