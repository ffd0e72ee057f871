// The lobby's requests to the hosted table.
import { isRefusal, type Refusal } from '../../engine/refusal.ts';
import { msg } from '../../text/text.ts';

type Method = 'GET' | 'POST' | 'PUT' | 'DELETE';

/** A request with the key or token already given. `route` follows `api/`. */
export type Ask = <T extends object>(
  method: Method,
  route: string,
  body?: object,
) => Promise<T | Refusal>;

/** Milliseconds. A battle's file may be long in going up. */
const PATIENCE = { reading: 15_000, writing: 120_000 };

export const askWith =
  (bearer: string): Ask =>
  async <T extends object>(method: Method, route: string, body?: object) => {
    try {
      const response = await fetch(`api/${route}`, {
        method,
        headers: {
          // A header cannot hold all that a mangled link can.
          authorization: `Bearer ${encodeURIComponent(bearer)}`,
          ...(body && { 'content-type': 'application/json' }),
        },
        body: body && JSON.stringify(body),
        signal: AbortSignal.timeout(method === 'GET' ? PATIENCE.reading : PATIENCE.writing),
      });
      // A proxy refuses a long body in words of its own.
      if (response.status === 413) return { code: 'too-large', text: msg('lobby.too-large') };
      const answer = (await response.json()) as T | Refusal;
      if (response.ok || isRefusal(answer)) return answer;
    } catch {
      // There was no answer, or it was not the table's.
    }
    return { code: 'no-table', text: msg('lobby.no-table') };
  };
