import { describe, expect, it } from 'vitest';
import { provenanceOf } from '../../src/engine/setup/rules-data.ts';
import type { Row } from '../../src/schema/rows.ts';
import { fft2 } from '../../tools/compile/games/fft2/ruleset.ts';
import { row, tablesWith } from './support.ts';

const tables = tablesWith();
const show = { word: (word: string) => word, row: (_: unknown, id: string) => id };
type Chart = 'vehicles' | 'infantry' | 'artillery';

/** The rows of the book's own chart, without the stands added to it. */
function charted(chart: Chart): (Row & { unit?: string })[] {
  return tables[chart].filter(({ source }) => /^Rulebook, \w+ Data/.test(source));
}

/**
 * Each string is one column of the book, read downwards. Empty cells are left out, as the book's
 * text leaves out most of its dashes. Letter case and inch marks do not count.
 */
function columns(chart: Chart, name: string, ids: RegExp, expected: Record<string, string>) {
  it(`has the book's columns for ${name}`, () => {
    const rows = charted(chart).filter(({ id }) => ids.test(id));
    const bare = (text: string) => text.toLowerCase().replaceAll('”', '');
    for (const [field, run] of Object.entries(expected)) {
      const { notation } = fft2.tables?.[chart]?.columns?.[field] ?? fft2.columns?.[field] ?? {};
      const cells = rows
        .map((each): unknown => Reflect.get(each, field))
        .filter((value) => value !== undefined)
        .map((value) => notation?.write(value, show) ?? String(value));
      expect(bare(cells.join(' ')), field).toBe(bare(run));
    }
  });
}

const times = (count: number, text: string) => Array<string>(count).fill(text).join(' ');

it('has every row of the three charts, as printed', () => {
  const rows = (['vehicles', 'artillery', 'infantry'] as const).map(charted);
  expect(rows.map(({ length }) => length)).toEqual([44, 32, 21]);
  expect(rows.flat().filter(({ status }) => status !== 'printed')).toEqual([]);
});

describe('the vehicle chart', () => {
  columns('vehicles', 'France', /^(leclerc|amx|vab)/, {
    period: '96-00 01-10 70-10 76-10 76-85 86-00 73-10',
    move: '12t 12t 6wa 6wa 5wa 5wa 6a',
    armor: '10c/2c 10c/2c 0 0 0 0 0',
    gunPenetration: '15 16 6/8h 0 0',
    gunRof: '{2} {2} 3 5 1 1 5',
    gunRange: '26 26 18 10 6 6 10',
    gunAntiInfantry: '5+ 5+ 6+ 4+ 6+ 6+ 4+',
    missilePenetration: '16h2 18h2T',
    missileRange: '1-42 1-42',
  });
  columns('vehicles', 'Germany', /^(leopard|marder)/, {
    period: '96-10 00-10',
    move: '12 8t',
    armor: '10C/2C 1L',
    gunPenetration: '14 0',
    gunRof: '{3} 5',
    gunRange: '24 8',
    equipment: 'ss,t,n,c n,i',
  });
  columns('vehicles', 'Russia', /^(t-80u|bmp|brdm)/, {
    period: '90-95 96-00 01-10 90-95 96-00 01-10 91-10 95-10?',
    move: '10t 10t 10t 10t 10t 10t 12a 6wa',
    armor: '10c 10c 10c 10c 10c 10c 1 0',
    gunPenetration: '12 12 13 12 12 13 6/8h',
    gunRof: '2 2 2 2 2 2 1 1',
    gunRange: '16 16 16 16 16 16 12 6',
    secondGunPenetration: '1',
    secondGunRof: '5',
    secondGunRange: '10',
    secondGunAntiInfantry: '4+',
    missilePenetration: '14h2T 14h2T 14h2T 10h2 16h2T',
    missileRange: '1-50 1-50 1-50 1-50 1-40',
    equipment: `${times(6, 's,t,n')} s,n,i i`,
    pointDefense: '+1 +1 +1 +1',
  });
  columns('vehicles', 'Britain', /^(challenger|warrior|fv)/, {
    period: '96-00 01-10 86-95 96-00 70-90 91-10',
    move: '9t 9t 10t 10t 5ta 5ta',
    armor: '12c/2c 12c/2c 2L 2L 0 0',
    gunPenetration: '15 16 2 2',
    gunRof: '3 3 5 5 1 1',
    gunRange: '24 24 12 12 6 6',
    missilePenetration: '14h2 18h2 14h2 18h2T',
    missileRange: '1-20 1-20 1-40 1-40',
    missileAmmo: '• • • •',
  });
  columns('vehicles', 'the United States', /^m\d/, {
    period:
      '85-89 90-95 96-00 01-10 96-00 01-10 83-89 90-95 96-10 90-95 96-10 00-10 ' +
      '85-89 90-95 96-10 90-95 96-10 00-10 85-89 90-95 96-10',
    move: `12t ${times(5, '10t')} ${times(6, '10ta')} ${times(5, '12ta')} 10ta 7ta 7ta 7ta`,
    armor: `9c/2 ${times(5, '12c/2c')} ${times(2, '1 1 1 2L/1L 2L/1L 2L/1L')} 0 0 0`,
    gunPenetration: `12 15 17 18 17 18 ${times(12, '1')}`,
    gunRof: '3 3 3 3 3 3 5 5 5 5 5 {5} 5 5 5 5 5 {5} 1 1 1',
    gunRange: '24 24 24 24 24 24 14 16 16 16 16 16 14 16 16 16 16 16 6 6 6',
    gunAntiInfantry: `${times(6, '5+')} ${times(12, '4+')} 5+ 5+ 5+`,
    missilePenetration: `${times(2, '16h2 18h2t 8h2† 18h2t 8h2† 8h2†')} 16h2 18h2t 8h2†`,
    missileRange: `${times(7, '1-38')} 1-36 ${times(7, '1-38')}`,
    equipment:
      'ss,t,n ss,t,n ss,t,n ss,t,n,c ss,t,n,c,v ss,t,n,c,v ' +
      `${times(2, 's,t s,t s,t s,t s,t s,t,n,c,v')} t,n t,n t,n`,
    carry: '1 1 1 1 1 1',
  });
});

