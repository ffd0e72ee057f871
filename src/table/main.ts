import { html, nothing, render, type TemplateResult } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import { seededRoller } from '../dice/roller.ts';
import type { Editor, Start } from '../editor/editor.ts';
import { Battle } from '../engine/battle/battle.ts';
import { isRefusal, type Refusal } from '../engine/refusal.ts';
import type { Setup } from '../engine/setup/rules-data.ts';
import { droppedFiles } from '../library/dropped.ts';
import { LibraryPage } from '../library/page.ts';
import type { Library } from '../games/library.ts';
import { gameOf } from '../games/registry.ts';
import { msg, type MessageKey } from '../text/messages.ts';
import type { Translate } from '../text/translator.ts';
import { viewer } from '../text/viewer.ts';
import { TableBattle } from './battle-view.ts';
import { keptComputer } from './computer.ts';
import { TableLanguage } from './language.ts';
import { remember, remembered } from './kept-battle.ts';
import { openReplay } from './replay.ts';
import { TablePackStore } from './pack-store.ts';
import { download, openFile } from './storage.ts';

/** What `library.json` holds. `live` is set when a server is watching the sources. */
export type TableLibrary = Library & { problems?: string; live?: boolean };

const query = new URLSearchParams(location.search);
const textFor = (setup?: Setup): Translate => viewer.textFor(setup);
const t = textFor();
const seed = query.get('seed') ?? crypto.getRandomValues(new Uint32Array(1))[0];
const roller = seededRoller(Number(seed));

let problems = '';
let table: TableBattle | undefined;
let editor: Editor | undefined;
let page: 'library' | 'battle' | 'editor' = 'library';

const packStore = new TablePackStore(
  {
    play: (setup) => replacing(() => start(setup)),
    resume: (battle) => replacing(() => resume(battle)),
    textFor,
  },
  () => void refresh().then(draw),
);
const language = new TableLanguage(packStore, () => void refresh().then(draw));
const library = new LibraryPage({
  packStore,
  changed: draw,
  edit: (from) => void edit(from),
  replay: openReplay,
});

async function refresh(): Promise<void> {
  await language.refresh();
  await library.refresh();
}

function turnTo(next: typeof page): void {
  page = next;
  draw();
}

/** The battle on screen, as a scenario that starts here. */
async function positionOf({ setup, state }: Battle): Promise<Start> {
  const { scenarioAt } = await import('../library/position.ts');
  const { id } = setup.scenario;
  return { scenario: scenarioAt(setup, state, id), source: await packStore.sourceOf(id) };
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

function played(): void {
  if (!table) return;
  const { battle, controller } = table;
  void remember(battle).then((kept) => kept || controller.tell(msg('table.not-kept')));
}

/** `sides` are those that the computer plays. */
function open(battle: Battle | Refusal, sides: string[] = []): void {
  if (isRefusal(battle)) problems = t(battle.text);
  else {
    table?.controller.close();
    const opponent = { seed: Number(seed), sides };
    table = new TableBattle(battle, textFor(battle.setup), roller, draw, played, opponent);
    page = 'battle';
  }
  draw();
}

function start(setup: Setup): void {
  const game = gameOf(setup);
  open(isRefusal(game) ? game : new Battle(setup, game));
}

function resume(battle: Battle): void {
  open(battle);
  played();
}

/** Only one battle is kept in the browser, so a player is asked before it is replaced. */
function mayReplace(): boolean {
  const { result, prompt } = table?.battle.state ?? {};
  const underWay =
    prompt && !result && table?.battle.log.some(({ command }) => command.type === 'decide');
  return !underWay || confirm(t(msg('table.replace')));
}

function replacing(begin: () => void): Promise<void> {
  if (mayReplace()) begin();
  return Promise.resolve();
}

function chooseFile(): void {
  const input = Object.assign(document.createElement('input'), { type: 'file', accept: '.json' });
  input.onchange = async () => {
    const [file] = input.files ?? [];
    if (!file || !mayReplace()) return;
    problems = '';
    const battle = await openFile(file);
    if (!isRefusal(battle)) resume(battle);
    else
      open({ ...battle, text: msg('library.in-file', { file: file.name, message: battle.text }) });
  };
  input.click();
}

function barView(): TemplateResult {
  const { battle } = table ?? {};
  const button = (key: MessageKey, press: () => unknown) =>
    html`<button type="button" @click=${press}>${t(msg(key))}</button>`;
  const titles = {
    library: t(msg('table.choose')),
    battle: battle && table?.t(battle.setup.scenario.title),
    editor: t(msg('library.editor')),
  };
  return html`<header class="table-bar">
    <h1>Sandtable</h1>
    <span>${titles[page]}</span>
    ${page === 'library' ? nothing : button('ui.scenarios', () => turnTo('library'))}
    ${editor && page !== 'editor' ? button('library.back-to-editor', () => turnTo('editor')) : nothing}
    ${battle && page !== 'battle' ? button('table.resume', () => turnTo('battle')) : nothing}
    ${battle && page !== 'editor' ? button('table.save', () => download(battle)) : nothing}
    ${battle && page === 'battle' ? button('library.save-as-scenario', () => edit(positionOf(battle))) : nothing}
    ${page === 'editor' ? nothing : button('table.open', chooseFile)} ${language.view()}
  </header>`;
}

function pageView(): TemplateResult {
  if (page === 'battle' && table) return table.render();
  if (page === 'editor' && editor) return html`<main class="table-editor">${editor.view()}</main>`;
  return html`<main class="table-lobby">${library.view()}</main>`;
}

function draw(): void {
  const alert = problems
    ? html`<pre class="table-problems" role="alert">${problems}</pre>`
    : nothing;
  render(html`${barView()}${alert}${keyed(viewer.reading, pageView())}`, document.body);
}

/** An author who saves a scenario sees it anew, unless a battle in it has begun. */
async function load(): Promise<TableLibrary> {
  const served = (await (await fetch('library.json')).json()) as TableLibrary;
  packStore.served = served;
  await refresh();
  problems = served.problems ?? '';
  const unplayed = table?.battle.log.every(
    ({ command }) => command.type === 'begin' || command.type === 'roll',
  );
  const id = table?.battle.setup.scenario.id;
  const again = library.cards.find(({ setup }) => setup.scenario.id === id);
  // A translator's save changes no setup, and should leave the same unit on screen.
  const isNew = JSON.stringify(again?.setup) !== JSON.stringify(table?.battle.setup);
  if (again && isNew && unplayed && page === 'battle') start(again.setup);
  else draw();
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
const kept = await remembered();
if (kept) open(kept, keptComputer());
// Somebody who named a folder has come to see it.
if (own.length > 0) turnTo('library');
if (live) new EventSource('changes').onmessage = () => void load();
