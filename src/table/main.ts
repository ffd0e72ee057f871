import { html, render, type TemplateResult } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import { seededRoller } from '../dice/roller.ts';
import type { Editor, Start } from '../editor/editor.ts';
import type { Battle } from '../engine/battle/battle.ts';
import { rollPools } from '../engine/battle/dice-card.ts';
import { isRefusal, type Refusal } from '../engine/refusal.ts';
import type { Setup } from '../engine/setup/rules-data.ts';
import type { Library } from '../games/library.ts';
import { gameOf } from '../games/registry.ts';
import {
  beginningOf,
  giveSettings,
  isUnplayed,
  newBattle,
  type Beginning,
} from '../library/beginning.ts';
import { LibraryPage } from '../library/page.ts';
import { opponentWith, type Dice } from '../session/host.ts';
import { msg } from '../text/text.ts';
import { viewer } from '../text/viewer.ts';
import { followTurn } from '../ui/attention.ts';
import {
  currentPlace,
  onBackOrForward,
  query,
  setQuery,
  visit,
  type Page,
  type Place,
} from './address.ts';
import { Banners } from './banners.ts';
import { barView, type BarActions } from './bar.ts';
import { TableBattle } from './battle-view.ts';
import { deleteBattle, tabs, type Summary } from './battles/database.ts';
import { BattleList, downloadBattle } from './battles/list.ts';
import { TableStore } from './battles/store.ts';
import { chooseBattleFile, onDroppedFiles } from './files.ts';
import { TableLanguage } from './language.ts';
import { LINK_PARTS, readLink } from './link.ts';
import { asHost } from './online/host-key.ts';
import { LobbyLoader } from './online/lobby-loader.ts';
import type { SeatPage } from './online/seat-page.ts';
import { tokenInAddress } from './online/seats.ts';
import { TablePackStore } from './pack-store.ts';
import { openReplay, showReplay } from './replay.ts';

/** What `library.json` holds. `live` is set when a server is watching the sources. */
export type TableLibrary = Library & { problems?: string; live?: boolean; withheld?: boolean };

const t = viewer.textFor();
const seed = Number(query().get('seed') ?? crypto.getRandomValues(new Uint32Array(1))[0]);
const roller = seededRoller(seed);
const dice: Dice = (pools) => Promise.resolve(rollPools(pools, roller));

let isOpening = false;
let table: TableBattle | undefined;
/** The battle that the banner says is not kept. Once closed, it does not come back at each command. */
let unkept: TableBattle | undefined;
let editor: Editor | undefined;
let online: SeatPage | undefined;
let page: Page = 'library';
let isWithheld = false;

const redraw = (): void => void refresh().then(draw);
const banners = new Banners(draw);
const packStore = new TablePackStore(start, resume, redraw);
const language = new TableLanguage(packStore, redraw);
const lobby = new LobbyLoader(
  { packStore, cards: () => library.cards, isShown: () => page === 'library', changed: draw },
  notLoaded,
);
const library: LibraryPage = new LibraryPage({
  packStore,
  offer: () => ({ allowsRealDice: true }),
  online: () => lobby.hosting?.playOnline,
  changed: draw,
  edit: (from) => void edit(from),
  replay: openReplay,
});

const battles = new BattleList({
  storeOf,
  open: async (store) => showIf(await open(store)),
  remove,
  textFor: (id) => library.cards.find(({ setup }) => setup.scenario.id === id)?.t,
  online: () => lobby.hosting?.putOnline,
  changed: draw,
});

function notLoaded(error: unknown): undefined {
  console.warn('Sandtable:', error);
  banners.set('refused', msg('library.not-loaded'));
  draw();
}

async function refresh(): Promise<void> {
  await language.refresh();
  await Promise.all([library.refresh(), battles.refresh()]);
}

/** The page gets an entry in the browser's history, unless it `replaces` the one that is there. */
function turnTo(next: Page, replaces = false): void {
  page = next;
  if (page !== 'seat') leaveSeat();
  visit({ page, battle: page === 'battle' ? table?.store.id : undefined }, replaces);
  draw();
  if (next !== 'library') return;
  void battles.refresh().then(draw);
  void lobby.refresh();
}

function showIf(isOpen: boolean): void {
  if (isOpen) turnTo('battle');
  else draw();
}

function leaveSeat(): void {
  online?.close();
  online = undefined;
}

