import { describe, expect, it } from 'vitest';
import {
  CHART_OF,
  chartRowOf,
  rowForYear,
  yearsOff,
} from '../../src/games/fft2/rules/forces/chart-row.ts';
import type { Fft2Tables } from '../../src/games/fft2/schema/tables.ts';
import { AMMUNITION, EQUIPMENT } from '../../src/games/fft2/schema/values.ts';
import type { Row } from '../../src/schema/rows.ts';
import { builtIn, row, tablesWith } from './support.ts';

const tables = tablesWith();
const ids = (rows: Row[]) => rows.map(({ id }) => id);

describe('the pack', () => {
  it('compiles with no warning', () => expect(builtIn.problems).toEqual([]));

  it.each([
    ['nations', 'us germany britain japan soviet france'],
    ['terrain', 'clear light-woods heavy-woods forest sand rough swamp town'],
    ['terrain', 'river-fordable river-impassable'],
    ['features', 'road path smoke incendiary-smoke hasty-entrenchment deliberate-entrenchment'],
    ['units', 'm1a1 m1a2 m2-bradley m2a2-bradley m901-itv leopard-2a5 challenger-2 leclerc t-80u'],
    ['units', 't-80u-refleks bmp-3 brdm-2-at5 us-infantry soviet-infantry british-infantry'],
    ['markers', 'green average veteran elite recon moved fired pinned suppressed'],
    ['markers', 'facing-e facing-se facing-sw facing-w facing-nw facing-ne facing-n facing-s'],
    ['equipment', EQUIPMENT.join(' ')],
    ['ammunition', AMMUNITION.join(' ')],
  ] as const)('keeps the public ids of %s: %s', (name, wanted) => {
    expect(ids(tables[name])).toEqual(expect.arrayContaining(wanted.split(' ')));
  });

  it('cites the book for what is printed, and never for an estimate alone', () => {
    const rows: Row[] = Object.values(tables).flat();
    for (const { status, source } of rows.flatMap((each) => [
      each,
      ...Object.values(each.cells ?? {}),
    ])) {
      expect(source).toMatch(status === 'printed' ? /^Rulebook, \S/ : /^Sandtable, \S/);
    }
  });

  it('rates each unit in the chart for its kind, and in no other', () => {
    for (const unit of tables.units) expect(chartRowOf(tables, unit), unit.id).toBeDefined();
    for (const chart of ['vehicles', 'infantry', 'artillery'] as const) {
      for (const { unit } of tables[chart]) {
        if (unit) expect(CHART_OF[row(tables.units, unit).kind], unit).toBe(chart);
      }
    }
  });
});

