import { html, nothing, type TemplateResult } from 'lit-html';
import { RULESETS } from '../../../tools/compile/rulesets.ts';
import { msg } from '../../text/messages.ts';
import type { OpenDocument, EditorContext } from '../open-document.ts';
import { packsFor, type InstalledPacks } from '../model/saving.ts';
import { openBlank, openUnsaved, USUAL_MAP } from '../opening.ts';
import { Fields } from './fields.ts';
import { shapeView } from './shape.ts';
import { DEFAULT_GAME } from '../../games/registry.ts';

/** Before there is a scenario: a new one's game and size, or work left unsaved. */
export class Welcome {
  private ruleset = DEFAULT_GAME;
  private shape = USUAL_MAP;
  /** The unsaved work whose Discard has been pressed once. */
  private discarding?: string;

  constructor(
    private readonly context: EditorContext,
    private readonly installed: InstalledPacks,
    private readonly begin: (doc: OpenDocument) => void,
  ) {}

  private act(change: () => unknown): void {
    change();
    this.context.changed();
  }

  private unsavedView(f: Fields): unknown {
    const { context, installed } = this;
    const items = context.autosave.list().map(({ key, ...unsaved }) => {
      const sure = this.discarding === key;
      const discard = () =>
        this.act(() => (sure ? context.autosave.drop(key) : (this.discarding = key)));
      return html`<li class="st-ed-card">
        <b>${unsaved.work.scenario.title}</b>
        ${f.help(msg('editor.welcome.left', { time: unsaved.time }))}
        ${f.line(
          f.button(
            msg('editor.welcome.continue'),
            () => this.begin(openUnsaved(context, installed, key, unsaved)),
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
    const { context, installed, ruleset } = this;
    const { fixed } = context.host;
    const f = new Fields(context.packStore.textFor());
    const packs = packsFor(installed);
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
      ${f.palette(msg('editor.welcome.game'), ruleset, games, (id) => this.act(() => (this.ruleset = id)))}
      ${size}
      ${f.line(f.button(msg('editor.welcome.start'), () => this.begin(openBlank(context, installed, this.ruleset, this.shape)), { strong: true }))}
    </div>`;
  }
}
