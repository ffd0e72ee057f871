// Everybody at the table: the sides, their dice, and in some games a meddling GM.
import { wantsRealDice } from '../../src/engine/out-of-turn/real-dice.ts';
import { Grid } from '../../src/hex/grid.ts';
import { Clicks } from './clicks.js';

/** Each of these gives `{command, offered, menu}`. A command that was `offered` may not be refused. */
export class Players {
  constructor(setup, chance, inspect) {
    Object.assign(this, { setup, chance, inspect });
    this.grid = new Grid(setup.scenario.map);
    this.hexes = setup.scenario.map.terrain.map((_, hex) => this.grid.name(hex));
    this.sides = setup.scenario.sides.map(({ id }) => id);
    /** The leave given in this game, beyond what every seat has. */
    this.leave = [undefined, ...['real-dice', 'waiver', 'gm'].filter(() => chance.percent(30))];
    this.meddling = chance.pick([1, 1, 4]);
  }

  /** What the battle waits for. */
  next(battle) {
    const { chance } = this;
    const { prompt } = battle.state;
    if (prompt.kind === 'decision') return this.#click(battle, prompt.side);
    const faces = prompt.pools.map(({ count, sides = 6 }) =>
      chance.times(count, count, () => chance.roll(sides)),
    );
    return {
      command: { type: 'roll', faces, ...(wantsRealDice(battle.state) && { byHand: true }) },
      offered: true,
    };
  }

  /** Now and then, something else. */
  interruption(battle) {
    const { chance } = this;
    const gm = this.leave.includes('gm');
    const side = chance.pick(this.sides);
    if (chance.percent(5))
      return { command: { type: 'undo', side }, offered: !battle.refuseUndo(side) };
    if (gm && chance.percent(2))
      return { command: { type: 'undo', ...(chance.percent(70) && { force: true }) } };
    if (battle.state.prompt.kind !== 'decision') return undefined;
    const midway = !['action-turn', 'movement', 'fire'].includes(battle.state.prompt.task.type);
    if (gm && chance.percent((midway ? 8 : 3) * this.meddling)) return this.#edit(battle);
    const asides = battle.referee.outOfTurn.filter(({ needs }) => this.leave.includes(needs));
    if (!chance.percent(Math.min(10, 3 * asides.length) * this.meddling)) return undefined;
    // Calling the battle off would leave too few to end by the rules.
    const aside = chance.weighted(asides, ({ id }) => ({ end: 0.05, waiver: 3 })[id] ?? 1);
    return this.#click(battle, side, aside, 3);
  }

  #click({ referee, state }, side, aside, tries) {
    const read = (draft) => referee.menu(state, side, draft, aside?.id);
    const inspect = (shown) => this.inspect(shown, aside?.needs === 'gm' ? undefined : side);
    const front = () =>
      state.units
        .filter((unit) => unit.side !== side && unit.hex >= 0)
        .flatMap(({ hex }) => this.grid.neighbours(hex));
    const clicks = new Clicks({ chance: this.chance, hexes: this.hexes, front, read, inspect });
    const answers = clicks.answers(tries);
    const kind = aside ? { type: 'aside', aside: aside.id } : { type: 'decide' };
    return answers && { command: { ...kind, side, answers }, offered: true, menu: clicks.menu };
  }

  /** Any change that a unit's sheet or a dragged token could ask for. */
  #edit({ state, game }) {
    const { chance } = this;
    // Those in the midst of something are the likeliest to leave a mess.
    const busy = JSON.stringify([
      state.prompt,
      state.agenda,
      state.flow,
      state.units.map(({ carrier }) => carrier),
    ]);
    const unit = chance.weighted(state.units, ({ id, hex }) =>
      hex < 0 || busy.includes(`"${id}"`) ? 6 : 1,
    );
    if (!unit) return undefined;
    const sheet = () => game.sheet(state, unit);
    const toggled = (id) =>
      unit.markers.includes(id)
        ? unit.markers.filter((each) => each !== id)
        : [...unit.markers, id];
    const edits = [
      () => ({ hex: chance.pick(this.hexes) }),
      () => ({ markers: toggled(chance.pick(sheet().markers)?.id ?? '') }),
      () => ({ markers: toggled(chance.pick(unit.markers) ?? '') }),
      () => ({
        pieces: [
          ...chance.some(unit.pieces, unit.pieces.length - chance.between(0, 1)),
          chance.pick(this.setup.rules.tables.units).id,
        ],
      }),
      () => ({ pieces: unit.pieces.slice(1) }),
      () => ({ remove: true }),
    ];
    return { command: { type: 'edit-unit', unit: unit.id, edit: chance.pick(edits)() } };
  }
}
