import { html, nothing, render, type TemplateResult } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import { seededRoller } from '../dice/roller.ts';
import type { Editor, Start } from '../editor/editor.ts';
import { Battle } from '../engine/battle/battle.ts';
import { rollPools } from '../engine/battle/dice-card.ts';
import { isRefusal, type Refusal } from '../engine/refusal.ts';
import { openSaveFile } from '../engine/saves/save-file.ts';
import type { Setup } from '../engine/setup/rules-data.ts';
import type { Library } from '../games/library.ts';
import { gameOf } from '../games/registry.ts';
import { droppedFiles } from '../library/dropped.ts';
import { LibraryPage } from '../library/page.ts';
import { opponentWith, type Dice } from '../session/host.ts';
import { msg, type MessageKey, type Text } from '../text/text.ts';
import { viewer } from '../text/viewer.ts';
import { button } from '../ui/views/parts.ts';
import { query, setQuery } from './address.ts';
import { TableBattle } from './battle-view.ts';
import { deleteBattle, tabs, type Summary } from './battles/database.ts';
import { BattleList, downloadBattle } from './battles/list.ts';
import { TableStore } from './battles/store.ts';
import { TableLanguage } from './language.ts';
import { TablePackStore } from './pack-store.ts';
import { openReplay } from './replay.ts';

/** What `library.json` holds. `live` is set when a server is watching the sources. */
export type TableLibrary = Library & { problems?: string; live?: boolean };

const t = viewer.textFor();
const seed = Number(query().get('seed') ?? crypto.getRandomValues(new Uint32Array(1))[0]);
const roller = seededRoller(seed);
const dice: Dice = (pools) => Promise.resolve(rollPools(pools, roller));

let problems = '';
/** Why the battle last asked for was not opened. */
let refused = '';
let isOpening = false;
let table: TableBattle | undefined;
let editor: Editor | undefined;
let page: 'library' | 'battle' | 'editor' = 'library';

const redraw = (): void => void refresh().then(draw);
const packStore = new TablePackStore(start, (battle) => open(new TableStore(battle)), redraw);
const language = new TableLanguage(packStore, redraw);
const library = new LibraryPage({
  packStore,
  changed: draw,
  edit: (from) => void edit(from),
  replay: openReplay,
});

const battles = new BattleList({
  storeOf,
  open,
  remove,
  textFor: (id) => library.cards.find(({ setup }) => setup.scenario.id === id)?.t,
  changed: draw,
});

async function refresh(): Promise<void> {
  await language.refresh();
  await Promise.all([library.refresh(), battles.refresh()]);
}

function turnTo(next: typeof page): void {
  page = next;
  draw();
  if (next === 'library') void battles.refresh().then(draw);
}

/** The editor shows every unit, so one who plays against the computer is warned. */
async function saveAsScenario(battle: Battle): Promise<void> {
  const hasSecrets = battle.computer.length > 0 && !battle.state.result;
  if (hasSecrets && !confirm(t(msg('table.editor-secrets')))) return;
  await edit(import('../library/position.ts').then((loaded) => loaded.startAt(battle, packStore)));
}

async function edit(from: Start | Promise<Start>): Promise<void> {
  try {
    const [{ Editor }, given] = await Promise.all([import('../editor/editor.ts'), from]);
    editor = new Editor(packStore, draw, given);
    page = 'editor';
  } catch (error) {
    console.warn('Sandtable:', error);
    problems = t(msg('library.not-loaded'));
  }
  draw();
}

function close(): void {
  table?.close();
  table = undefined;
}

/** A battle is stored, and its first dice rolled, before it is shown. A double click opens one. */
async function open(store: TableStore | Refusal): Promise<void> {
  if (isOpening) return;
  refused = isRefusal(store) ? t(store.text) : '';
  if (store === table?.store) page = 'battle';
  else if (!isRefusal(store) && (table?.store.isKept !== false || confirm(t(msg('table.drop'))))) {
    const chance = { dice, opponent: opponentWith(seed) };
    const opened = new TableBattle(store, viewer.textFor(store.battle.setup), draw, chance);
    isOpening = true;
    await opened.catchUp().finally(() => (isOpening = false));
    close();
    [table, page] = [opened, 'battle'];
    void followTab();
  }
  draw();
}

async function start(setup: Setup): Promise<void> {
  const game = gameOf(setup);
  await open(isRefusal(game) ? game : new TableStore(new Battle(setup, game)));
}

async function storeOf(summary: Summary): Promise<TableStore | Refusal> {
  return table?.store.id === summary.id ? table.store : TableStore.open(summary);
}

async function remove(id: number): Promise<void> {
  if (table?.store.id === id) close();
  await deleteBattle(id);
  await battles.refresh();
  draw();
}

