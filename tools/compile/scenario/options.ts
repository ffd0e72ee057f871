import { Type } from '@sinclair/typebox';
import { Id, OneOf, type RuleOption } from '../../../src/schema/rows.ts';
import { say, type Report } from '../problems.ts';
import type { Cell, Setting } from '../read/document.ts';
import type { Scope } from '../scope.ts';
import { columnsOf, type Column } from '../tables/columns.ts';
import { readCell, reportFaults } from '../tables/rows.ts';

const [NAME] = columnsOf(Type.Object({ options: Id }), { options: { refers: ['options'] } });
const YES_OR_NO = new Map(Object.entries({ true: 'yes', on: 'yes', false: 'no', off: 'no' }));

/** The front matter's `options`: the reading chosen for each rule option named. */
export function readOptions(
  setting: Setting | undefined,
  known: readonly RuleOption[],
  scope: Scope,
  report: Report,
): Record<string, string> {
  function read(cell: Cell, column?: Column): string | undefined {
    if (!column) return undefined;
    const { value, faults = [] } = readCell(cell, column, scope);
    reportFaults(cell, column, faults, report);
    return typeof value === 'string' ? value : undefined;
  }
  const chosen = new Map<string, string>();
  const isRepeat = report.repeatFinder();
  const written = setting?.children ?? (setting?.value.text ? [{ value: setting.value }] : []);
  // A list of pairs is as good as a map.
  const entries = written.flatMap((entry) => (entry.key ? [entry] : (entry.children ?? [entry])));
  for (const { key, value, children } of entries) {
    if (!key || children) {
      report.add(value, 'bad-setting', { name: 'options', wanted: say('wanted.options') });
      continue;
    }
    const id = read(key, NAME);
    const option = known.find((row) => row.id === id);
    if (!option) continue;
    isRepeat(option.id, key);
    const readings = [option.default, option.other];
    const [column] = columnsOf(Type.Object({ reading: OneOf(readings) }));
    const meant = YES_OR_NO.get(value.text.toLowerCase());
    const text = meant && readings.includes(meant) ? meant : value.text;
    const reading = read({ ...value, text }, column && { ...column, label: option.id });
    if (reading) chosen.set(option.id, reading);
  }
  return Object.fromEntries([...chosen].sort(([a], [b]) => (a < b ? -1 : 1)));
}
