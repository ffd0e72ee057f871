// Why a click on the map gives no order.
import type { UnitState } from '../../engine/battle/state.ts';
import type { Choice } from '../../engine/forms/form.ts';
import { refusal } from '../../engine/refusal.ts';
import { sideName } from '../../engine/setup/sides.ts';
import { msg, type Text } from '../../text/text.ts';
import type { OrderBuilder } from './order-builder.ts';

/** What the controller knows of which unit may act. */
interface Picking extends OrderBuilder {
  readyUnits(): string[];
  pickOf(unit: string): Choice | undefined;
}

/** Why this screen has no question to answer. */
function whyNoQuestion({ view: { prompt }, setup, host, viewer }: Picking): Text {
  if (!prompt) return refusal('battle-over').text;
  const side = sideName(setup, prompt.side);
  if (host.seat.handover !== undefined) return msg('ui.handover', { side });
  if (prompt.kind === 'dice' || !host.seat.isCurrent) return refusal('dice-first').text;
  return prompt.side === viewer ? msg('click.partner') : refusal('not-your-turn', { side }).text;
}

/** Why the unit cannot be sent to a hex, where no question asks for one. */
export function whyNoMove(controller: Picking, unit: UnitState | undefined): Text {
  const { menu, viewer } = controller;
  if (!menu) return whyNoQuestion(controller);
  if (!unit || unit.side !== viewer) {
    const mayPick = controller.readyUnits().length > 0;
    return mayPick ? msg('click.pick-first') : refusal('decide-first').text;
  }
  if (controller.acting?.id !== unit.id)
    return (controller.pickOf(unit.id)?.refusal ?? refusal('decide-first')).text;
  const barred = menu.form.groups
    .filter(({ by }) => !by)
    .flatMap(({ choices }) => choices().find(({ eager }) => eager) ?? [])
    .find((each) => each.refusal);
  const aiming = !menu.order && controller.offers.some(({ group }) => group.by === 'target');
  return barred?.refusal?.text ?? (aiming ? msg('ui.click-target') : refusal('decide-first').text);
}

/** Why a click on a counter shows its sheet and no more. One who only watches expects no more. */
export function whyNotPicked(controller: Picking, unit: UnitState): Text | undefined {
  const { menu, viewer, acting, host } = controller;
  if (acting?.id === unit.id || host.seat.sides().length === 0) return undefined;
  const open = controller.offers.find(({ group }) => group.by === 'hex');
  if (unit.side === viewer) return open?.group.ask ?? whyNoMove(controller, unit);
  if (menu) return controller.readyUnits().length > 0 ? msg('click.not-yours') : undefined;
  return viewer === undefined ? whyNoQuestion(controller) : undefined;
}
