import { answered, draftBefore } from '../engine/forms/drafts.ts';
import type { Draft } from '../engine/forms/form.ts';
import { openChoices, readForm } from './forms.ts';
import type { Player } from './player.ts';

const TRIES = 5000;
const IDLE = ['pass', 'fatigue', 'turn'];

/** Takes offered choices at random, as a player clicking about would. It answers any prompt. */
export const random: Player = function* (position, roller) {
  const pick = <T>(list: readonly T[]): T | undefined =>
    list.length > 0 ? list[roller(list.length) - 1] : undefined;
  let draft: Draft = {};
  for (let tries = 0; tries < TRIES; tries++) {
    const menu = readForm(position, draft);
    const { groups, refused } = menu.form;
    if (menu.order && roller(3) > 1) return { answers: draft };
    const last = groups.at(-1);
    const open = last?.kind === 'one' && !last.answered;
    const group = open && roller(6) > 1 ? last : pick(groups);
    const choices = openChoices(group);
    // Passing at every chance would leave most rules untried.
    const lively = choices.filter(({ value }) => !IDLE.includes(value));
    const choice = pick(lively.length > 0 && roller(tries < 20 ? 8 : 2) > 1 ? lively : choices);
    if (refused || (open && group === last && !choice)) draft = {};
    else if (group && choice) draft = answered(draftBefore(menu, group), group, choice.value);
    yield;
  }
  throw new Error(`No legal command was found for ${JSON.stringify(position.view.prompt)}.`);
};
