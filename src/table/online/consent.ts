import { inForce } from '../../session/feed/feed.ts';
import type { Asked } from '../../session/request.ts';
import { msg } from '../../text/text.ts';
import { Controller } from '../../ui/controller.ts';
import type { Host } from '../../ui/host.ts';

/** Where a player's undo is refused, this offers to ask the other side for it. */
export class ConsentController extends Controller {
  constructor(
    host: Host,
    private readonly askConsent: (stateNumber: number) => void,
  ) {
    super(host);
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
    const { notice, view, feed, stateNumber } = this;
    const hasOrdered = inForce(feed.updates).some(({ own, cause }) => own && cause === 'order');
    if (notice === undefined || view.result || !hasOrdered) return;
    const act = (): void => this.act(() => this.askConsent(stateNumber));
    this.anyway = { label: msg('room.undo.ask'), act };
    this.host.changed();
  }
}
