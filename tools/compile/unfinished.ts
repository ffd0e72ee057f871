import type { Pack } from '../../src/schema/pack.ts';
import { draftOf } from './pack/draft.ts';
import { readSource } from './pack/source.ts';
import { Report } from './problems.ts';
import { outline, type Parts } from './scenario/outline.ts';
import { compileScenarios } from './scenario/scenario.ts';
import { Scope } from './scope.ts';
import { validate } from './validate.ts';

/** Compiles one scenario that is being edited. Unlike `compile`, it gives it despite any errors. */
export function compileUnfinished(text: string, packs: readonly Pack[]) {
  const report = new Report();
  const file = { path: 'scenario.md', bytes: new TextEncoder().encode(text) };
  const draft = readSource({ name: 'scenario', files: [file] }, report);
  compileScenarios(draft, [...packs.map(draftOf), draft], report);
  if (!report.errors) validate(draft, report);
  const [document] = draft.scenarioFiles;
  const parts: Partial<Parts> = document ? outline(document, new Scope(), new Report()).parts : {};
  return { scenario: draft.pack.scenarios[0], parts, problems: report.list() };
}
