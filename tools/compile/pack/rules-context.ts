import type { PackRules } from '../../../src/schema/pack.ts';
import type { Report } from '../problems.ts';
import type { Ruleset } from '../ruleset.ts';
import type { Scope } from '../scope.ts';
import type { PackDraft } from './draft.ts';

/** What the readers of one pack's tables for one game share. */
export interface RulesContext {
  draft: PackDraft;
  /** The packs that it sees, each after its dependencies. */
  behind: PackDraft[];
  ruleset: Ruleset;
  scope: Scope;
  report: Report;

  /** The output so far. */
  rules: PackRules;
}
