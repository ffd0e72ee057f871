import type { Draft, Group } from './form.ts';
import type { Menu } from '../battle/referee.ts';

/** Answering a question that must be answered forgets the answers after it. */
export function draftBefore({ form }: Menu, group: Group): Draft {
  if (group.kind !== 'one') return form.draft;
  const earlier = form.groups.slice(0, form.groups.indexOf(group)).map(({ field }) => field);
  return Object.fromEntries(
    Object.entries(form.draft).filter(([field]) => earlier.includes(field)),
  );
}

/** A list gains the value, or loses it if it was there. */
export function answered(before: Draft, { field, kind }: Group, value: string): Draft {
  if (kind !== 'many') return { ...before, [field]: value };
  const list = [before[field] ?? []].flat();
  return {
    ...before,
    [field]: list.includes(value) ? list.filter((v) => v !== value) : [...list, value],
  };
}

export function without(draft: Draft, unwanted: (field: string) => boolean): Draft {
  return Object.fromEntries(Object.entries(draft).filter(([field]) => !unwanted(field)));
}
