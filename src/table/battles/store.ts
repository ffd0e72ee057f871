import type { Battle, LogEntry } from '../../engine/battle/battle.ts';
import { isRefusal, type Refusal } from '../../engine/refusal.ts';
import { appendStored } from '../../engine/saves/chain.ts';
import { openSaveText } from '../../engine/saves/save-file.ts';
import { saveOf } from '../../engine/saves/save.ts';
import { sideName } from '../../engine/setup/sides.ts';
import { gameOf } from '../../games/registry.ts';
import type { Store } from '../../session/host.ts';
import { Seating } from '../../session/seating.ts';
import { msg, type Text } from '../../text/text.ts';
import { viewer } from '../../text/viewer.ts';
import { allOrNothing } from '../transaction.ts';
import { database, HEAD, piecesOf, saveText, tabs, type Summary } from './database.ts';

function statusOf({ setup, game, state }: Battle): Text {
  const { prompt, result } = state;
  const turn = result?.text ?? msg('ui.decides', { side: sideName(setup, prompt?.side ?? '') });
  return msg('table.status', { headline: game.headline(game.view(state, undefined)), turn });
}

/** Version 1 of the storage could pair a battle with the sides of another. */
const sidesAmong = ({ setup }: Battle, ids: readonly string[]): string[] =>
  ids.filter((id) => setup.scenario.sides.some((side) => side.id === id));

/** One battle in the browser's storage. Several tabs may hold it, and the first to write an entry wins. */
export class TableStore implements Store {
  /** False while the browser refuses to keep it. Play goes on, and each command tries again. */
  isKept = true;
  private syncing = Promise.resolve();

  /** `stored` counts the entries that are known to be in the storage. */
  constructor(
    readonly battle: Battle,
    public id = Math.random(),
    private stored = 0,
  ) {}

  static async open({ id, computer, length }: Summary): Promise<TableStore | Refusal> {
    const battle = openSaveText(await saveText(id), gameOf);
    if (isRefusal(battle)) return battle;
    battle.computer = sidesAmong(battle, computer);
    // What version 1 of the storage put aside as unreadable is one piece of text, which takes no more entries.
    return length === 0 ? new TableStore(battle) : new TableStore(battle, id, battle.stateNumber);
  }

  get seating(): Seating {
    return new Seating(this.battle);
  }

  /** Whether this is that battle, and has yet to take in what the summary tells of. */
  isBehind({ id, length, computer }: Summary): boolean {
    const reseated = computer.join() !== this.battle.computer.join();
    return id === this.id && (length !== this.stored || reseated);
  }

  async append(entry: LogEntry): Promise<void> {
    const { battle } = this;
    const { stateNumber } = battle;
    await this.sync(() => battle.stateNumber === stateNumber && battle.append(entry));
    if (battle.log[stateNumber] !== entry) throw new Error('Another tab has played on.');
  }

  saveSeating({ computer }: Seating): Promise<void> {
    return this.sync(() => (this.battle.computer = computer));
  }

  /** Takes in what other tabs have written, makes `change`, and writes what is new. */
  sync(change?: () => unknown): Promise<void> {
    return (this.syncing = this.syncing.then(() => this.transact(change)));
  }

  private async transact(change?: () => unknown): Promise<void> {
    let pending = change;
    try {
      const transaction = (await database()).transaction(['summaries', 'battle'], 'readwrite');
      await allOrNothing(transaction, async () => {
        const list = transaction.objectStore('summaries');
        const pieces = transaction.objectStore('battle');
        const newer = await pieces.getAll(piecesOf(this.id, this.stored));
        const before = this.takeIn(await list.get(this.id), newer);
        pending = undefined;
        change?.();
        for (const [place, text] of this.piecesFrom(before?.length ?? HEAD))
          await pieces.put(text, [this.id, place]);
        await list.put(this.summary(before));
      });
      [this.stored, this.isKept] = [this.battle.stateNumber, true];
      tabs.postMessage(null);
    } catch (error) {
      console.warn('Sandtable:', error);
      this.isKept = false;
      pending?.();
    }
  }

  /** Gives the summary of what this copy goes on from. */
  private takeIn(found: Summary | undefined, newer: string[]): Summary | undefined {
    const { battle } = this;
    // Both have played on while this one could not be kept, so it becomes a battle of its own.
    if (newer.length > 0 && battle.stateNumber > this.stored) {
      [this.id, this.stored] = [Math.random(), 0];
      return undefined;
    }
    for (const text of newer) {
      const refused = appendStored(battle, JSON.parse(text));
      if (refused) throw new Error(viewer.textFor()(refused.text));
    }
    this.stored = found?.length ?? 0;
    if (found && this.isKept) battle.computer = sidesAmong(battle, found.computer);
    return found;
  }

  private summary(before?: Summary): Summary {
    const { id, battle } = this;
    const { setup, stateNumber: length, computer } = battle;
    const { id: scenario, title } = setup.scenario;
    const status = statusOf(battle);
    const unplayed = before?.length === length;
    const date = unplayed ? before.date : Date.now();
    const statusWords = (unplayed && before.statusWords) || viewer.textFor(setup)(status);
    return { id, scenario, title, status, statusWords, date, length, computer };
  }

  private piecesFrom(first: number): [place: number, text: string][] {
    const { kind, format, setup, log } = saveOf(this.battle);
    const head = () => JSON.stringify({ kind, format, setup, log: [] }).slice(0, -2);
    return Array.from({ length: log.length - first }, (_, index) => {
      const place = first + index;
      return [place, place === HEAD ? head() : JSON.stringify(log[place])];
    });
  }
}