describe('the reference charts', () => {
  it('A: spotting', () => {
    const read = tables.spotting.map((each) =>
      [
        ...[each.vehicleMovingInCover, each.vehicleStillInCover, each.vehicleStillInOpen],
        ...[each.personnelMovingInCover, each.personnelStillInCover, each.personnelStillInOpen],
      ].join(' '),
    );
    expect(read).toEqual([
      ...['20 10 40 10 1 20', '10 5 40 5 1 10', '20 10 40 10 1 20', '30 15 40 15 1 30'],
      ...['30 15 45 15 1 30', '20 10 45 10 1 20', '30 15 45 15 1 30', '40 20 45 20 1 40'],
      ...['40 20 50 20 1 40', '30 15 50 15 1 30', '40 20 50 20 1 40', '50 25 50 25 1 50'],
    ]);
    expect(row(tables.spotting, 'veteran-recon-vehicle')).toMatchObject({
      qualities: ['veteran', 'elite'],
      spotter: 'recon-vehicle',
      vehicleExposed: 'auto',
      personnelExposed: 'auto',
    });
  });

  it('B: quality, with the cohesion of 6.4', () => {
    const read = tables.quality.map((q) =>
      [q.id, q.check, q.antiVehicle, q.rof, q.cohesion].join(' '),
    );
    expect(read).toEqual(['green 6 -1 0 4', 'average 5 0 0 4', 'veteran 4 1 1 6', 'elite 3 2 1 8']);
  });

  it('C: small arms, as 14.3 has it', () => {
    const read = tables.cover.map(({ stationary, moved }) => `${stationary} ${moved}`);
    expect(read).toEqual(['0 2', '-1 0', '-2 -1', '-1 0', '-2 -1']);
  });

  it('D: anti-vehicle fire, with 13.4 and 13.6', () => {
    const read = tables.ranges.map((r) =>
      [r.multiple, r.hitOn, r.hClassHitOn, r.penetration].join(' '),
    );
    expect(read).toEqual(['0.5 3 3 2', '1 4 4 0', '1.5 5 6 -2']);
    expect(tables.missiles.map(({ hitOn }) => hitOn)).toEqual([4, 3, 2]);
  });

  it('E: artillery', () => {
    const read = tables.barrages.map((b) =>
      [b.factors.from, b.lightAgainstArmor, b.againstArmor, b.softInOpen, b.softInCover].join(' '),
    );
    expect(read).toEqual(['1 6 6 5 6', '3 6 5 4 5', '5 5 4 3 4', '7 5 3 2 3', '9 4 2 2 2']);
  });

  // Null is impassable.
  it.each([
    ['light-woods', [1, 1, 1, 1], [5, 4, 'light']],
    ['heavy-woods', [2, 2, 1, 2], [5, 4, 'light']],
    ['forest', [null, null, 1, null], [4, 3, 'light']],
    ['sand', [1, 2, 1, 2], [undefined, undefined, undefined]],
    ['rough', [2, 2, 1, 2], [undefined, undefined, 'light']],
    ['swamp', [4, 4, 1, 4], [5, 4, 'light']],
    ['town', [2, 2, 1, 2], [4, 3, 'heavy']],
    ['river-fordable', [2, 2, 2, 2], [undefined, undefined, undefined]],
  ])('F and chapter 7: %s', (id, costs, shelter) => {
    const t = row(tables.terrain, id);
    expect([t.trackedCost, t.wheeledCost, t.legCost, t.towedCost]).toEqual(costs);
    expect([t.save, t.missileSave, t.cover]).toEqual(shelter);
  });

  it('F: roads and swimming', () => {
    expect(row(tables.features, 'road')).toMatchObject({ trackedCost: 0.5, wheeledCost: 0.25 });
    expect(row(tables.terrain, 'river-impassable')).toMatchObject({
      legCost: null,
      amphibiousCost: 4,
    });
  });
});

describe('options', () => {
  const cases: [string, (t: Fft2Tables) => unknown, unknown, unknown][] = [
    ['elite-to-hit', (t) => row(t.quality, 'elite').antiVehicle, 2, 1],
    ['moving-in-cover', (t) => row(t.cover, 'light').moved, 0, 1],
    ['moving-in-cover', (t) => row(t.cover, 'heavy').moved, -1, 1],
    ['equal-penetration', (t) => row(t.constants, 'equal-penetration-dice').value, 1, 0],
    ['smoke-save', (t) => row(t.features, 'smoke').save, 4, null],
    ['heavy-weapons-moving', (t) => row(t.modifiers, 'heavy-weapons-moved').antiVehicle, -2, null],
    ['integral-mortar', (t) => row(t.constants, 'integral-mortar-factors').value, 1, 2],
    ['scale', (t) => row(t.quality, 'elite').cohesion, 8, 2],
  ];
  it.each(cases)('%s has both readings', (id, read, usual, other) => {
    expect(read(tables)).toBe(usual);
    expect(read(tablesWith({ [id]: row(tables.options, id).other }))).toBe(other);
  });
});

