import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { Scenario } from '../../src/schema/scenario.ts';
import { builtInFolder } from '../../tools/cli/load.ts';
import { listSources } from '../../tools/cli/sources.ts';
import { writeScenario } from '../../tools/compile/write/scenario.ts';
import { anyScenario } from './arbitrary-scenario.ts';
import { builtIn, packOf, problemsIn, SCENARIO, type Files } from './support.ts';
import { RULESET_IDS } from '../../tools/compile/schemas.ts';

const read = (text: string, files: Files = {}) => packOf({ 'a.md': text, ...files }).scenarios[0]!;
const runs = (numRuns: number) => ({
  seed: 7,
  numRuns: numRuns * Number(process.env.SANDTABLE_GAMES ?? 1),
  endOnFailure: true,
});

describe.each(RULESET_IDS)('any scenario of %s', (ruleset) => {
  it('reads back as it was written, afresh or over another', () => {
    const property = fc.property(anyScenario(ruleset), (make) => {
      const [first, second] = [make(), make()];
      const text = writeScenario(first);
      expect(read(text), text).toEqual(first);
      expect(writeScenario(first, text, builtIn)).toBe(text);
      const over = writeScenario(second, `${text}\n<!-- mine -->\n`, builtIn);
      expect(read(over), `${text}\n\n${over}`).toEqual(second);
      expect(over, text).toContain('<!-- mine -->');
    });
    fc.assert(property, runs(10));
  }, 120_000);
});

describe('a built-in scenario', () => {
  const sources = listSources(builtInFolder())
    .flatMap(({ paths }) => paths.map((path) => readFileSync(path, 'utf8')))
    .filter((text) => /^kind: scenario/m.test(text));

  it.each(builtIn.flatMap(({ scenarios }) => scenarios))('$id is written as it was', (scenario) => {
    const source = sources.find((text) => text.includes(`\nid: ${scenario.id}\n`))!;
    expect(writeScenario(scenario, source, builtIn)).toBe(source);
  });
});

describe('a new file', () => {
  it('is as a person would write it', () => {
    expect(writeScenario(read(SCENARIO))).toBe(`---
kind: scenario
id: ford
title: The Ford
ruleset: toi
rounds: 3
options:
  cliff-descent: yes
---

Cross before dark.

## Map

\`\`\`hexmap
.  w  .  .1
 .  .  s  .
.  .  s  w2
\`\`\`

| Symbol | Terrain        |
| ------ | -------------- |
| w      | woods          |
| s      | stream-shallow |

## Features

| Feature      | Hexes       |
| ------------ | ----------- |
| road         | A2 B2 C2 D2 |
| entrenchment | D1          |

## Forces

| Id    | Side    | Unit                 | Hex | State                   |
| ----- | ------- | -------------------- | --- | ----------------------- |
| tank  | us      | sherman              | A2  | lightly-damaged         |
| guard | germany | machine-gun, regular | D1  | in-entrenchment, pinned |

## Victory

| Side    | Condition | Hexes |
| ------- | --------- | ----- |
| us      | hold      | D1    |
| germany | hold-out  |       |
`);
  });

  it('has long lists of hexes as blocks, and long paragraphs on several lines', () => {
    const map = { grid: 'odd-r' as const, columns: 200, rows: 30 };
    const big: Scenario = {
      ...read(`${SCENARIO}## Zones\n|Id|Hexes|\n|-|-|\n|all|B1:C2|`),
      briefing: [{ kind: 'item', text: '1. *word* '.repeat(4000).trim() }],
      map: { ...map, terrain: Array(6000).fill('clear'), levels: Array(6000).fill(0) },
    };
    expect(big.zones![0]!.hexes).toEqual(['B1', 'C1', 'B2', 'C2']);
    const wide = read(writeScenario(big).replace('B1 C1 B2 C2', 'A1:GR29 B30'));
    expect(wide.zones![0]!.hexes).toHaveLength(5801);
    expect(wide.briefing).toEqual(big.briefing);
    expect(writeScenario(wide)).toContain('| all | A1:GR29 B30 |');
  });

  it('may be half made, and then shows its mistakes', () => {
    const scenario = read(SCENARIO);
    scenario.features[0]!.hexes = ['A2', 'D2'];
    scenario.forces[0]!.pieces = [];
    scenario.victory[0]!.hexes = ['Z9'];
    const codes = (text: string) => problemsIn({ 'a.md': text }).map(({ code }) => code);
    const text = writeScenario(scenario, SCENARIO, builtIn);
    expect(codes(writeScenario(scenario))).toEqual(['broken-road', 'empty-cell', 'off-map']);
    expect(codes(text)).toEqual(['broken-road', 'empty-cell', 'off-map']);
    scenario.features.shift();
    expect(codes(writeScenario(scenario, text, builtIn))).toEqual(['empty-cell', 'off-map']);
  });
});

