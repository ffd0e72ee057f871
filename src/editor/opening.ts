import { resolveRules } from '../engine/setup/rules-data.ts';
import type { GridShape } from '../hex/grid.ts';
import { packWith } from '../games/library.ts';
import type { RulesetId, Scenario } from '../schema/scenario.ts';
import { msg } from '../text/messages.ts';
import { OpenDocument, type Surroundings } from './open-document.ts';
import type { FixedMap } from './host.ts';
import { fingerprint, patched } from './model/basics.ts';
import { blankScenario } from './model/blank.ts';
import { keyOf, type Unsaved } from './model/autosave.ts';
import { read, type Work } from './model/markdown.ts';
import { reframe } from './model/reframe.ts';
import { homeOf, packsFor, type Stock } from './model/saving.ts';

/** What the editor opens with. With neither, it offers a new scenario, and any unsaved work. */
export interface Start {
  scenario?: Scenario;
  source?: string;
}

export const USUAL_MAP: GridShape = { grid: 'odd-r', columns: 16, rows: 12 };

function blank(around: Surroundings, stock: Stock, ruleset: RulesetId, shape: GridShape): Scenario {
  const { fixed } = around.host;
  const title = fixed?.title ?? around.packStore.textFor()(msg('editor.untitled'));
  const made = blankScenario(resolveRules(packsFor(stock), ruleset), fixed ?? shape, title);
  return patched(made, { image: fixed?.image });
}

export function openBlank(
  around: Surroundings,
  stock: Stock,
  ruleset: RulesetId,
  shape: GridShape,
): OpenDocument {
  return new OpenDocument(
    around,
    stock,
    { scenario: blank(around, stock, ruleset, shape) },
    `new-${Date.now()}`,
  );
}

export function openUnsaved(
  around: Surroundings,
  stock: Stock,
  key: string,
  { work, own }: Unsaved,
): OpenDocument {
  const desk = new OpenDocument(around, stock, work, key, own);
  desk.clean = { ...work };
  return desk;
}

/** The host's map may have changed since the scenario was drawn on it. */
function keepTo(desk: OpenDocument, { grid, columns, rows, image }: FixedMap): void {
  const fitted = reframe(desk.scenario, { grid, columns, rows }, desk.palette.isRoad);
  const scenario = patched(fitted, { image });
  if (fingerprint(scenario) !== fingerprint(desk.scenario))
    desk.history.now = { ...desk.work, scenario };
}

/** A picture from a pack's file is written out in full, since that file is not to hand. */
function selfContained(scenario: Scenario): Scenario {
  const { image } = scenario;
  const src = image?.src.replace(/^(data:[^;,]*);name=[^;,]*/, '$1');
  return image && src ? { ...scenario, image: { ...image, src } } : scenario;
}

/** Only the library's own scenario, as it stands there, may be saved over. Anything else makes a new one. */
export function openGiven(
  around: Surroundings,
  stock: Stock,
  { scenario, source }: Start,
): OpenDocument {
  const t = around.packStore.textFor();
  let work: Work;
  let own: string | undefined;
  if (scenario) {
    const { id, title } = scenario;
    const listed = packWith(stock.library, id)?.scenarios.find((each) => each.id === id);
    const isListed = fingerprint(listed) === fingerprint(scenario);
    own = isListed && homeOf(stock, id) ? id : undefined;
    const isCopy = own === undefined && listed?.title === title;
    work = {
      scenario: {
        ...selfContained(scenario),
        title: isCopy ? t(msg('editor.copy', { title })) : title,
      },
      source,
    };
  } else {
    const partly = read(source ?? '', packsFor(stock)).scenario;
    work = { scenario: partly ?? blank(around, stock, 'toi', USUAL_MAP), source, typed: 'unread' };
  }
  const desk = new OpenDocument(around, stock, work, keyOf(scenario ?? source), own);
  if (desk.locked) desk.check();
  if (around.host.fixed) keepTo(desk, around.host.fixed);
  const unsaved = around.drawer.get(desk.key);
  if (unsaved) {
    desk.history.push(unsaved.work);
    desk.notice = msg('editor.restored');
  }
  return desk;
}
