// A screen builds its menus from its feed alone, and they must be those that the referee judges by.
import { Referee } from '../../../src/engine/battle/referee.ts';
import { gameOf } from '../../../src/games/registry.ts';
import { difference, Fault, throughJson } from '../fault.js';

function shownBy({ form, order }) {
  const { title, confirm, refused, unready, subject, division, clock, about, warnings } = form;
  const groups = form.groups.map((group) => ({ ...group, choices: group.choices() }));
  const forecast = order && form.forecast?.();
  const complete = !!order;
  return throughJson({
    title,
    confirm,
    refused,
    unready,
    subject,
    division,
    clock,
    about,
    warnings,
    groups,
    forecast,
    complete,
  });
}

export class Menus {
  #referees = new Map();

  /** `feed` is that of the side that gives the command. */
  check({ referee, state }, { setup, updates }, { side, answers, aside }) {
    if (!this.#referees.has(side)) this.#referees.set(side, new Referee(setup, gameOf(setup)));
    const own = this.#referees.get(side).menu(updates.at(-1).view, side, answers, aside);
    const found = difference(shownBy(referee.menu(state, side, answers, aside)), shownBy(own));
    if (found) throw new Fault('menus', `The referee and ${side}'s screen differ at menu${found}`);
  }
}
