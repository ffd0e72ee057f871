// What the menu at a unit holds.
import type { Menu } from '../engine/battle/referee.ts';
import { unitOf, type UnitState } from '../engine/battle/state.ts';
import { answered, draftBefore } from '../engine/forms/drafts.ts';
import type { Choice, Form, Group } from '../engine/forms/form.ts';
import { msg, type Text } from '../text/text.ts';
import type { Controller } from './controller.ts';
import { laterStepsOf } from './offers.ts';

export interface Entry extends Pick<Choice, 'value' | 'label' | 'detail'> {
  /** The order in hand, or the click that gives it. */
  kind?: 'chosen' | 'confirm';
  act: () => void;
}

export interface UnitMenu {
  /** The counter that it belongs to: for a passenger, its carrier's. */
  counter: UnitState;
  /** The hex to stand beside, where the order in hand goes to one. */
  hex?: number;
  title: Text;
  warnings: readonly Text[];
  entries: Entry[];
}

/** The question of words that is still open, or else the last one of what the unit does. */
function questionOf({ groups }: Form): Group | undefined {
  const own = groups.slice(groups.findIndex(({ field }) => field === 'unit') + 1);
  const last = own.findLast(({ field }) => field === 'action' || field === 'step');
  const open = last && own.find((each) => each.kind === 'one' && !each.answered && !each.by);
  // Once an action is chosen, the player wants the map.
  return open ?? (last?.kind === 'option' ? last : undefined);
}

/** What a menu's unit may do. Barred orders are left to the panel, which says why. */
export function ordersOf(controller: Controller, menu: Menu): Entry[] {
  const group = controller.aside === undefined ? questionOf(menu.form) : undefined;
  const choices = group?.choices().filter(({ refusal }) => !refusal) ?? [];
  if (!group || choices.every(({ selected }) => selected)) return [];
  const before = draftBefore(menu, group);
  const steps = laterStepsOf(menu, (draft) => controller.read(draft) ?? menu);
  return [
    ...steps.map((step) => ({ ...step, field: 'step' })),
    ...choices.map((choice) => ({
      choice,
      draft: answered(before, group, choice.value),
      field: group.field,
    })),
  ].map(({ choice, draft, field }) => ({
    ...choice,
    kind: choice.selected ? 'chosen' : undefined,
    act: () => controller.answer(draft, field),
  }));
}

/** Passengers have no counter to click, so they are picked at their carrier. */
function passengersOf(controller: Controller, carrier: UnitState): Entry[] {
  const { view, game } = controller;
  const ready = controller.readyUnits();
  return view.units
    .filter((unit) => unit.carrier === carrier.id && ready.includes(unit.id))
    .map((unit) => ({
      value: unit.id,
      label: game.name(view, unit),
      detail: msg('click.aboard'),
      act: () => controller.select(unit.id),
    }));
}

export function unitMenuOf(controller: Controller): UnitMenu | undefined {
  const { menu, selected, acting, view, game, offers } = controller;
  if (!menu || !selected) return undefined;
  const { warnings, confirm, draft } = menu.form;
  let counter = selected;
  for (let next; (next = unitOf(view, counter.carrier));) counter = next;
  const about = { counter, title: game.name(view, selected) };
  const aim = offers
    .filter(({ group }) => group.by !== 'unit' && group.kind === 'one')
    .flatMap(({ choices }) => choices.filter((each) => each.selected))
    .at(0);
  if (menu.order && acting && (warnings.length > 0 || (aim && confirm !== undefined))) {
    const label = confirm ?? msg('ui.go-ahead');
    const entries: Entry[] = [
      { value: 'confirm', label, kind: 'confirm', act: () => controller.confirm() },
      { value: 'cancel', label: msg('ui.cancel'), act: () => controller.cancel() },
    ];
    return { ...about, hex: aim?.hex ?? unitOf(view, aim?.unit)?.hex, warnings, entries };
  }
  const riders = 'action' in draft ? [] : passengersOf(controller, selected);
  const entries = [...(acting ? ordersOf(controller, menu) : []), ...riders];
  return entries.length > 0 ? { ...about, warnings: [], entries } : undefined;
}
