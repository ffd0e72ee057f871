// What must not be missed. It lies over the top of the map, so that it takes none of the question's room.
import { html, nothing, type TemplateResult } from 'lit-html';
import { sideName } from '../../engine/setup/sides.ts';
import { UMPIRE_SEAT } from '../../session/online/protocol.ts';
import { msg } from '../../text/text.ts';
import type { Controller } from '../../ui/controller.ts';
import { button, type View } from '../../ui/views/parts.ts';
import { owesConsent } from './consent.ts';
import type { RoomHost } from './room.ts';

const notice = (kind: string, text: string, ...buttons: View[]): TemplateResult =>
  html`<div data-notice=${kind}>
    <p>${text}</p>
    ${buttons}
  </div>`;

function undoView(host: RoomHost): View {
  const { t, seat } = host;
  const { undo } = seat.room;
  if (!undo) return nothing;
  const answer = (name: string) => () =>
    host.act('/undo', { answer: name, stateNumber: undo.stateNumber });
  if (undo.side === seat.viewer) {
    const withdraw = button(t(msg('room.undo.withdraw')), answer('refuse'));
    return notice('undo', t(msg('room.undo.waiting')), withdraw);
  }
  const { side, commands, rolls } = undo;
  const text = t(
    msg('room.undo.asked', { side: sideName(seat.setup, side), count: commands, rolls }),
  );
  if (!owesConsent(host)) return notice('undo', text);
  const agree = button(t(msg('room.undo.agree')), answer('agree'));
  return notice('undo', text, agree, button(t(msg('room.undo.refuse')), answer('refuse')));
}

function umpireView({ t, seat }: RoomHost): View {
  if (!seat.room.seats.some(({ id }) => id === UMPIRE_SEAT)) return nothing;
  const isOwn = seat.room.own === UMPIRE_SEAT;
  return notice('umpire', t(msg(isOwn ? 'room.you-umpire' : 'room.umpire')));
}

/** Tells a player who waits that no answer is about to come. */
function awayView({ t, seat }: RoomHost, { view }: Controller): View {
  const side = view.prompt?.side;
  const holders = seat.room.seats.filter((each) => each.side === side);
  const waits = side !== undefined && seat.sides().some((own) => own !== side);
  if (!waits || holders.length === 0 || holders.some(({ present }) => present > 0)) return nothing;
  return notice('away', t(msg('room.nobody', { side: sideName(seat.setup, side) })));
}

export function noticesView(host: RoomHost, controller: Controller): TemplateResult {
  const { t, seat } = host;
  const offline = msg(controller.isSending ? 'room.offline-order' : 'room.offline');
  return html`<div class="st-notices" aria-live="polite">
    ${umpireView(host)}
    ${seat.isOnline ? [undoView(host), awayView(host, controller)] : notice('offline', t(offline))}
  </div>`;
}
