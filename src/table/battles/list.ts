import { html, nothing, type TemplateResult } from 'lit-html';
import { repeat } from 'lit-html/directives/repeat.js';
import type { Battle } from '../../engine/battle/battle.ts';
import { isRefusal, type Refusal } from '../../engine/refusal.ts';
import { fileNameOf, saveOf } from '../../engine/saves/save.ts';
import { msg, type Translate } from '../../text/text.ts';
import { viewer } from '../../text/viewer.ts';
import { downloadFile } from '../../ui/download.ts';
import type { View } from '../../ui/views/parts.ts';
import { saveText, summaries, type Summary } from './database.ts';
import { dateView, inListOrder, rowButton, type Row } from './row.ts';
import type { TableStore } from './store.ts';

type Action = 'resume' | 'online' | 'export' | 'delete' | 'keep';

export interface BattleListHost {
  /** The battle on screen may be ahead of what is stored. */
  storeOf(summary: Summary): Promise<TableStore | Refusal>;
  open(store: TableStore | Refusal): Promise<void>;
  remove(id: number): Promise<void>;
  /** For a scenario that is in the library. */
  textFor(scenario: string): Translate | undefined;
  /** What Put online does, while a battle can be hosted. */
  online(): ((battle: Battle | Refusal) => void) | undefined;
  changed(): void;
}

export function downloadBattle(battle: Battle): void {
  downloadFile(fileNameOf(battle), 'application/json', JSON.stringify(saveOf(battle)));
}

const t = viewer.textFor();

/** The battles that the browser keeps, above the table's library. */
export class BattleList {
  rows: Summary[] = [];
  /** The battle whose deletion waits for a second click. */
  private deleting?: number;

  constructor(private readonly host: BattleListHost) {}

  async refresh(): Promise<void> {
    this.rows = await summaries();
  }

  private ask(id?: number): void {
    this.deleting = id;
    this.host.changed();
  }

  /** One that cannot be read is exported as it was stored, so that it can be mended. */
  private async export(summary: Summary): Promise<void> {
    const store = await this.host.storeOf(summary);
    if (!isRefusal(store)) downloadBattle(store.battle);
    else downloadFile('unreadable.battle.json', 'application/json', await saveText(summary.id));
  }

  private rowView(summary: Summary): TemplateResult {
    const { id, scenario, title, status, statusWords, date } = summary;
    const own = this.host.textFor(scenario);
    const name = title ? (own ?? t)(title) : t(msg('table.unknown-battle'));
    const button = (action: Action, press: () => unknown) =>
      rowButton(`battle-${id}`, action, msg(`table.list.${action}`), press);
    const putOnline = this.host.online();
    const online =
      putOnline &&
      button('online', async () => {
        const store = await this.host.storeOf(summary);
        putOnline(isRefusal(store) ? store : store.battle);
      });
    const buttons =
      this.deleting === id
        ? html`<span role="alert">${t(msg('table.list.sure'))}</span>
            ${button('delete', () => this.host.remove(id))} ${button('keep', () => this.ask())}`
        : html`${button('resume', async () => this.host.open(await this.host.storeOf(summary)))}
          ${online} ${button('export', () => this.export(summary))}
          ${button('delete', () => this.ask(id))}`;
    return html`<li data-battle=${scenario}>
      <b id="battle-${id}">${name}</b>
      <span>${own ? own(status) : statusWords}</span>
      ${dateView(date)}
      <div class="st-row">${buttons}</div>
    </li>`;
  }

  /** `hosted` are this person's seats at the hosted table. */
  view(hosted: readonly Row[]): View {
    const own = this.rows.map((each) => ({
      key: each.id,
      date: each.date,
      view: this.rowView(each),
    }));
    const rows = [...own, ...hosted].sort(inListOrder);
    if (rows.length === 0) return nothing;
    const title = t(msg('table.list.title'));
    return html`<section class="sandtable table-battles" aria-label=${title}>
      <h2>${title}</h2>
      <ul>
        ${repeat(
          rows,
          ({ key }) => key,
          ({ view }) => view,
        )}
      </ul>
    </section>`;
  }
}
