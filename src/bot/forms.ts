import { Form, type Choice, type Draft, type Group } from '../engine/forms/form.ts';
import type { Menu } from '../engine/battle/referee.ts';
import { refusal } from '../engine/refusal.ts';
import type { PlayerView } from './player.ts';

/** The open decision's form with `draft` filled in, read from the view alone. */
export function readForm({ game, view, side }: PlayerView, draft: Draft): Menu {
  const form = new Form(draft);
  const order = view.prompt ? game.decide(view, view.prompt.task, side, form) : undefined;
  const stray = order && form.strayField();
  if (stray !== undefined) form.refuse(refusal('stray', { field: stray }));
  return form.refused || form.unready ? { form } : { form, order };
}

export function isLegal(position: PlayerView, draft: Draft): boolean {
  return readForm(position, draft).order !== undefined;
}

export function openChoices(group: Group | undefined): Choice[] {
  return group?.choices().filter((choice) => !choice.refusal) ?? [];
}

/** The legal choices for `field`, once `draft` is answered. None if the form does not ask it. */
export function choicesFor(position: PlayerView, draft: Draft, field: string): Choice[] {
  return openChoices(readForm(position, draft).form.groups.find((group) => group.field === field));
}