/** Opens the seat whose link is in the address, and says whether there is one. */
async function takeSeat(): Promise<boolean> {
  if (tokenInAddress() === undefined) return false;
  const loaded = await import('./online/seat-page.ts').catch(notLoaded);
  const token = tokenInAddress();
  if (!loaded || token === undefined) return false;
  if (token !== online?.token) {
    leaveSeat();
    online = new loaded.SeatPage(token, draw);
  }
  return true;
}

/** Follows Back and Forward. What has since been deleted, or lost in a reload, gives way to the library. */
async function returnTo(place: Place): Promise<void> {
  const seat = place.page === 'seat' && (await takeSeat());
  const battle = place.battle === table?.store.id;
  const isThere = { library: true, editor: !!editor, battle, seat };
  if (place.page === 'battle' && !isThere.battle) {
    const kept = battles.rows.find(({ id }) => id === place.battle);
    isThere.battle = !!kept && (await open(await storeOf(kept)));
    // Back was pressed again meanwhile, perhaps while this battle kept another from opening.
    const now = currentPlace();
    if (now && JSON.stringify(now) !== JSON.stringify(place)) return returnTo(now);
  }
  const hasReplay = showReplay(isThere[place.page] ? place.replay : undefined);
  if (isThere[place.page] && hasReplay && place.replay !== undefined) {
    page = place.page;
    if (page !== 'seat') leaveSeat();
    draw();
  } else turnTo(isThere[place.page] ? place.page : 'library', true);
}

/** The editor shows every unit, so one who plays against the computer is warned. */
async function saveAsScenario(battle: Battle): Promise<void> {
  const hasSecrets = battle.computer.length > 0 && !battle.state.result;
  if (hasSecrets && !confirm(viewer.textFor(battle.setup)(msg('table.editor-secrets')))) return;
  await edit(import('../library/position.ts').then((loaded) => loaded.startAt(battle, packStore)));
}

async function edit(from: Start | Promise<Start>): Promise<void> {
  try {
    const [{ Editor }, given] = await Promise.all([import('../editor/editor.ts'), from]);
    editor = new Editor(packStore, draw, given);
    turnTo('editor');
  } catch (error) {
    notLoaded(error);
  }
}

function close(): void {
  table?.close();
  table = undefined;
}

/**
 * Makes a battle this tab's own, and says whether it did. It is stored, and its first dice rolled,
 * before it is shown. A double click opens one.
 */
async function open(store: TableStore | Refusal, beginning?: Beginning): Promise<boolean> {
  if (isOpening) return false;
  banners.set('refused', isRefusal(store) ? store.text : undefined);
  if (isRefusal(store)) return false;
  if (store === table?.store) return true;
  if (table?.store.isKept === false && !confirm(t(msg('table.drop')))) return false;
  const { battle } = store;
  const chance = { dice, opponent: opponentWith(seed) };
  const opened = new TableBattle(store, viewer.textFor(battle.setup), draw, chance);
  opened.actions = {
    save: () => downloadBattle(battle),
    playAgain: () => start(battle.setup, beginningOf(battle, store.seating)),
  };
  isOpening = true;
  try {
    await opened.catchUp();
    const send = opened.seat.send.bind(opened.seat);
    banners.set('refused', beginning && (await giveSettings(battle, beginning, send))?.text);
  } finally {
    isOpening = false;
  }
  close();
  table = opened;
  void followTab();
  return true;
}

function openNew(setup: Setup, beginning?: Beginning): Promise<boolean> {
  const game = gameOf(setup);
  return open(
    isRefusal(game) ? game : new TableStore(newBattle(setup, game, beginning)),
    beginning,
  );
}

async function start(setup: Setup, beginning?: Beginning): Promise<void> {
  showIf(await openNew(setup, beginning));
}

