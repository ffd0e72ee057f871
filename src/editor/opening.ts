import { resolveRules } from '../engine/setup/rules-data.ts';
import { packWith } from '../games/library.ts';
import { DEFAULT_GAME } from '../games/registry.ts';
import type { GridShape } from '../hex/grid.ts';
import type { RulesetId, Scenario } from '../schema/scenario.ts';
import { msg } from '../text/text.ts';
import type { FixedMap } from './host.ts';
import { keyOf, type Unsaved } from './model/autosave.ts';
import { fingerprint, patched } from './model/basics.ts';
import { blankScenario } from './model/blank.ts';
import { read, withSrc, type Work } from './model/markdown.ts';
import { reframe } from './model/reframe.ts';
import { homeOf, packsFor } from './model/saving.ts';
import { OpenDocument, type EditorContext } from './open-document.ts';

/** What the editor opens with. With neither, it offers a new scenario, and any unsaved work. */
export interface Start {
  scenario?: Scenario;
  source?: string;
}

export const USUAL_MAP: GridShape = { grid: 'odd-r', columns: 16, rows: 12 };

function blank(context: EditorContext, ruleset: RulesetId, shape: GridShape): Scenario {
  const { fixed } = context.host;
  const title = fixed?.title ?? context.packStore.textFor()(msg('editor.untitled'));
  const rules = resolveRules(packsFor(context.installed), ruleset);
  return patched(blankScenario(rules, fixed ?? shape, title), { image: fixed?.image });
}

export function openBlank(
  context: EditorContext,
  ruleset: RulesetId,
  shape: GridShape,
): OpenDocument {
  const scenario = blank(context, ruleset, shape);
  return new OpenDocument(context, { scenario }, `new-${Date.now()}`);
}

export function openUnsaved(
  context: EditorContext,
  key: string,
  { work, own }: Unsaved,
): OpenDocument {
  const doc = new OpenDocument(context, work, key, own);
  doc.clean = { ...work };
  return doc;
}

/** Fits the scenario to the host's map, which may have changed since it was drawn. */
function keepTo(doc: OpenDocument, { grid, columns, rows, image }: FixedMap): void {
  const fitted = reframe(doc.scenario, { grid, columns, rows }, doc.palette.isRoad);
  const scenario = patched(fitted, { image });
  if (fingerprint(scenario) !== fingerprint(doc.scenario))
    doc.history.now = { ...doc.work, scenario };
}

/** Drops the picture's file name, so that it is embedded: the editor cannot reach the file. */
const selfContained = (scenario: Scenario): Scenario =>
  withSrc(scenario, scenario.image?.src.replace(/^(data:[^;,]*);name=[^;,]*/, '$1'));

/** Opens a scenario or its Markdown. Only an imported one is saved over; others are copied. */
export function openGiven(context: EditorContext, { scenario, source }: Start): OpenDocument {
  const { installed, packStore } = context;
  let work: Work;
  let own: string | undefined;
  if (scenario) {
    const { id, title } = scenario;
    const listed = packWith(installed.library, id)?.scenarios.find((each) => each.id === id);
    const isListed = fingerprint(listed) === fingerprint(scenario);
    own = isListed && homeOf(installed, id) ? id : undefined;
    const isCopy = own === undefined && listed?.title === title;
    const shown = isCopy ? packStore.textFor()(msg('editor.copy', { title })) : title;
    work = { scenario: { ...selfContained(scenario), title: shown }, source };
  } else {
    const partly = read(source ?? '', packsFor(installed)).scenario;
    const start = partly ?? blank(context, DEFAULT_GAME, USUAL_MAP);
    work = { scenario: start, source, typed: 'unread' };
  }
  const doc = new OpenDocument(context, work, keyOf(scenario ?? source), own);
  if (doc.locked) doc.check();
  if (context.host.fixed) keepTo(doc, context.host.fixed);
  const unsaved = context.autosave.get(doc.key);
  if (unsaved) {
    doc.history.push(unsaved.work);
    doc.notice = msg('editor.restored');
  }
  return doc;
}
