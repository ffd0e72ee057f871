import { setupOf } from '../engine/setup/rules-data.ts';
import type { PackStore } from '../library/pack-store.ts';
import { packsAround } from '../games/library.ts';
import type { Scenario } from '../schema/scenario.ts';
import { msg } from '../text/messages.ts';
import { downloadFile } from '../ui/download.ts';
import type { OpenDocument } from './open-document.ts';
import { keyOf } from './model/autosave.ts';
import { fullText, type Work } from './model/markdown.ts';
import { homeOf, idFor, shelve, type Stock } from './model/saving.ts';

export async function stockOf(packStore: PackStore): Promise<Stock> {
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
async function sound(desk: OpenDocument): Promise<Scenario | undefined> {
  desk.stock = await stockOf(desk.around.packStore);
  const { scenario } = desk.check();
  const count = desk.errors.length;
  const { fixed } = desk.around.host;
  const sides = ['grid', 'columns', 'rows'] as const;
  if (count > 0 || !scenario) desk.tell(msg('editor.mend-first', { count }));
  else if (fixed && sides.some((side) => fixed[side] !== scenario.map[side])) {
    desk.tell(
      msg('editor.scene.other-shape', {
        grid: fixed.grid,
        columns: fixed.columns,
        rows: fixed.rows,
      }),
    );
  } else return scenario;
  return undefined;
}

export async function save(desk: OpenDocument): Promise<void> {
  const { packStore, host, drawer } = desk.around;
  const compiled = await sound(desk);
  if (!compiled) return;
  const { work, stock, packs, history } = desk;
  const id = idFor(compiled, stock, desk.own);
  const scenario = { ...compiled, id };
  await packStore.install([
    shelve(scenario, fullText(renamed(work, compiled.id, id), packs), stock),
  ]);
  // Edits made while it was being written stay unsaved.
  const untouched = desk.work === work;
  history.rewrite((each) => renamed(each, compiled.id, id));
  desk.own = id;
  await host.saved?.(scenario);
  drawer.drop(desk.key);
  desk.key = keyOf(scenario);
  desk.clean = untouched ? desk.work : work;
  desk.stock = await stockOf(packStore);
  desk.settle();
  desk.tell(msg('editor.saved', { title: scenario.title }));
}

/** Plays it as it stands, saved or not. */
export async function play(desk: OpenDocument): Promise<void> {
  const { packStore, host } = desk.around;
  const scenario = await sound(desk);
  if (!scenario) return;
  const { forces, reserves = [], pools = [], musters = [] } = scenario;
  if (forces.length + reserves.length + pools.length + musters.length === 0) {
    desk.tell(msg('editor.no-forces'));
    return;
  }
  const { stock, own } = desk;
  const packs = packsAround(stock.library, homeOf(stock, own)?.pack);
  await packStore.play(setupOf({ ...scenario, id: idFor(scenario, stock, own) }, packs));
  host.played?.();
}

/** With errors too, so that they can be mended elsewhere. */
export function download(desk: OpenDocument): void {
  desk.check();
  const { work, scenario, stock, own, packs } = desk;
  const id = idFor(scenario, stock, own);
  downloadFile(`${id}.md`, 'text/markdown', fullText(renamed(work, scenario.id, id), packs));
}