describe('an author’s file', () => {
  const SOURCE = `---
# Draft two
kind: scenario
id: ford
ruleset: toi
author: Me
rounds: 3 # or four
---
# The Ford

Cross **before** dark.

<!-- Too easy? -->

- One
- Two

## Victory
Who wins.

Side | Condition
--|--
Yanks | eliminate

## Forces

### Ours

|Unit|Id|Hex|Side|Remarks|
|-|-|-|-|-|
|sherman|tank|A1|US|the *old* one|

### Theirs

|Id|Side|Unit|Hex|
|-|-|-|-|
|guard|germany|regular,regular|C1|

## Sides
|Name|Side|
|-|-|
|Yanks|us|

## Map
~~~hexmap
. T t
~~~
|Symbol|Terrain|
|-|-|
|T|woods|

## Notes

See [the book](book.html).
`;
  const compiled = (text: string) =>
    read(text.replace('author: Me', '').replace('Remarks', 'Name'));

  function edited(change: (scenario: Scenario) => void, source = SOURCE): string {
    const scenario = compiled(source);
    delete scenario.forces[0]!.name;
    change(scenario);
    return writeScenario(scenario, source, builtIn);
  }

  it('is unchanged by saving, whatever its line ends', () => {
    for (const source of [SOURCE, `\ufeff${SOURCE.replaceAll('\n', '\r\n').trimEnd()}`]) {
      expect(edited(() => {}, source)).toBe(source);
    }
  });

  it('keeps its comments and other settings when one changes', () => {
    const text = edited((scenario) => Object.assign(scenario, { rounds: 5, year: 1944 }));
    expect(text).toBe(SOURCE.replace('3 # or four', '5 # or four\nyear: 1944'));
  });

  it('keeps its own columns and its other tables when a unit moves', () => {
    const table = `| Unit    | Id   | Hex | Side | Remarks       |
| ------- | ---- | --- | ---- | ------------- |
| sherman | tank | B1  | us   | the *old* one |`;
    const text = edited(({ forces }) => (forces[0]!.hex = 'B1'));
    expect(text).toBe(SOURCE.replace(/\|Unit\|Id.*one\|/s, table));
  });

  it('keeps its symbols when the map changes', () => {
    const text = edited(({ map }) => (map.terrain[0] = 'rough'));
    expect(text).toContain('~~~hexmap\nr  T  t\n~~~\n| Symbol | Terrain |');
    expect(text).toContain('| T      | woods   |\n| r      | rough   |\n');
  });

  it('keeps the passages that the new briefing still has', () => {
    const text = edited(({ briefing }) => (briefing[2]!.text = 'Three'));
    expect(text).toBe(SOURCE.replace('- Two', '- Three'));
  });

  it('keeps its comments when the whole briefing goes', () => {
    const text = edited((scenario) => (scenario.briefing = [{ kind: 'paragraph', text: 'Go.' }]));
    expect(text).toContain('# The Ford\n\nGo.\n\n<!-- Too easy? -->\n\n## Victory\nWho wins.');
    expect(text).toMatch(/\|T\|woods\|\n$/);
  });

  it('has a table written again when its words come to mean something else', () => {
    const text = edited(({ sides }) => (sides[0]!.name = 'Allies'));
    expect(compiled(text).victory).toEqual([{ side: 'us', condition: 'eliminate', hexes: [] }]);
    expect(text).toContain('<!-- Too easy? -->');
  });

  it('keeps the name of its picture until another is chosen', () => {
    const source = SCENARIO.replace('rounds', 'image: art/my map.png\nrounds');
    const scenario = read(source, { 'art/my map.png': 'abc' });
    expect(writeScenario(scenario, source)).toBe(source);
    scenario.image!.x = 5;
    expect(writeScenario(scenario, source)).toContain('image:\n  src: art/my map.png\n  x: 5\n');
    scenario.image!.src = 'data:image/png;base64,AAAA';
    expect(read(writeScenario(scenario, source)).image).toEqual(scenario.image);
  });
});
