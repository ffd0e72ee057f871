import { inForce } from '../../session/feed/feed.ts';
import type { Asked } from '../../session/request.ts';
import { msg } from '../../text/text.ts';
import { Controller } from '../../ui/controller.ts';
import type { RoomHost } from './room.ts';

export function owesConsent({ seat }: RoomHost): boolean {
  return seat.sides().some((own) => seat.room.undo?.awaited.includes(own));
}

/** Where a player's undo is refused, this offers to ask the other side for it. */
export class ConsentController extends Controller {
  constructor(
    private readonly roomHost: RoomHost,
    private readonly askConsent: (stateNumber: number) => void,
  ) {
    super(roomHost);
  }

  private get mayAsk(): boolean {
    const { view, feed } = this;
    return !view.result && inForce(feed.updates).some(({ own, cause }) => own && cause === 'order');
  }

  override get offersUndo(): boolean {
    return super.offersUndo || this.mayAsk;
  }

  override get owesConsent(): boolean {
    return owesConsent(this.roomHost);
  }

  override undo(): void {
    super.undo();
    this.offerToAsk();
  }

  /** Only the server knows whether the other side's standing orders have answered a command. */
  override async request(asked: Asked): Promise<void> {
    await super.request(asked);
    if (typeof asked === 'object' && asked.type === 'undo') this.offerToAsk();
  }

  private offerToAsk(): void {
    const { notice, stateNumber } = this;
    if (notice === undefined || !this.mayAsk) return;
    const act = (): void => this.act(() => this.askConsent(stateNumber));
    this.anyway = { label: msg('room.undo.ask'), act };
    this.host.changed();
  }
}
