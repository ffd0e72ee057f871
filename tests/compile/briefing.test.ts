import { describe, expect, it } from 'vitest';
import { briefingText, readBriefing } from '../../src/editor/model/briefing.ts';
import { changeSide, removeSide } from '../../src/editor/model/sides.ts';
import { referencesOf } from '../../tools/compile/emit/reference.ts';
import { sheetOf } from '../../tools/compile/emit/sheet.ts';
import { writeScenario } from '../../tools/compile/write/scenario.ts';
import { builtIn, packOf, problemsIn, SCENARIO } from './support.ts';

const sourceWith = (text: string) => SCENARIO.replace('## Map', `${text}\n\n## Map`);
const scenarioOf = (source: string) => packOf({ 'ford.md': source }).scenarios[0]!;
const readersIn = (text: string) =>
  scenarioOf(sourceWith(text)).briefing.map(({ text, side = 'all' }) => `${side}: ${text}`);

const ORDERS = `## Attackers {only: us}

Go left.

### Support

- A tank.

## Weather

Rain.

### Defenders {Only: Germany}

Lie low.

### Dusk

It comes early.`;

describe('a section for one side', () => {
  it('runs to the next heading of its own level or a higher one', () => {
    expect(readersIn(ORDERS)).toEqual([
      'all: Cross before dark.',
      'us: Attackers',
      'us: Go left.',
      'us: Support',
      'us: A tank.',
      'all: Weather',
      'all: Rain.',
      'germany: Defenders',
      'germany: Lie low.',
      'all: Dusk',
      'all: It comes early.',
    ]);
  });

  it.each(['us', 'Germany (only)', 'For us only', 'Orders {us}', '{only: us} orders'])(
    'is not made by the heading “%s”',
    (heading) => {
      expect(readersIn(`## ${heading}\nGo.`).slice(1)).toEqual([`all: ${heading}`, 'all: Go.']);
    },
  );

  it.each(['{only:us}', '{ ONLY : US }', '{  only:  us  }', '{\u00a0only\u00a0:\tus} ##'])(
    'is made by the mark “%s”',
    (mark) => {
      expect(readersIn(`## Orders ${mark}\nGo.`).slice(1)).toEqual(['us: Orders', 'us: Go.']);
    },
  );

  it('may name its side by an ally or by its name', () => {
    const sides = '## Sides\n| Name | Side |\n|-|-|\n| Allies | us, britain |';
    const text = `## {only: britain}\nOne.\n## {only: Allies}\nTwo.\n${sides}`;
    expect(readersIn(text).slice(1)).toEqual(['us: One.', 'us: Two.']);
  });

  it.each(['soviet', 'germny', ''])('is one error, at its mark, when it is for “%s”', (side) => {
    const source = sourceWith(`## Orders {only: ${side}}\n\nOne.\n\nTwo.`);
    expect(problemsIn({ 'ford.md': source })).toMatchObject([
      { code: 'unknown-side', severity: 'error', line: 14, underlined: `{only: ${side}}` },
    ]);
  });

  it('is left out of the printable sheet', () => {
    const pack = packOf({ 'ford.md': sourceWith(ORDERS) });
    const sheet = referencesOf([pack], builtIn).map(sheetOf).join('');
    expect(sheet).toContain('Rain.');
    expect(sheet).not.toMatch(/Attackers|Go left|A tank|Lie low/);
  });
});

describe('editing a briefing', () => {
  const source = sourceWith(ORDERS);
  const scenario = scenarioOf(source);

  it('reads the marks as the compiler does, and keeps them', () => {
    expect(readBriefing(ORDERS.replace('Germany', 'germany'))).toEqual(scenario.briefing.slice(1));
    expect(readBriefing(briefingText(scenario.briefing))).toEqual(scenario.briefing);
  });

  it('rewrites only the passage that changed', () => {
    const briefing = readBriefing(briefingText(scenario.briefing).replace('left', 'right'));
    const written = writeScenario({ ...scenario, briefing }, source, builtIn);
    expect(written).toBe(source.replace('Go left', 'Go right'));
  });

  it('gives a section to another side', () => {
    const briefing = readBriefing(briefingText(scenario.briefing).replaceAll(': us', ': germany'));
    const written = writeScenario({ ...scenario, briefing }, source, builtIn);
    expect(scenarioOf(written).briefing[2]).toMatchObject({ text: 'Go left.', side: 'germany' });
  });

  it('does not make a section public when its mark is left empty', () => {
    const briefing = readBriefing('## Orders {only: }\nGo.');
    const written = writeScenario({ ...scenario, briefing }, source, builtIn);
    expect(problemsIn({ 'ford.md': written })).toMatchObject([{ code: 'unknown-side' }]);
  });

  it('follows a side that is renamed, and outlives one that is removed', () => {
    const renamed = changeSide(scenario, 'us', { nations: ['britain', 'us'] });
    expect(renamed.briefing[2]).toMatchObject({ text: 'Go left.', side: 'britain' });
    expect(removeSide(scenario, 'us').briefing).toEqual(scenario.briefing);
  });
});
