import { draftBefore, without } from '../../engine/forms/drafts.ts';
import type { Choice, Draft, Group } from '../../engine/forms/form.ts';
import type { Menu } from '../../engine/battle/referee.ts';

/** A question that a click on the map can answer, and the answers that lead up to it. */
export interface Offer {
  group: Group;
  choices: Choice[];
  before: Draft;
}

export type ReadDraft = (draft: Draft) => Menu;

function offerOf(menu: Menu, group: Group): Offer {
  return { group, choices: group.choices(), before: draftBefore(menu, group) };
}

/** A step that the rules ask about only after an action, with the answers to both questions. */
export interface LaterStep {
  choice: Choice;
  draft: Draft;
}

/** Getting off, entering a cave and the like: what an eager action leads to, other than a click on the map. */
export function laterStepsOf({ form }: Menu, read: ReadDraft): LaterStep[] {
  const open = form.groups.find(({ field, answered }) => field === 'action' && !answered);
  return (open?.choices() ?? [])
    .filter(({ eager, refusal }) => eager && !refusal)
    .flatMap(({ value }) => {
      const before = { ...form.draft, action: value };
      const steps = read(before).form.groups.find(({ field }) => field === 'step');
      return (steps?.choices() ?? [])
        .filter(({ eager, refusal }) => !eager && !refusal)
        .map((choice) => ({ choice, draft: { ...before, step: choice.value } }));
    });
}

/** The questions of a menu, latest first, with those that its eager choices would ask next. */
export function offersOf(menu: Menu, read: ReadDraft): Offer[] {
  const { groups } = menu.form;
  // Once the player has chosen, a click on the map means that choice and no other.
  const open = groups.filter(({ by, field }) => !menu.order && !by && !(field in menu.form.draft));
  const ahead = open.flatMap((group) =>
    group
      .choices()
      .filter(({ eager, selected, refusal }) => eager && !selected && !refusal)
      .flatMap(({ value }) => {
        const later = groups.slice(groups.indexOf(group)).map(({ field }) => field);
        const next = read({
          ...without(menu.form.draft, (f) => later.includes(f)),
          [group.field]: value,
        });
        const last = next.form.groups.at(-1);
        return last?.by && !last.answered ? offerOf(next, last) : [];
      }),
  );
  const own = groups.filter(({ by }) => by).map((group) => offerOf(menu, group));
  return [...ahead, ...own.reverse()];
}