describe('the army lists', () => {
  function qualityIn(army: string, category: string, year: number) {
    const rows = tables.troops.filter((each) => each.army === army && each.category === category);
    return rowForYear(rows, year)?.quality;
  }

  it.each([
    ['us', 'regular', 1965, 'average'],
    ['us', 'regular', 1970, 'green'],
    ['us', 'regular', 1982, 'average'],
    ['us', 'regular', 1991, 'veteran'],
    ['us', 'regular', 1995, 'average'],
    ['us', 'seasoned-reserve', 1991, 'average'],
    ['soviet', 'category-1', 1989, 'average'],
    ['soviet', 'category-1', 1991, 'green'],
    ['soviet', 'airborne', 1995, 'average'],
    ['britain', 'regular', 1985, 'veteran'],
    ['britain', 'special', 1982, 'elite'],
    ['france', 'rapid-action', 1991, 'veteran'],
    ['germany', 'second-line', 1991, 'green'],
  ])('%s %s troops of %i are %s', (army, category, year, quality) => {
    expect(qualityIn(army, category, year)).toBe(quality);
  });

  /** Carriers count, and of several choices the first is taken. */
  function standsIn(id: string): number {
    const { stands, parts } = row(tables.formations, id);
    const own = (stands ?? []).map(([first]) => first!.count * (first!.carrier ? 2 : 1));
    const below = (parts ?? []).map(([first]) => first!.count * standsIn(first!.id));
    return [...own, ...below].reduce((sum, count) => sum + count, 0);
  }

  it.each([
    ['us-tank-battalion', 2 + 4 * 3],
    ['us-mechanized-battalion', 2 + 3 + 4 * (3 + 3)],
    ['soviet-tank-regiment', 4 + 3 * 6 + (3 + 3)],
    ['soviet-btr-battalion', 9 + 9 + 2 + 2],
    ['britain-mechanized-battalion', 2 + 2 + 4 + 3 * (3 + 3)],
    ['france-light-armored-regiment', 3 * (3 + 1) + 3],
    ['germany-mixed-panzer-battalion', 2 * 3 + (4 + 4)],
  ])('%s has %i stands', (id, count) => expect(standsIn(id)).toBe(count));

  it('has the combat formations of each list', () => {
    const counts = tables.armies.map(({ id }) => [
      id,
      tables.formations.filter(({ army, kind }) => army === id && kind === 'formation').length,
    ]);
    expect(Object.fromEntries(counts)).toEqual({
      us: 5,
      soviet: 3,
      britain: 7,
      france: 4,
      germany: 6,
    });
  });

  it('has no formation inside itself, no unused entry, and no entry that hides a unit', () => {
    for (const { id } of tables.formations) expect(standsIn(id)).toBeLessThan(200);
    const named = tables.formations
      .flatMap(({ stands }) => stands?.flat() ?? [])
      .flatMap(({ id, carrier }) => [id, carrier]);
    expect(ids(tables.entries).filter((id) => !named.includes(id))).toEqual([]);
    expect(ids(tables.entries).filter((id) => ids(tables.units).includes(id))).toEqual([]);
  });
});

describe('the row for a year', () => {
  const pick = (unit: string, year?: number) =>
    chartRowOf(tables, row(tables.units, unit), year)?.row;

  it.each([
    ['m1a1', 1989, 'm1a1-1985'],
    ['m1a1', 1990, 'm1a1-1990'],
    ['m1a1', 2000, 'm1a1-1996'],
    ['m1a1', undefined, 'm1a1-2001'],
    ['m1a1', 1970, 'm1a1-1985'],
    ['m1a1', 2030, 'm1a1-2001'],
    ['soviet-category-1-infantry', 1994, 'soviet-category-1-infantry-1985'],
    ['soviet-category-1-infantry', 1995, 'soviet-category-1-infantry-1995'],
    ['spg-9-team', 2050, 'spg-9-team-1976'],
    ['truck', 1950, 'truck'],
  ])('%s in %s is %s', (unit, year, id) => expect(pick(unit, year)?.id).toBe(id));

  it('says how far off the nearest row is', () => {
    expect(yearsOff(pick('m1a2', 1991)!, 1991)).toBe(5);
    expect(yearsOff(pick('m1a2', 1996)!, 1996)).toBe(0);
  });

  it("picks a rocket launcher's row by its ammunition", () => {
    const launcher = row(tables.units, 'soviet-heavy-mrl');
    expect(chartRowOf(tables, launcher, 1991)?.row.id).toBe('soviet-heavy-mrl-he');
    expect(chartRowOf(tables, launcher, 1991, 'smoke')?.row.id).toBe('soviet-heavy-mrl-smoke');
  });
});
