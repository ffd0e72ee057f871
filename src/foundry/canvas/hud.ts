import { render } from 'lit-html';
import type { Draft } from '../../engine/forms/form.ts';
import { button } from '../../ui/views/parts.ts';
import { Battlefield } from './battlefield.ts';

/** Puts what the unit may do now under its token's HUD. */
export function addOrders(token: TokenDocument, hud: HTMLElement, close: () => void): void {
  hud.querySelector('.sandtable-orders')?.remove();
  const field = Battlefield.current;
  const unit = field?.screen.unitOfToken(token);
  if (!field || !unit) return;
  const { controller, t } = field.screen;
  const draft: Draft = controller.menu?.form.subject === unit.id ? {} : { unit: unit.id };
  const { refused, groups = [] } = controller.read(draft)?.form ?? {};
  const group = refused
    ? undefined
    : groups.find(({ field: id }) => id === 'action' || id === 'step');
  const choices = group?.choices().filter(({ refusal }) => !refusal) ?? [];
  if (!group || choices.length === 0) return;
  const box = hud.appendChild(hud.ownerDocument.createElement('div'));
  box.className = 'sandtable sandtable-orders';
  const buttons = choices.map((choice) => {
    const order = (): void => {
      controller.select(unit.id);
      const asked = controller.menu?.form.groups.find(({ field: id }) => id === group.field);
      if (asked) controller.choose(asked, choice);
      void field.panel.render({ force: true });
      close();
    };
    return button(t(choice.label), order, { data: ['value', choice.value] });
  });
  render(buttons, box);
}
