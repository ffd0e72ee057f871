// All that these tests know of the engine. When it changes, change this file and not the fixtures.
import { openSave, saveOf } from '../../src/engine/saves/save.ts';
import { Grid } from '../../src/hex/grid.ts';
import { gameOf } from '../../src/games/registry.ts';

/** The settings that a side makes, whoever's turn it is. */
const SETTINGS = ['standing-orders', 'real-dice'];

const sorted = (list) => list.toSorted();

/** A saved battle, told in the facts that a player can see. No list depends on the engine's order. */
export class SavedBattle {
  #battle;
  #grid;

  constructor(save) {
    this.#battle = openSave(save, gameOf);
    if ('code' in this.#battle) throw new Error(`The save is refused: ${this.#battle.code}`);
    this.#grid = new Grid(this.#battle.setup.scenario.map);
  }

  /** The code of the refusal, if there is one. */
  submit(command) {
    return this.#battle.submit(command)?.code;
  }

  /** As a file would hold it. */
  save() {
    return JSON.parse(JSON.stringify(saveOf(this.#battle)));
  }

  #bySide(factOf) {
    return Object.fromEntries(this.#battle.setup.scenario.sides.map(({ id }) => [id, factOf(id)]));
  }

  #placeOf({ hex, carrier }) {
    return carrier ?? (hex < 0 ? 'off-map' : this.#grid.name(hex));
  }

  #unitsIn({ units }, idOf = (id) => id) {
    const line = (unit) =>
      [idOf(unit.id), unit.side, this.#placeOf(unit), unit.pieces, sorted(unit.markers)].join(
        ' | ',
      );
    return sorted(units.map(line));
  }

  position() {
    const { state, game } = this.#battle;
    const { round, phase, prompt, result } = state;
    const onMap = (list, key) =>
      sorted(list.map((each) => `${this.#grid.name(each.hex)} ${each[key]}`));
    const cardsOf = (side) =>
      game.status(game.view(state, side)).find((each) => each.side === side).cards;
    return {
      round,
      phase,
      waiting: prompt && {
        side: prompt.side,
        kind: prompt.kind,
        task: prompt.task.type,
        dice: prompt.pools?.map(({ count, sides = 6 }) => `${count}d${sides}`) ?? [],
      },
      result: result && { winner: result.winner ?? null },
      units: this.#unitsIn(state),
      lost: sorted(state.lost.map(({ id }) => id)),
      features: onMap(state.features, 'feature'),
      changedTerrain: onMap(state.terrain, 'terrain'),
      control: onMap(state.control, 'side'),
      score: sorted(
        state.tallies.flatMap(({ side, name, value }) =>
          value !== 0 && ['points', 'command'].includes(name) ? `${side} ${name} ${value}` : [],
        ),
      ),
      cards: this.#bySide((side) => sorted(cardsOf(side).map(({ name }) => name.id))),
      // A concealed enemy's id is made up. The release kept the fog down when a battle ended.
      seen: this.#bySide((side) =>
        this.#unitsIn(game.view({ ...state, result: null }, side), (id) =>
          id.replace(/^\?.*/, '?'),
        ),
      ),
    };
  }

  /** The open questions, by field, once `answers` are given. */
  choices(side, answers, aside) {
    const { referee, state } = this.#battle;
    const { form, order } = referee.menu(state, side, answers, aside);
    const questions = form.groups.map(({ field, kind, choices }) => {
      const open = choices().filter(({ refusal }) => !refusal);
      const valuesOf = (list) => sorted(list.map(({ value }) => value));
      const chosen = valuesOf(open.filter(({ selected }) => selected));
      return [field, { kind, offered: valuesOf(open), chosen }];
    });
    return { questions: Object.fromEntries(questions), complete: order !== undefined };
  }

  /** What each side has set, such as `real-dice dice real`. Empty while dice are awaited. */
  settings() {
    const ids = this.#battle.referee.outOfTurn.map(({ id }) => id);
    const linesOf = (side, aside) =>
      Object.entries(this.choices(side, {}, aside).questions).map(
        ([field, { chosen }]) => `${aside} ${field} ${chosen}`,
      );
    return this.#bySide((side) =>
      SETTINGS.filter((id) => ids.includes(id)).flatMap((id) => linesOf(side, id)),
    );
  }
}
