import { html, nothing, type TemplateResult } from 'lit-html';
import { RULESETS } from '../../../tools/compile/rulesets.ts';
import type { RulesetId } from '../../schema/scenario.ts';
import { msg } from '../../text/messages.ts';
import type { OpenDocument, Surroundings } from '../open-document.ts';
import { packsFor, type Stock } from '../model/saving.ts';
import { openBlank, openUnsaved, USUAL_MAP } from '../opening.ts';
import { Fields } from './fields.ts';
import { shapeView } from './shape.ts';

/** Before there is a scenario: a new one's game and size, or work left unsaved. */
export class Welcome {
  private ruleset: RulesetId = 'toi';
  private shape = USUAL_MAP;
  /** The unsaved work whose Discard has been pressed once. */
  private doomed?: string;

  constructor(
    private readonly around: Surroundings,
    private readonly stock: Stock,
    private readonly begin: (desk: OpenDocument) => void,
  ) {}

  private act(change: () => unknown): void {
    change();
    this.around.changed();
  }

  private unsavedView(f: Fields): unknown {
    const { around, stock } = this;
    const items = around.drawer.list().map(({ key, ...unsaved }) => {
      const sure = this.doomed === key;
      const discard = () => this.act(() => (sure ? around.drawer.drop(key) : (this.doomed = key)));
      return html`<li class="st-ed-card">
        <b>${unsaved.work.scenario.title}</b>
        ${f.help(msg('editor.welcome.left', { time: unsaved.time }))}
        ${f.line(
          f.button(
            msg('editor.welcome.continue'),
            () => this.begin(openUnsaved(around, stock, key, unsaved)),
            { strong: true },
          ),
          f.button(
            msg(sure ? 'editor.welcome.discard-for-good' : 'editor.welcome.discard'),
            discard,
          ),
        )}
      </li>`;
    });
    if (items.length === 0) return nothing;
    return html`<h3>${f.t(msg('editor.welcome.unsaved'))}</h3>
      <ul class="st-ed-rows">
        ${items}
      </ul>`;
  }

  view(): TemplateResult {
    const { around, stock, ruleset } = this;
    const { fixed } = around.host;
    const f = new Fields(around.packStore.textFor());
    const packs = packsFor(stock);
    const games = RULESETS.flatMap(({ id }) => packs.filter((pack) => pack.id === id)).map(
      ({ id, title }) => ({ id, name: title }),
    );
    const size = fixed
      ? f.help(
          msg('editor.welcome.fixed', {
            title: fixed.title,
            columns: fixed.columns,
            rows: fixed.rows,
          }),
        )
      : shapeView(
          f,
          () => this.shape,
          (shape) => this.act(() => (this.shape = shape)),
        );
    return html`<div class="st-ed-welcome">
      ${this.unsavedView(f)}
      <h3>${f.t(msg('editor.welcome.new'))}</h3>
      ${f.palette(msg('editor.welcome.game'), ruleset, games, (id) => this.act(() => (this.ruleset = id as RulesetId)))}
      ${size}
      ${f.line(f.button(msg('editor.welcome.start'), () => this.begin(openBlank(around, stock, this.ruleset, this.shape)), { strong: true }))}
    </div>`;
  }
}
