import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { applyEvent } from '../../src/engine/battle/events.ts';
import { duel, duelOf, expectChances, fight, vehicles, written } from './support.js';

const FACES = [1, 2, 3, 4, 5, 6];
const GRADES = {
  green: { check: 6, aim: -1, rate: 0 },
  average: { check: 5, aim: 0, rate: 0 },
  veteran: { check: 4, aim: 1, rate: 1 },
  elite: { check: 3, aim: 2, rate: 1 },
};
const grade = fc.constantFrom(...Object.keys(GRADES));
const RUNS = { seed: 1991, numRuns: 25 };

// The rulebook again, face by face. A spread is a list of [value, chance].
const sure = (value) => [[value, 1]];
function then(spread, next) {
  const sums = new Map();
  for (const [value, p] of spread)
    for (const [after, q] of next(value)) sums.set(after, (sums.get(after) ?? 0) + p * q);
  return [...sums];
}
const die = (next) =>
  then(
    FACES.map((face) => [face, 1 / 6]),
    next,
  );
const repeat = (times, one, join) =>
  Array.from({ length: times }).reduce(
    (all) => then(all, (a) => then(one, (b) => sure(join(a, b)))),
    sure(0),
  );
const makes = (face, modifier, needed) => face === 6 || (face > 1 && face + modifier >= needed);
const check = (name, modifier, passed) =>
  die((face) => sure(makes(face, modifier, GRADES[name].check) ? passed : 'broken'));

/** A gun of range 4. */
function gunByTheBook({ pen, h, rof, armor, special, range, town, firer, target }) {
  const band = range <= 2 ? 0 : range <= 4 ? 1 : 2;
  const penetrate = (rated) => {
    const ranged = h ? rated : rated + (1 - band) * (pen > 2 ? 2 : 1);
    const through = h && special.includes('C') ? Math.ceil(ranged / 2) : ranged;
    const excess = through - armor - (h && special.includes('L') ? 3 : 0);
    const one = die((face) => sure(face + Math.min(0, excess)));
    return repeat(Math.min(10, Math.max(1, excess)), one, Math.max);
  };
  const struck =
    h && special.includes('R')
      ? die((face) => penetrate(face >= 4 ? Math.floor(pen / 2) : pen))
      : penetrate(pen);
  const hit = die((face) => (town && face >= 4 ? sure(0) : struck));
  const shot = die((face) =>
    makes(face, GRADES[firer].aim, [3, 4, h ? 6 : 5][band]) ? hit : sure(0),
  );
  return then(repeat(rof + GRADES[firer].rate, shot, Math.max), (best) =>
    best === 6 ? sure('destroyed') : best >= 4 ? check(target, 0, 'unharmed') : sure('unharmed'),
  );
}

/**
 * Every roll of one pool that differs in what it means, with its chance: so many successes, of
 * which, for penetration dice, one may be a 6.
 */
function fallsOf({ id, count, hitOn, sides = 6 }) {
  if (hitOn === undefined) return FACES.slice(0, sides).map((face) => [[face], 1 / sides]);
  if (id === 'penetration') {
    const upTo = (face) => (face / 6) ** count;
    return count === 0
      ? sure([])
      : FACES.map((best) => [[best, ...Array(count - 1).fill(1)], upTo(best) - upTo(best - 1)]);
  }
  return repeat(
    count,
    die((face) => sure(Number(face >= hitOn))),
    (a, b) => a + b,
  ).map(([made, p]) => [
    Array.from({ length: count }, (_, n) => (n < made ? hitOn : hitOn - 1)),
    p,
  ]);
}