describe('the infantry chart', () => {
  columns('infantry', 'the United States', /^us/, {
    period: '70-84 85-89 90-00 70-84 85-00',
    smallArmsRof: '2 2 2 (2) (2)',
    smallArmsRange: '4 4 4 8 8',
    lawPenetration: '6h 7h 7h 6h 7h',
    lawRange: '2 3 3 2 2',
    mawPenetration: '10h2 10h2 14h2',
    mawRof: '(1) (1) (1)',
    mawRange: '1-10 1-10 1-10',
    mawAmmo: '** ** **',
  });
  columns('infantry', 'Russia', /^(soviet|at-|spg)/, {
    period: '70-84 85-10 85-10 95-10 90+ 76+ 91+ 90+',
    size: '1 1 1 1 ½ ½ ½ 1',
    smallArmsHitOn: '3+ 3+ 3+ 3+ 4+ 4+ 4+ 3+',
    smallArmsRof: '2 2 2 2 1 2 1 2',
    lawRange: '2 2 2 2 4 2 4 2',
    mawPenetration: '7h 7h 9h2 18h2 16h2 8h 10h2T 18h2T',
    mawRof: '1 1 (1) (1) 1 1 1 1',
    mawRange: '3 4 1-10 1-15 5-30 10 1-25 1-15',
  });
  columns('infantry', 'Britain, France and Germany', /^(british|french|german)/, {
    period: '70-84 85-00 90-00 90-00 91-00 90-00 81-84 85-10',
    move: times(8, '3'),
    smallArmsHitOn: '3+ 3+ 3+ 4+ 3+ 4+ 3+ 3+',
    lawPenetration: '6h 10h 6h 6h 6h 6h 6h 6h',
    lawRange: '2 3 2 2 2 2 2 3',
    mawPenetration: '7h 7h 18h2T 18h2T 16h2T 18h2T 7h 7h',
    mawRange: '4 4 1-20 1-20 0-6 1-20 4 4',
  });
});

describe('the artillery chart', () => {
  columns('artillery', 'guns and howitzers', /mm$|^icm/, {
    move: '6 t 5 t 5 t',
    armor: '0 s 1 s 0 s',
    range: '15(21)km 15(21)km 18(30)km 18(30)km 27(37)km 27(37)km',
    convergedFactors: '2L 2L 2 2 3 3 +1',
    dispersedFactors: '1L 1L 1 1 1 1 +1',
    dispersedTemplate: `${times(6, '2x1')} 2x2`,
    ammo: 'h,s,c h,s,c h,s,i,c,m,l h,s,i,c,m h,i,c,m,l h,c',
    directPenetration: '10h 10h 2 2 7 7',
    directRange: times(6, '8'),
  });
  columns('artillery', 'mortars', /mortar|vasilek/, {
    move: '6a t 6a 6a t t 6 t t',
    range: '30 30 45 45 45 75 90 90 30',
    convergedFactors: '2L 2L 1 1 1 2 3 3 5L',
    dispersedTemplate: '2x1 2x1 1x1 1x1 1x1 2x1 2x1 2x1 5x1',
    ammo: `${times(5, 'h,s,c')} h,c h,c h,c h,s`,
  });
  columns('artillery', 'rocket launchers', /mrl/, {
    move: `${times(12, 'na')} 5 5 6 6`,
    range: times(4, '20km 20km 30km 30km'),
    convergedFactors: times(4, '3 na 7 na'),
    convergedTemplate: times(4, '3x3 or 6x1½ 6x2 4x4 or 8x2 8x2'),
    dispersedFactors: times(4, '1 na 3 na'),
    dispersedTemplate: times(4, '6x6 or 12x3 12x2 8x8 or 16x4 16x2'),
    missions: times(16, '1'),
  });
});

it.each([
  ['vehicles', 'amx-10rc-1970', 'equipment'],
  ['vehicles', 'warrior-milan-1986', 'carry'],
  ['vehicles', 'm2a2-bradley-1990', 'missileAmmo'],
  ['vehicles', 'm901-itv-1990', 'saveBonus'],
  ['infantry', 'german-infantry-1985', 'size'],
] as const)(
  'in %s, marks as estimated only the cell of %s that is in doubt',
  (chart, id, field) => {
    const found = row<Row>(tables[chart], id);
    expect(provenanceOf(found, field).status).toBe('estimated');
    expect(provenanceOf(found, 'move').status).toBe('printed');
  },
);
