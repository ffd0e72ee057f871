import { LONGEST } from '../../src/session/online/protocol.ts';

// docs/hosting-reference.md states these.
export const LIMITS = {
  /** Bytes in a seat's request, and in a host's, which may hold a battle's file. */
  seatBody: 64 * 1024,
  hostBody: 32 * 1024 * 1024,
  /** Milliseconds for a request's headers to arrive, for all of it, and for a socket's greeting. */
  headersTime: 10_000,
  requestTime: 120_000,
  greetingTime: 10_000,
  /** Milliseconds for which a seat's answer may make no headway. */
  stalledTime: 60_000,
  /** In `rateTime` milliseconds: for one link or the host key, and from one address without either. */
  requests: 1200,
  strangersRequests: 600,
  rateTime: 60_000,
  /** A feed counts as one request more for each so many updates in it. */
  updatesInRequest: 200,
  /** Pages connected in all, at one player's link, and at a watchers' link. */
  connections: 2000,
  playerConnections: 8,
  watcherConnections: 100,
  /** Connections that have shown no key or token, and pages that follow an author's saves. */
  strangersConnections: 1000,
  authorsPages: 50,
  battles: 5000,
  /** In a row. They need no host key, so one link could otherwise fill the table. */
  rematches: 50,
  /** In one battle. */
  entries: 50_000,
  chatLines: 2000,
  /** Lines from one seat in a minute. */
  chatRate: 20,
  ...LONGEST,
  /** Milliseconds: between any two turn notices, between two for one seat, and for a webhook to answer. */
  noticeGap: 2500,
  seatNoticeGap: 300_000,
  webhookTime: 10_000,
  /** Milliseconds for which a battle that nobody is at stays in memory. */
  idle: 60_000,
};

export type Limits = typeof LIMITS;
