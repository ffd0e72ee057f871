import type { Menu } from '../engine/battle/referee.ts';
import type { Translate } from '../text/text.ts';

/** A menu as programs are given it, by the module's API and by the hosted table. */
export function choicesOf({ form, order }: Menu, t: Translate) {
  const { groups, refused } = form;
  const questions = groups.map(({ field, kind, answered, choices }) => ({
    field,
    kind,
    answered,
    choices: choices().flatMap(({ value, label, refusal }) =>
      refusal ? [] : { value, label: t(label) },
    ),
  }));
  return {
    questions,
    complete: order !== undefined,
    refused: refused ? { code: refused.code, message: t(refused.text) } : null,
  };
}
