import { resolveRules } from '../engine/setup/rules-data.ts';
import type { GridShape } from '../hex/grid.ts';
import { packWith } from '../games/library.ts';
import type { RulesetId, Scenario } from '../schema/scenario.ts';
import { msg } from '../text/messages.ts';
import { OpenDocument, type EditorContext } from './open-document.ts';
import type { FixedMap } from './host.ts';
import { fingerprint, patched } from './model/basics.ts';
import { blankScenario } from './model/blank.ts';
import { keyOf, type Unsaved } from './model/autosave.ts';
import { read, type Work } from './model/markdown.ts';
import { reframe } from './model/reframe.ts';
import { homeOf, packsFor, type InstalledPacks } from './model/saving.ts';
import { DEFAULT_GAME } from '../games/registry.ts';

/** What the editor opens with. With neither, it offers a new scenario, and any unsaved work. */
export interface Start {
  scenario?: Scenario;
  source?: string;
}

export const USUAL_MAP: GridShape = { grid: 'odd-r', columns: 16, rows: 12 };

function blank(
  context: EditorContext,
  installed: InstalledPacks,
  ruleset: RulesetId,
  shape: GridShape,
): Scenario {
  const { fixed } = context.host;
  const title = fixed?.title ?? context.packStore.textFor()(msg('editor.untitled'));
  const made = blankScenario(resolveRules(packsFor(installed), ruleset), fixed ?? shape, title);
  return patched(made, { image: fixed?.image });
}

export function openBlank(
  context: EditorContext,
  installed: InstalledPacks,
  ruleset: RulesetId,
  shape: GridShape,
): OpenDocument {
  return new OpenDocument(
    context,
    installed,
    { scenario: blank(context, installed, ruleset, shape) },
    `new-${Date.now()}`,
  );
}

export function openUnsaved(
  context: EditorContext,
  installed: InstalledPacks,
  key: string,
  { work, own }: Unsaved,
): OpenDocument {
  const doc = new OpenDocument(context, installed, work, key, own);
  doc.clean = { ...work };
  return doc;
}

/** The host's map may have changed since the scenario was drawn on it. */
function keepTo(doc: OpenDocument, { grid, columns, rows, image }: FixedMap): void {
  const fitted = reframe(doc.scenario, { grid, columns, rows }, doc.palette.isRoad);
  const scenario = patched(fitted, { image });
  if (fingerprint(scenario) !== fingerprint(doc.scenario))
    doc.history.now = { ...doc.work, scenario };
}

/** A picture from a pack's file is written out in full, since that file is not to hand. */
function selfContained(scenario: Scenario): Scenario {
  const { image } = scenario;
  const src = image?.src.replace(/^(data:[^;,]*);name=[^;,]*/, '$1');
  return image && src ? { ...scenario, image: { ...image, src } } : scenario;
}

/** Only the library's own scenario, as it stands there, may be saved over. Anything else makes a new one. */
export function openGiven(
  context: EditorContext,
  installed: InstalledPacks,
  { scenario, source }: Start,
): OpenDocument {
  const t = context.packStore.textFor();
  let work: Work;
  let own: string | undefined;
  if (scenario) {
    const { id, title } = scenario;
    const listed = packWith(installed.library, id)?.scenarios.find((each) => each.id === id);
    const isListed = fingerprint(listed) === fingerprint(scenario);
    own = isListed && homeOf(installed, id) ? id : undefined;
    const isCopy = own === undefined && listed?.title === title;
    work = {
      scenario: {
        ...selfContained(scenario),
        title: isCopy ? t(msg('editor.copy', { title })) : title,
      },
      source,
    };
  } else {
    const partly = read(source ?? '', packsFor(installed)).scenario;
    work = {
      scenario: partly ?? blank(context, installed, DEFAULT_GAME, USUAL_MAP),
      source,
      typed: 'unread',
    };
  }
  const doc = new OpenDocument(context, installed, work, keyOf(scenario ?? source), own);
  if (doc.locked) doc.check();
  if (context.host.fixed) keepTo(doc, context.host.fixed);
  const unsaved = context.autosave.get(doc.key);
  if (unsaved) {
    doc.history.push(unsaved.work);
    doc.notice = msg('editor.restored');
  }
  return doc;
}
