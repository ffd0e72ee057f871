import { html, nothing, type TemplateResult } from 'lit-html';
import { RULESETS } from '../../../tools/compile/index.ts';
import { DEFAULT_GAME } from '../../games/registry.ts';
import type { GridShape } from '../../hex/grid.ts';
import { msg } from '../../text/text.ts';
import type { FixedMap } from '../host.ts';
import { packsFor } from '../model/saving.ts';
import type { EditorContext, OpenDocument } from '../open-document.ts';
import { openBlank, openUnsaved, USUAL_MAP } from '../opening.ts';
import { shapeView } from '../tools/map.ts';
import { Fields } from './fields.ts';

const fixedText = ({ title, columns, rows }: FixedMap) =>
  msg('editor.welcome.fixed', { title, columns, rows });

/** Before there is a scenario: a new one's game and size, or work left unsaved. */
export class Welcome {
  private ruleset = DEFAULT_GAME;
  private shape = USUAL_MAP;
  /** The unsaved work whose Discard has been pressed once. */
  private discarding?: string;

  constructor(
    private readonly context: EditorContext,
    private readonly begin: (doc: OpenDocument) => void,
  ) {}

  private act(change: () => unknown): void {
    change();
    this.context.changed();
  }

  private unsavedView(f: Fields): unknown {
    const { context } = this;
    const items = context.autosave.list().map(({ key, ...unsaved }) => {
      const sure = this.discarding === key;
      const discard = () =>
        this.act(() => (sure ? context.autosave.drop(key) : (this.discarding = key)));
      const resume = () => this.begin(openUnsaved(context, key, unsaved));
      return html`<li class="st-ed-card">
        <b>${unsaved.work.scenario.title}</b>
        ${f.help(msg('editor.welcome.left', { time: unsaved.time }))}
        ${f.line(
          f.button(msg('editor.welcome.continue'), resume, { strong: true }),
          f.button(msg(`editor.welcome.${sure ? 'discard-for-good' : 'discard'}`), discard),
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
    const { context, ruleset } = this;
    const { fixed } = context.host;
    const f = new Fields(context.packStore.textFor());
    const packs = packsFor(context.installed);
    const games = RULESETS.flatMap(({ id }) => packs.filter((pack) => pack.id === id)).map(
      ({ id, title }) => ({ id, name: title }),
    );
    const resize = (shape: GridShape) => this.act(() => (this.shape = shape));
    const size = fixed ? f.help(fixedText(fixed)) : shapeView(f, () => this.shape, resize);
    return html`<div class="st-ed-welcome">
      ${this.unsavedView(f)}
      <h3>${f.t(msg('editor.welcome.new'))}</h3>
      ${f.palette(msg('editor.welcome.game'), ruleset, games, (id) => this.act(() => (this.ruleset = id)))}
      ${size}
      ${f.line(f.button(msg('editor.welcome.start'), () => this.begin(openBlank(context, this.ruleset, this.shape)), { strong: true }))}
    </div>`;
  }
}