/** Another tab has played on in a battle, or deleted it. */
async function followTab(): Promise<void> {
  await battles.refresh();
  // A battle deleted there stays on screen here, and is stored anew if it is played on.
  if (battles.rows.some((row) => table?.store.isBehind(row))) await table?.catchUp();
  draw();
}

function chooseFile(): void {
  const input = Object.assign(document.createElement('input'), { type: 'file', accept: '.json' });
  input.onchange = async () => {
    const [file] = input.files ?? [];
    if (!file) return;
    const { checkedGameOf } = await import('../library/checked-game.ts');
    const battle = openSaveFile(new Uint8Array(await file.arrayBuffer()), checkedGameOf);
    const inFile = (message: Text) => msg('library.in-file', { file: file.name, message });
    await open(
      isRefusal(battle) ? { ...battle, text: inFile(battle.text) } : new TableStore(battle),
    );
  };
  input.click();
}

function barView(): TemplateResult {
  const { battle } = table?.store ?? {};
  const link = (key: MessageKey, press: () => unknown) => button(t(msg(key)), press);
  const titles = {
    library: t(msg('table.choose')),
    battle: battle && table?.t(battle.setup.scenario.title),
    editor: t(msg('library.editor')),
  };
  return html`<header class="table-bar">
    <h1>Sandtable</h1>
    <span>${titles[page]}</span>
    ${page === 'library' ? nothing : link('ui.scenarios', () => turnTo('library'))}
    ${editor && page !== 'editor' ? link('library.back-to-editor', () => turnTo('editor')) : nothing}
    ${battle && page !== 'battle' ? link('table.resume', () => turnTo('battle')) : nothing}
    ${battle && page !== 'editor' ? link('table.save', () => downloadBattle(battle)) : nothing}
    ${battle && page === 'battle' ? link('library.save-as-scenario', () => saveAsScenario(battle)) : nothing}
    ${page === 'editor' ? nothing : link('table.open', chooseFile)} ${language.view()}
  </header>`;
}

function pageView(): TemplateResult {
  if (page === 'battle' && table) return table.render();
  if (page === 'editor' && editor) return html`<main class="table-editor">${editor.view()}</main>`;
  return html`<main class="table-lobby">${battles.view()}${library.view()}</main>`;
}

function draw(): void {
  const unkept = table?.store.isKept === false ? t(msg('table.not-kept')) : '';
  const trouble = [refused, unkept, problems].filter(Boolean).join('\n');
  const alert = trouble ? html`<pre class="table-problems" role="alert">${trouble}</pre>` : nothing;
  if (table) setQuery('battle', String(table.store.id));
  render(html`${barView()}${alert}${keyed(viewer.reading, pageView())}`, document.body);
}

/** An author who saves a scenario sees it anew, unless a battle in it has begun. */
async function load(): Promise<TableLibrary> {
  const served = (await (await fetch('library.json')).json()) as TableLibrary;
  packStore.served = served;
  await refresh();
  problems = served.problems ?? '';
  const { battle, id } = table?.store ?? {};
  const unplayed = battle?.log.every(({ command }) => ['begin', 'roll'].includes(command.type));
  const again = library.cards.find(({ setup }) => setup.scenario.id === battle?.setup.scenario.id);
  // A translator's save changes no setup, and should leave the same unit on screen.
  const isNew = JSON.stringify(again?.setup) !== JSON.stringify(battle?.setup);
  if (again && id !== undefined && isNew && unplayed && page === 'battle') {
    await start(again.setup);
    await remove(id);
  }
  draw();
  return served;
}

/** A file dropped beside the library, or on a battle, must not take the browser away from the table. */
function takeDrop(event: DragEvent): void {
  const { dataTransfer, defaultPrevented, target, type } = event;
  if (target instanceof HTMLInputElement && target.type === 'file') return;
  if (defaultPrevented || !dataTransfer?.types.includes('Files')) return;
  event.preventDefault();
  if (type !== 'drop') return;
  page = 'library';
  void library.import(droppedFiles(dataTransfer));
}

document.addEventListener('keydown', ({ key }) => {
  if (key === 'Escape' && page === 'battle') table?.controller.cancel();
});
document.addEventListener('dragover', takeDrop);
document.addEventListener('drop', takeDrop);
const { live, own } = await load();
// A reload goes back to this tab's own battle, and a new tab to the one last played.
const wanted = query().get('battle');
const kept = battles.rows.find(({ id }) => wanted === null || String(id) === wanted);
tabs.onmessage = () => void followTab();
if (kept) await open(await storeOf(kept));
// Somebody who named a folder has come to see it.
if (own.length > 0) turnTo('library');
if (live) new EventSource('changes').onmessage = () => void load();