/** What becomes of `b` over every way that the battle's own dice can fall. */
function played(battle, state = battle.state) {
  const { prompt } = state;
  if (prompt?.kind !== 'dice') {
    const has = (...ids) =>
      [...state.units, ...state.lost].some(
        ({ id, markers }) => id === 'b' && ids.some((m) => markers.includes(m)),
      );
    if (has('knocked-out', 'broken')) return sure(has('broken') ? 'broken' : 'destroyed');
    return sure(has('pinned', 'suppressed') ? 'pinned' : 'unharmed');
  }
  const rolls = prompt.pools.reduce(
    (all, pool) =>
      all.flatMap(([faces, p]) => fallsOf(pool).map(([more, q]) => [[...faces, more], p * q])),
    sure([]),
  );
  return then(rolls, (faces) =>
    played(
      battle,
      battle.battle.referee.eventsOf(state, { type: 'roll', faces }).reduce(applyEvent, state),
    ),
  );
}

function expectAgreement(battle, command, byTheBook) {
  const expected = Object.fromEntries(byTheBook);
  expectChances(battle.forecast(command)[0], expected);
  expectChances(Object.fromEntries(played(battle.order(command))), expected);
}

describe('exact odds match the rulebook and the dice', () => {
  it('for anti-vehicle fire', () => {
    const attack = fc.record({
      pen: fc.integer({ min: 1, max: 16 }),
      h: fc.boolean(),
      rof: fc.integer({ min: 1, max: 2 }),
      armor: fc.integer({ min: 0, max: 6 }),
      special: fc.constantFrom('', 'C', 'L', 'R', 'CR', 'LR'),
      range: fc.integer({ min: 2, max: 6 }),
      town: fc.boolean(),
      firer: grade,
      target: grade,
    });
    const agrees = (case_) => {
      const { pen, h, rof, armor, special, range, town, firer, target } = case_;
      const rules = vehicles(
        `gun | tank | 1 | ${pen}${h ? 'h' : ''} | ${rof} | 4`,
        `hull | tank | ${armor}${special}`,
      );
      const battle = fight(
        ...duelOf(`gun | ${firer}`, `hull | ${target}`, range, {
          rules,
          terrain: town ? 't' : '.',
        }),
      );
      const expected = gunByTheBook(case_);
      expectChances(battle.odds('a', 'b').outcomes, Object.fromEntries(expected));
      if (battle.odds('a', 'b').outcomes.unharmed < 1)
        expectAgreement(battle.until('us: fire'), { unit: 'a', target: 'b' }, expected);
    };
    fc.assert(fc.property(attack, agrees), RUNS);
  });

  it('for anti-infantry fire', () => {
    const cover = fc.constantFrom(['.', 0], ['l', -1], ['t', -2]);
    const agrees = (firer, target, range, [terrain, modifier]) => {
      const battle = fight(
        ...duelOf(`us-infantry | ${firer}`, `soviet-infantry | ${target}`, range, { terrain }),
      );
      const aim = GRADES[firer].aim + modifier - (range > 4 ? 2 : 0);
      const one = die((face) => sure(Number(makes(face, aim, 3))));
      const expected = then(
        repeat(2 + GRADES[firer].rate, one, (a, b) => a + b),
        (hits) => (hits === 0 ? sure('unharmed') : check(target, 1 - hits, 'pinned')),
      );
      expectAgreement(battle.until('us: fire'), { unit: 'a', target: 'b' }, expected);
    };
    fc.assert(fc.property(grade, grade, fc.integer({ min: 2, max: 6 }), cover, agrees), RUNS);
  });

  it('for several weapons at a soft vehicle', () => {
    const battle = fight(...duelOf('soviet-infantry', 'truck', 2)).until('us: fire');
    const rocket = (needed) =>
      die((face) => (face >= needed ? repeat(7, die(sure), Math.max) : sure(0)));
    const rockets = then(rocket(4), (law) => then(rocket(3), (maw) => sure(Math.max(law, maw))));
    const rifles = repeat(
      2,
      die((face) => sure(Number(face >= 3))),
      (a, b) => a + b,
    );
    const expected = then(rockets, (best) =>
      then(rifles, (hits) => {
        if (best === 6) return sure('destroyed');
        if (hits > 0) return check('average', 1 - hits, 'pinned');
        return best >= 4 ? check('average', 0, 'unharmed') : sure('unharmed');
      }),
    );
    expectAgreement(battle, { unit: 'a', target: 'b' }, expected);
  });

  it('for barrages', () => {
    // Chart E, from 1 or 2 factors up. Either gun has 2.
    const CHART = {
      light: [6, 6, 5, 5, 4],
      armor: [6, 5, 4, 3, 2],
      open: [5, 4, 3, 2, 2],
      cover: [6, 5, 4, 3, 2],
    };
    const agrees = (count, light, tank, rough, target) => {
      const guns = Array.from(
        { length: count },
        (_, n) => `g${n} | us | sp-${light ? 105 : 155}mm | off-map | | guns`,
      );
      const victim = `b | soviet | ${tank ? 't-80u' : 'soviet-infantry'} | F1 | ${target}`;
      const battle = fight(['eye | us | observer | A1', ...guns, victim], {
        ground: { F1: rough ? 'r' : '.' },
      });
      const needed =
        CHART[tank ? (light ? 'light' : 'armor') : rough ? 'cover' : 'open'][count - 1];
      const expected = die((face) =>
        face >= needed ? check(target, tank && light ? 2 : 0, 'pinned') : sure('unharmed'),
      );
      expectAgreement(battle.order({ hex: 'F1' }).until('us: land'), {}, expected);
    };
    const flag = fc.boolean();
    fc.assert(fc.property(fc.integer({ min: 1, max: 5 }), flag, flag, flag, grade, agrees), RUNS);
  });
});

