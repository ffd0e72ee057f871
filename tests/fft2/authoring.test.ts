import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { provenanceOf } from '../../src/engine/setup/rules-data.ts';
import { chartRowOf } from '../../src/games/fft2/rules/forces/chart-row.ts';
import { compileFiles, row, table, tablesWith } from './support.ts';

const MANIFEST = '---\nkind: pack\nid: mine\nversion: 1.0.0\nruleset: fft2\n---\n\n';
const packOf = (text: string) => compileFiles({ 'pack.md': MANIFEST + text });
const change = (name: string, id: string, column: string, cell: string) =>
  packOf(table(`Changes to ${name}`, `Id | ${column}`, `${id} | ${cell}`));

describe("a user's pack", () => {
  it("adds a unit and changes a cell, as the manual's example does", () => {
    const manual = readFileSync(new URL('../../docs/fft2-data.md', import.meta.url), 'utf8');
    const [, example = ''] = /```markdown\n(.*?)```/s.exec(manual) ?? [];
    const { packs, problems } = compileFiles({ 'pack.md': example });
    expect(problems).toEqual([]);
    const tables = tablesWith({}, packs);
    expect(chartRowOf(tables, row(tables.units, 't-72b'), 1991)?.row).toMatchObject({
      armor: { front: { value: 10, chobham: true } },
      status: 'estimated',
    });
    expect(row(tables.entries, 'soviet-mbt').units).toContain('t-72b');
    const bradley = row(tables.vehicles, 'm2a2-bradley-1990');
    expect(bradley).toMatchObject({ missileAmmo: 'unlimited', gunRof: { shots: 5 } });
    expect(provenanceOf(bradley, 'missileAmmo').source).toBe('Rulebook, 4.4');
  });

  it("takes the book's headings from a spreadsheet", () => {
    const { packs, problems } = compileFiles({
      'pack.md': MANIFEST,
      'vehicles.csv':
        'ID;Unit;Period;Move;Armour;Msl Pen;Msl ROF;Msl Rng;Equip;Cap;Msl\r\n' +
        'late;M901 ITV;96–10;7TA;0;8h²†;1;1–38;T, N;-;•\r\n',
    });
    expect(problems).toEqual([]);
    const tables = tablesWith({}, packs);
    // Of two rows for the same years, the later pack's wins.
    expect(chartRowOf(tables, row(tables.units, 'm901-itv'), 2000)?.row).toMatchObject({
      id: 'late',
      missilePenetration: [{ value: 8, hClass: true, generation: 2, topAttack: true }],
      missileRange: { minimum: 1, inches: 38 },
    });
  });

  it('removes a weapon with "none"', () => {
    const { packs } = change('vehicles', 'bmp-3-1991', 'Missile penetration', 'none');
    expect(row(tablesWith({}, packs).vehicles, 'bmp-3-1991').missilePenetration).toBeNull();
  });

  it("closes terrain with chart F's P", () => {
    const { packs } = change('terrain', 'swamp', 'Wheeled cost', 'P');
    expect(row(tablesWith({}, packs).terrain, 'swamp').wheeledCost).toBeNull();
  });

  it('names stands by id or by display name', () => {
    const { packs } = change(
      'formations',
      'us-tank-company',
      'Stands',
      '4 M1A2; 1 US infantry w/Truck',
    );
    expect(row(tablesWith({}, packs).formations, 'us-tank-company').stands).toEqual([
      [{ count: 4, id: 'm1a2' }],
      [{ count: 1, id: 'us-infantry', carrier: 'truck' }],
    ]);
  });
});

describe('a bad cell', () => {
  it.each([
    ['Move', '12q', 'a move such as 12t'],
    ['Armor', '10x/2', 'armor such as'],
    ['Gun penetration', '15k', 'a penetration such as'],
    ['Gun penetration', '15h2', 'not a missile'],
    ['Missile penetration', '18h', 'generation (1, 2 or 3)'],
    ['Gun ROF', '{3', '{3} with a commander'],
    ['Gun ROF', '-1', 'Did you mean “(1)”?'],
    ['Gun anti-infantry', '7+', 'a roll from 1+ to 6+'],
    ['Missile range', '38-1', 'the minimum first'],
    ['Period', '95-90', 'the earlier year first'],
    ['Equipment', 'ss,q', 'equipment letters'],
  ])('%s of %s says what was found and wanted', (column, cell, wanted) => {
    const { problems } = change('vehicles', 'm1a1-1990', column, cell);
    expect(problems).toMatchObject([{ code: 'bad-value', underlined: cell }]);
    expect(problems[0]?.message).toContain(`${column}: found “${cell}”, wanted `);
    expect(problems[0]?.message).toContain(wanted);
  });

  it.each([
    ...['10-Jan', 'Jan-38', '10-gen', '1/10/2026', '01.10.2026', '2026-01-10', '46032'].map(
      (cell) => ['MAW range', cell],
    ),
    ['Period', 'Jan-10'],
    ['Size', '2-Jan'],
  ])('%s of %s is a spreadsheet’s date', (column, cell) => {
    const { problems } = change('infantry', 'us-infantry-1990', column!, cell!);
    expect(problems).toMatchObject([{ code: 'spreadsheet-damage', underlined: cell }]);
    expect(problems[0]?.message).toContain('turned into a date');
  });

  it("does not read chart F's dash as impassable", () => {
    const header = 'Id | Blocks sight | Tracked cost | Wheeled cost | Leg cost | Towed cost';
    const { problems } = packOf(table('Terrain', header, 'scrub | no | 1 | 2 | – | 2'));
    expect(problems).toMatchObject([{ code: 'bad-value', underlined: '–' }]);
  });

  it('underlines each faulty part of a roster', () => {
    const { problems } = change(
      'formations',
      'us-tank-company',
      'Stands',
      '3 m1a2; jeep; 1 observer w/truk',
    );
    expect(problems).toMatchObject([
      { code: 'bad-value', underlined: 'jeep' },
      { code: 'unknown-reference', underlined: 'truk' },
    ]);
    expect(problems[1]?.message).toContain('Did you mean “truck”?');
  });
});
