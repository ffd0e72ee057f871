// What the menu at a unit holds.
import type { Menu } from '../../engine/battle/referee.ts';
import { onMap, unitOf, type State, type UnitState } from '../../engine/battle/state.ts';
import { answered, draftBefore } from '../../engine/forms/drafts.ts';
import type { Choice, Form, Group } from '../../engine/forms/form.ts';
import { msg, type Text } from '../../text/text.ts';
import type { Controller } from '../controller.ts';
import { laterStepsOf } from './offers.ts';

export interface MenuItem extends Pick<Choice, 'value' | 'label' | 'detail'> {
  /** The order in hand, or the click that gives it. */
  kind?: 'chosen' | 'confirm';
  act: () => void;
}

export interface UnitMenu {
  /** A counter, or the hex that the order in hand is aimed at. */
  beside: UnitState | number;
  title: Text;
  warnings: readonly Text[];
  entries: MenuItem[];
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
export function ordersOf(controller: Controller, menu: Menu): MenuItem[] {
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
function passengersOf(controller: Controller, carrier: UnitState): MenuItem[] {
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

/** The unit whose counter stands for this one: itself, or its carrier. */
function shownBy(view: State, unit: UnitState | undefined): UnitState | undefined {
  const carrier = unitOf(view, unit?.carrier);
  if (carrier) return shownBy(view, carrier);
  return unit && onMap(unit) ? unit : undefined;
}

/** The last click of an order that was aimed on the map, or that has warnings, beside its aim. */
function lastClickOf(controller: Controller, { form, order }: Menu): UnitMenu | undefined {
  const { acting, view, game, offers } = controller;
  const { warnings, confirm, draft, title = '' } = form;
  const aim = offers
    .filter(({ group }) => group.by !== 'unit' && group.kind !== 'many' && group.field in draft)
    .flatMap(({ choices }) => choices)
    .find(({ selected }) => selected);
  const hex = aim?.hex ?? unitOf(view, aim?.unit)?.hex;
  const beside = hex ?? shownBy(view, acting);
  if (!order || beside === undefined || (!aim && warnings.length === 0)) return undefined;
  const label = confirm ?? msg('ui.go-ahead');
  const entries: MenuItem[] = [
    { value: 'confirm', label, kind: 'confirm', act: () => controller.confirm() },
    { value: 'cancel', label: msg('ui.cancel'), act: () => controller.cancel() },
  ];
  return { beside, title: acting ? game.name(view, acting) : title, warnings, entries };
}

export function unitMenuOf(controller: Controller): UnitMenu | undefined {
  const { menu, selected, acting, view, game } = controller;
  if (!menu) return undefined;
  const lastClick = lastClickOf(controller, menu);
  const beside = shownBy(view, selected);
  if (lastClick || !selected || !beside) return lastClick;
  const entries = [
    ...(acting ? ordersOf(controller, menu) : []),
    ...('action' in menu.form.draft ? [] : passengersOf(controller, selected)),
  ];
  if (entries.length === 0) return undefined;
  return { beside, title: game.name(view, selected), warnings: [], entries };
}