async function resume(battle: Battle | Refusal): Promise<void> {
  showIf(await open(isRefusal(battle) ? battle : new TableStore(battle)));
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

function barActions(): BarActions {
  const { battle } = table?.store ?? {};
  const way = (to: Page) => (page === to ? undefined : () => turnTo(to));
  if (online) return { library: way('library'), save: online.save };
  return {
    library: way('library'),
    battle: battle && way('battle'),
    editor: editor && way('editor'),
    ...(page !== 'editor' && {
      save: battle && (() => downloadBattle(battle)),
      open: () => chooseBattleFile(resume),
    }),
    saveAsScenario: battle && page === 'battle' ? () => saveAsScenario(battle) : undefined,
  };
}

function pageView(): [title: string, view: TemplateResult] {
  // Another battle gets elements of its own, without the listeners of the last.
  const apart = (shown: { render(): unknown }) => html`${keyed(shown, shown.render())}`;
  if (page === 'battle' && table)
    return [table.t(table.store.battle.setup.scenario.title), apart(table)];
  if (page === 'seat' && online) return [online.title, apart(online)];
  if (page === 'editor' && editor)
    return [t(msg('library.editor')), html`<main class="table-editor">${editor.view()}</main>`];
  const parts = [battles.view(lobby.rows()), lobby.view(isWithheld), library.view()];
  return [t(msg('table.choose')), html`<main class="table-lobby">${parts}</main>`];
}

function draw(): void {
  const inDanger = table?.store.isKept === false ? table : undefined;
  if (inDanger !== unkept) banners.set('unkept', inDanger && msg('table.not-kept'));
  unkept = inDanger;
  if (table && !online) setQuery('battle', String(table.store.id));
  if (page !== 'battle' && !online) followTurn(undefined);
  const [title, view] = pageView();
  const bar = barView(title, barActions(), language);
  render(html`${bar}${banners.view()}${keyed(viewer.reading, view)}`, document.body);
}

/** An author who saves a scenario sees it anew, unless a battle in it has begun. */
async function load(): Promise<TableLibrary> {
  const served = (await (await fetch('library.json', asHost())).json()) as TableLibrary;
  const { store } = table ?? {};
  const listed = () =>
    library.cards.find(({ setup }) => setup.scenario.id === store?.battle.setup.scenario.id)?.setup;
  const before = JSON.stringify(listed());
  packStore.served = served;
  isWithheld = served.withheld ?? false;
  await refresh();
  banners.set('problems', served.problems);
  const again = listed();
  const unplayed = store && isUnplayed(store.battle);
  // A translator's save changes no setup, and should leave the same unit on screen.
  const isNew = again && JSON.stringify(again) !== before;
  if (store && store === table?.store && isNew && unplayed && page === 'battle') {
    if (await openNew(again, beginningOf(store.battle, store.seating))) {
      turnTo('battle', true);
      await remove(store.id);
    }
  }
  draw();
  return served;
}

/** A link starts its battle. A reload goes back to where this tab was, and a new tab to the battle last played. */
async function arrive({ own }: Library, isHostLink: boolean): Promise<void> {
  const setups = library.cards.map(({ setup }) => setup);
  const link = readLink(query(), setups);
  if (await takeSeat()) turnTo('seat', true);
  else if (isHostLink) turnTo('library', true);
  else if (link && 'fault' in link) {
    banners.set('refused', link.fault);
    turnTo('library', true);
  } else if (link) {
    // The battle's own id takes their place, so that a reload starts no second one.
    for (const name of LINK_PARTS) setQuery(name, undefined);
    turnTo((await openNew(link.setup, link.beginning)) ? 'battle' : 'library', true);
  } else {
    const wanted = query().get('battle');
    const kept = battles.rows.find(({ id }) => wanted === null || String(id) === wanted);
    // Somebody who named a folder has come to see it.
    const last = currentPlace()?.page ?? (own.length > 0 ? 'library' : 'battle');
    const isOpen = kept && (await open(await storeOf(kept)));
    turnTo(isOpen && last === 'battle' ? 'battle' : 'library', true);
  }
}

/** A host link that is pasted into an open page changes only what follows the `#`. */
async function followHostLink(): Promise<void> {
  if (!(await lobby.takeKey())) return;
  await load();
  turnTo('library', true);
}

document.addEventListener('keydown', ({ key }) => {
  if (key === 'Escape' && page === 'battle') table?.controller.cancel();
  if (key === 'Escape') online?.cancel();
});
onDroppedFiles((files) => {
  turnTo('library');
  void library.import(files);
});
const isHostLink = await lobby.takeKey();
const served = await load();
tabs.onmessage = () => void followTab();
await arrive(served, isHostLink);
addEventListener('hashchange', () => void followHostLink());
onBackOrForward((place) => void returnTo(place));
// A browser gives one server six connections, so a player's many battles must not each hold one.
if (served.live && !online) new EventSource('changes').onmessage = () => void load();