describe('the odds of a written position', () => {
  it('answers for each name of a weapon', () => {
    const position = written([
      'foot | us | us-infantry | A1',
      'ifv | us | m2-bradley | A1',
      'truck | soviet | truck | D1',
      'men | soviet | soviet-infantry | D1',
    ]);
    const each = (firer, target) =>
      ['gun', 'missile', 'law', 'maw', 'small-arms'].map((weapon) => {
        const {
          reason,
          shots,
          hitOn,
          penetrationDice = 0,
        } = position.odds(firer, target, { weapon });
        return reason ? '-' : `${shots}@${hitOn}/${penetrationDice}`;
      });
    expect(each('foot', 'truck')).toEqual(['-', '1@3/10', '1@4/7', '1@3/10', '2@3/0']);
    expect(each('ifv', 'truck')).toEqual(['5@3/2', '1@3/10', '-', '-', '5@4/0']);
    expect(each('ifv', 'men')).toEqual(['5@4/0', '-', '-', '-', '5@4/0']);
    expect(position.odds('foot', 'ifv').reason).toBe('friendly-target');
  });

  it('needs a spotted target, which firing, moving or a recon stand can give', () => {
    const hidden = (firer, target) =>
      written([`a | us | t-80u | A1 | ${firer}`, `b | soviet | bmp-3 | M1 | ${target}`], {
        ground: { M1: 'l' },
      }).odds('a', 'b').reason;
    expect(hidden('', '')).toBe('not-spotted');
    expect([hidden('', 'fired'), hidden('', 'moved'), hidden('recon', '')]).toEqual(
      Array(3).fill(undefined),
    );
  });

  it('does not judge the choice of target, or whose turn it is', () => {
    const position = written([
      'b | us | m1a1 | C1',
      'c | us | m1a1 | F1',
      'a | soviet | t-80u | A1',
    ]);
    expect(position.odds('a', 'c').shots).toBe(2);
  });

  it('reads the year, and a facing on either kind of grid', () => {
    expect(
      [1985, 1995, 2001].map((year) => duel('m1a1', 'reactive-tank', 25, { year }).penetrationDice),
    ).toEqual([4, 7, 10]);
    const flat = (facing) =>
      written(['a | us | m1a1 | A1', `b | soviet | t-80u | A5 | facing-${facing}`], {
        head: 'year: 1995\ngrid: odd-q',
      }).odds('a', 'b').penetrationDice;
    expect(['n', 'ne', 'nw', 'se', 's', 'sw'].map(flat)).toEqual([7, 7, 7, 10, 10, 10]);
  });
});
