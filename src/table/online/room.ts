import type { Refusal } from '../../engine/refusal.ts';
import type { RemoteSeat } from '../../session/online/remote-seat.ts';
import type { Host } from '../../ui/host.ts';

/** What the views of a battle's room need of its page. */
export interface RoomHost extends Host {
  id: string;
  seat: RemoteSeat;
  /** Posts once to one of the seat's routes. */
  post(route: string, body?: object): Promise<Refusal | undefined>;
  /** The same, with a refusal shown under the question. */
  act(route: string, body?: object): Promise<void>;
}
