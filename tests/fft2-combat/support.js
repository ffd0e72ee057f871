import { expect } from 'vitest';
import { openingState } from '../../src/engine/battle/opening.ts';
import { setupFrom, Trial } from '../support/battles.js';

/** The hex so many inches east of column A. */
export const east = (inches, row = 1) =>
  `${inches < 26 ? '' : String.fromCharCode(64 + Math.floor(inches / 26))}${String.fromCharCode(65 + (inches % 26))}${row}`;

/** Clear ground, but for the symbols that `ground` gives by hex. */
function mapOf([columns, rows], ground) {
  const line = (_, row) =>
    Array.from({ length: columns }, (__, column) => ground[east(column, row + 1)] ?? '.').join(' ');
  return Array.from({ length: rows }, line).join('\n');
}

function setup({ size = [14, 5], ground = {}, year = 1995, option, hexsides, ...rest }) {
  return setupFrom({
    ruleset: 'fft2',
    map: mapOf(size, ground),
    head: `year: ${year}${option ? `\noptions:\n  ${option}` : ''}`,
    more: hexsides && `## Hexsides\n\n| Hexside | Between |\n|-|-|\n| ${hexsides} |`,
    ...rest,
  });
}

export class Fight extends Trial {
  is(id, marker) {
    return this.unit(id).markers.includes(marker);
  }

  /** How a stand has left the battle, if it has. */
  fate(id) {
    const lost = this.state.lost.find((stand) => stand.id === id);
    return lost && (lost.markers.includes('broken') ? 'broken' : 'destroyed');
  }

  /** `us: movement`, `us: dice`, or for fire its occasion: `soviet: overwatch`. */
  get asks() {
    const { side, kind, task } = this.state.prompt;
    return `${side}: ${kind === 'dice' ? 'dice' : (task.occasion ?? task.type)}`;
  }

  /** Passes every decision until this one. */
  until(wanted) {
    for (let passes = 0; passes < 40 && this.asks !== wanted; passes++) {
      expect(this.asks, `on the way to ${wanted}`).not.toMatch(/dice|land/);
      this.order(this.asks.endsWith('pivot') ? {} : { play: 'done' });
    }
    expect(this.asks).toBe(wanted);
    return this;
  }

  /** Passes this decision too. */
  next(wanted) {
    return this.order({ play: 'done' }).until(wanted);
  }

  /** Every die shows the same face. */
  all(face) {
    return this.roll(...this.dice.map(([count]) => Array(count).fill(face)));
  }

  /** The choices of a question that are not refused. */
  offered(field, answers = {}) {
    const choices = this.form(answers)
      .groups.find((group) => group.field === field)
      .choices();
    return choices.filter(({ refusal }) => !refusal).map(({ value }) => value);
  }

  /** For each subject of the odds shown before a command, the chance of each outcome. */
  forecast(answers) {
    return this.form(answers)
      .forecast()
      .odds.map(({ outcomes }) => Object.fromEntries(outcomes.map((o) => [o.id, o.chance])));
  }

  get cards() {
    return this.battle.log
      .flatMap(({ events = [] }) => events)
      .flatMap(({ type, card }) => (type === 'rolled' ? [card] : []));
  }
}

export const fight = (forces, scenario = {}) => new Fight(setup({ forces, ...scenario }));

/** The position before play begins, which is what the `odds` command asks about. */
class Written extends Fight {
  get state() {
    return this.game.settle(openingState(this.battle.setup));
  }
}

export const written = (forces, scenario = {}) => new Written(setup({ forces, ...scenario }));

/** Two stands on one row, each as `unit` or `unit | states`. The target has fired, so it is spotted. */
export function duelOf(firer, target, range, { terrain, feature, ...scenario } = {}) {
  const row = (id, side, stand, hex, ...more) => {
    const [unit, ...states] = stand.split(' | ');
    return `${id} | ${side} | ${unit} | ${hex} | ${[...states, ...more].join(', ')}`;
  };
  return [
    [row('a', 'us', firer, 'A1'), row('b', 'soviet', target, east(range), 'fired')],
    {
      size: [range + 1, 1],
      ground: { [east(range)]: terrain },
      features: feature ? [`${feature} | ${east(range)}`] : [],
      ...scenario,
    },
  ];
}

export function duel(firer, target, range, { weapon, ...scenario } = {}) {
  return written(...duelOf(firer, target, range, scenario)).odds('a', 'b', { weapon });
}

/** Rules for made-up vehicles, each `id | kind | armor | gun pen | ROF | range | SA | missile | equipment`. */
export function vehicles(...rows) {
  const cells = rows.map((row) => row.split(' | '));
  const rated = ([
    id,
    ,
    armor,
    pen = '-',
    rof = '-',
    range = '-',
    sa = '-',
    missile,
    kit = '-',
  ]) => {
    const launcher = missile && missile !== '-' ? `${missile} | 1 | 1-40` : '- | - | -';
    return `| ${id} | ${id} | 8t | ${armor} | ${pen} | ${rof} | ${range} | ${sa} | ${launcher} | ${kit} |`;
  };
  return [
    '## Units\n\n| Id | Name | Kind | Art |\n|-|-|-|-|',
    ...cells.map(([id, kind]) => `| ${id} | ${id} | ${kind} | modern-tank |`),
    '\n## Vehicles\n\n| Id | Unit | Move | Armor | Gun pen | Gun ROF | Gun rng | Gun SA | Missile penetration | Missile ROF | Missile range | Equip |',
    '|-|-|-|-|-|-|-|-|-|-|-|-|',
    ...cells.map(rated),
  ].join('\n');
}

export function expectChances(actual, expected) {
  for (const id of ['unharmed', 'pinned', 'broken', 'destroyed'])
    expect(actual[id] ?? 0, id).toBeCloseTo(expected[id] ?? 0, 10);
}
