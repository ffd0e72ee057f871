import type { Limits } from './limits.ts';

// docs/hosting-reference.md states these.
export const ROOM_LIMITS = {
  /** Lines from one seat in a minute. */
  chatRate: 20,
  /** Milliseconds: between any two turn notices, between two for one seat, and for a webhook to answer. */
  noticeGap: 2500,
  seatNoticeGap: 300_000,
  webhookTime: 10_000,
};

export type RoomLimits = Limits & typeof ROOM_LIMITS;
