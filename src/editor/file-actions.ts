import { setupOf } from '../engine/setup/rules-data.ts';
import { packsAround } from '../games/library.ts';
import { installedIn } from '../library/pack-store.ts';
import type { Scenario } from '../schema/scenario.ts';
import { msg } from '../text/text.ts';
import { downloadFile } from '../ui/download.ts';
import { keyOf } from './model/autosave.ts';
import { fullText, type Work } from './model/markdown.ts';
import { homeOf, idFor, packToSave } from './model/saving.ts';
import type { OpenDocument } from './open-document.ts';

function renamed(work: Work, from: string, to: string): Work {
  if (work.scenario.id !== from || from === to) return work;
  return {
    ...work,
    scenario: { ...work.scenario, id: to },
    typed: work.typed === 'unread' ? work.typed : undefined,
  };
}

/** The compiled scenario. If it has errors, the user is told and nothing is returned. */
async function checkedScenario(doc: OpenDocument): Promise<Scenario | undefined> {
  doc.context.installed = await installedIn(doc.context.packStore);
  const { scenario } = doc.check();
  const count = doc.errors.length;
  const { fixed } = doc.context.host;
  const sides = ['grid', 'columns', 'rows'] as const;
  if (count > 0 || !scenario) doc.tell(msg('editor.mend-first', { count }));
  else if (fixed && sides.some((side) => fixed[side] !== scenario.map[side])) {
    const { grid, columns, rows } = fixed;
    doc.tell(msg('editor.scene.other-shape', { grid, columns, rows }));
  } else return scenario;
  return undefined;
}

export async function save(doc: OpenDocument): Promise<void> {
  const { packStore, host, autosave } = doc.context;
  const compiled = await checkedScenario(doc);
  if (!compiled) return;
  const { work, packs, history } = doc;
  const { installed } = doc.context;
  const id = idFor(compiled, installed, doc.own);
  const scenario = { ...compiled, id };
  const source = fullText(renamed(work, compiled.id, id), packs);
  await packStore.install([packToSave(scenario, source, installed)]);
  // Edits made while it was being written stay unsaved.
  const untouched = doc.work === work;
  history.rewrite((each) => renamed(each, compiled.id, id));
  doc.own = id;
  await host.saved?.(scenario);
  autosave.drop(doc.key);
  doc.key = keyOf(scenario);
  doc.clean = untouched ? doc.work : work;
  doc.context.installed = await installedIn(packStore);
  doc.settle();
  doc.tell(msg('editor.saved', { title: scenario.title }));
}

/** Starts a battle from the scenario as it is now, whether or not it has been saved. */
export async function play(doc: OpenDocument): Promise<void> {
  const { packStore, host } = doc.context;
  const scenario = await checkedScenario(doc);
  if (!scenario) return;
  const { forces, reserves = [], pools = [], musters = [] } = scenario;
  if (forces.length + reserves.length + pools.length + musters.length === 0) {
    doc.tell(msg('editor.no-forces'));
    return;
  }
  const { installed } = doc.context;
  const packs = packsAround(installed.library, homeOf(installed, doc.own)?.pack);
  await packStore.play(setupOf({ ...scenario, id: idFor(scenario, installed, doc.own) }, packs));
  host.played?.();
}

/** Downloads the Markdown even if it has errors, so that they can be fixed elsewhere. */
export function download(doc: OpenDocument): void {
  doc.check();
  const { work, scenario, context, own, packs } = doc;
  const id = idFor(scenario, context.installed, own);
  downloadFile(`${id}.md`, 'text/markdown', fullText(renamed(work, scenario.id, id), packs));
}
