import { setupOf } from '../engine/setup/rules-data.ts';
import type { PackStore } from '../library/pack-store.ts';
import { packsAround } from '../games/library.ts';
import type { Scenario } from '../schema/scenario.ts';
import { msg } from '../text/messages.ts';
import { downloadFile } from '../ui/download.ts';
import type { OpenDocument } from './open-document.ts';
import { keyOf } from './model/autosave.ts';
import { fullText, type Work } from './model/markdown.ts';
import { homeOf, idFor, packToSave, type InstalledPacks } from './model/saving.ts';

export async function installedIn(packStore: PackStore): Promise<InstalledPacks> {
  const [library, imported] = await Promise.all([packStore.library(), packStore.imported()]);
  return { library, imported };
}

export const causeOf = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);

function renamed(work: Work, from: string, to: string): Work {
  if (work.scenario.id !== from || from === to) return work;
  return {
    ...work,
    scenario: { ...work.scenario, id: to },
    typed: work.typed === 'unread' ? work.typed : undefined,
  };
}

/** The scenario as the compiler reads it, unless it has errors. */
async function checkedScenario(doc: OpenDocument): Promise<Scenario | undefined> {
  doc.installed = await installedIn(doc.context.packStore);
  const { scenario } = doc.check();
  const count = doc.errors.length;
  const { fixed } = doc.context.host;
  const sides = ['grid', 'columns', 'rows'] as const;
  if (count > 0 || !scenario) doc.tell(msg('editor.mend-first', { count }));
  else if (fixed && sides.some((side) => fixed[side] !== scenario.map[side])) {
    doc.tell(
      msg('editor.scene.other-shape', {
        grid: fixed.grid,
        columns: fixed.columns,
        rows: fixed.rows,
      }),
    );
  } else return scenario;
  return undefined;
}

export async function save(doc: OpenDocument): Promise<void> {
  const { packStore, host, autosave } = doc.context;
  const compiled = await checkedScenario(doc);
  if (!compiled) return;
  const { work, installed, packs, history } = doc;
  const id = idFor(compiled, installed, doc.own);
  const scenario = { ...compiled, id };
  await packStore.install([
    packToSave(scenario, fullText(renamed(work, compiled.id, id), packs), installed),
  ]);
  // Edits made while it was being written stay unsaved.
  const untouched = doc.work === work;
  history.rewrite((each) => renamed(each, compiled.id, id));
  doc.own = id;
  await host.saved?.(scenario);
  autosave.drop(doc.key);
  doc.key = keyOf(scenario);
  doc.clean = untouched ? doc.work : work;
  doc.installed = await installedIn(packStore);
  doc.settle();
  doc.tell(msg('editor.saved', { title: scenario.title }));
}

/** Plays it as it stands, saved or not. */
export async function play(doc: OpenDocument): Promise<void> {
  const { packStore, host } = doc.context;
  const scenario = await checkedScenario(doc);
  if (!scenario) return;
  const { forces, reserves = [], pools = [], musters = [] } = scenario;
  if (forces.length + reserves.length + pools.length + musters.length === 0) {
    doc.tell(msg('editor.no-forces'));
    return;
  }
  const { installed, own } = doc;
  const packs = packsAround(installed.library, homeOf(installed, own)?.pack);
  await packStore.play(setupOf({ ...scenario, id: idFor(scenario, installed, own) }, packs));
  host.played?.();
}

/** With errors too, so that they can be mended elsewhere. */
export function download(doc: OpenDocument): void {
  doc.check();
  const { work, scenario, installed, own, packs } = doc;
  const id = idFor(scenario, installed, own);
  downloadFile(`${id}.md`, 'text/markdown', fullText(renamed(work, scenario.id, id), packs));
}
