import { html, nothing, type TemplateResult } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { keyed } from 'lit-html/directives/keyed.js';
import { live } from 'lit-html/directives/live.js';
import { createRef, ref } from 'lit-html/directives/ref.js';
import { NO_HEX } from '../../hex/grid.ts';
import { msg } from '../../text/messages.ts';
import { rowText, type Text } from '../../text/text.ts';
import type { OpenDocument } from '../open-document.ts';
import { causeOf, download, play, save } from '../filing.ts';
import { unitsIn } from '../model/forces.ts';
import type { Finding } from '../model/markdown.ts';
import { Stage } from '../stage/stage.ts';
import { MarkdownTool } from '../tools/markdown.ts';
import type { Tool } from '../tools/tool.ts';
import { toolsOf } from '../tools/tools.ts';
import { Fields } from './fields.ts';
import { hexOf, problemsView } from './problems.ts';

/** The editor's page: a bar, the tabs, the open tab's panel, the map and the problems. */
export class Workbench {
  private readonly markdown: MarkdownTool;
  private readonly groups: Tool[][];
  private readonly stage: Stage;
  private readonly root = createRef<HTMLElement>();
  private chosen?: Tool;
  private busy = false;

  constructor(
    private readonly desk: OpenDocument,
    private readonly leave: () => void,
  ) {
    this.markdown = new MarkdownTool(desk);
    this.groups = [...toolsOf(desk), [this.markdown]];
    this.stage = new Stage(desk, () => this.tool);
  }

  private get tool(): Tool {
    const { chosen, groups, markdown, desk } = this;
    if (desk.locked) return (this.chosen = markdown);
    return chosen?.isOffered() ? chosen : (groups[0]?.[0] ?? markdown);
  }

  private open(tool: Tool): void {
    if (this.desk.locked) this.desk.check();
    this.desk.act(() => {
      this.chosen = tool;
      this.desk.erasing = false;
    });
  }

  private toolFor({ spot }: Finding): Tool | undefined {
    if (!spot || this.chosen === this.markdown) return undefined;
    return this.groups.flat().find((tool) => tool.isOffered() && tool.parts.includes(spot.part));
  }

  private readonly placeOf = (finding: Finding): Text => {
    const tool = this.toolFor(finding);
    const { spot, line } = finding;
    if (!tool) return msg('editor.at.line', { line });
    const hex = hexOf(this.desk.scenario, spot);
    const tab = msg(`editor.${tool.id}.tab`);
    return hex
      ? msg('editor.at.hex', { tab, hex })
      : msg('editor.at.row', { tab, row: (spot?.row ?? 0) + 1 });
  };

  private readonly follow = (finding: Finding): void => {
    const { desk, markdown } = this;
    const { spot } = finding;
    const tool = this.toolFor(finding);
    this.open(tool ?? markdown);
    desk.spot = spot;
    if (spot?.row !== undefined) tool?.reveal?.(spot.part, spot.row);
    const hex = desk.grid.find(hexOf(desk.scenario, spot) ?? '');
    if (tool && hex !== NO_HEX) this.stage.goTo(hex);
    // Once the tab has been drawn.
    setTimeout(() => {
      const card = this.root.value?.querySelector<HTMLElement>('.st-ed-spot');
      if (!tool) markdown.goTo(finding);
      else if (hex === NO_HEX) card?.focus();
      card?.scrollIntoView({ block: 'nearest' });
    });
  };

  private async run(work: (desk: OpenDocument) => Promise<void>): Promise<void> {
    const { desk } = this;
    if (this.busy) return;
    this.busy = true;
    try {
      await work(desk);
    } catch (error) {
      desk.tell(msg('editor.failed', { cause: causeOf(error) }));
    }
    this.busy = false;
  }

  private step(way: 'undo' | 'redo'): void {
    this.stage.hands.finish();
    this.desk.alter(() => this.desk.history[way]());
  }

  /** The host must not take these too: Foundry would close the window, or undo on its own canvas. */
  private readonly key = (event: KeyboardEvent): void => {
    const { ctrlKey, metaKey, shiftKey } = event;
    const key = `${ctrlKey || metaKey ? '^' : ''}${event.key.toLowerCase()}`;
    const field = (event.target as HTMLElement).closest<HTMLElement>('input, textarea');
    if (key !== 'tab') event.stopPropagation();
    if (key === 'escape') this.desk.act(() => this.tool.cancel?.());
    else if (key === '^s') {
      field?.blur();
      field?.focus();
      void this.run(save);
    } else if (!field && (key === '^z' || key === '^y'))
      this.step(key === '^y' || shiftKey ? 'redo' : 'undo');
    else return;
    event.preventDefault();
  };

  private barView(): TemplateResult {
    const { desk } = this;
    const { t, history, scenario, work, clean, own } = desk;
    const f = new Fields(t);
    const rename = (event: Event) =>
      desk.edit({ ...desk.scenario, title: (event.target as HTMLInputElement).value }, 'title');
    const state = work !== clean ? 'unsaved' : own === undefined ? 'new' : 'saved';
    return html`<header class="st-ed-bar">
      <input
        type="text"
        aria-label=${t(msg('editor.bar.title'))}
        ?disabled=${desk.stuck}
        .value=${live(scenario.title)}
        @input=${rename}
      />
      <small data-state=${state}>${t(msg(`editor.bar.${state}`))}</small>
      ${f.button(msg('ui.undo'), () => this.step('undo'), { disabled: !history.canUndo })}
      ${f.button(msg('editor.bar.redo'), () => this.step('redo'), { disabled: !history.canRedo })}
      ${f.button(msg('editor.bar.another'), this.leave)}
      ${f.button(msg('editor.bar.download'), () => download(desk))}
      ${f.button(msg('editor.bar.save'), () => this.run(save), { strong: true })}
      ${f.button(msg('editor.bar.play'), () => this.run(play), { strong: true })}
    </header>`;
  }

  private tabsView(): TemplateResult {
    const { desk } = this;
    const f = new Fields(desk.t);
    const tab = (tool: Tool) =>
      f.button(msg(`editor.${tool.id}.tab`), () => this.open(tool), {
        pressed: tool === this.tool,
        disabled: desk.stuck && tool !== this.markdown,
      });
    return html`<nav class="st-ed-tabs" aria-label=${desk.t(msg('editor.tabs'))}>
      ${this.groups.map((tools) => html`<div>${tools.filter((tool) => tool.isOffered()).map(tab)}</div>`)}
    </nav>`;
  }

  /** What is in the hex under the pointer, and is read out under the keyboard's cursor. */
  private whereView(): TemplateResult {
    const { scenario, grid, t } = this.desk;
    const { hex, point } = this.stage.hands.touch;
    const terrain = scenario.map.terrain[hex];
    const name = grid.name(Math.max(0, hex));
    const features = new Set(
      scenario.features.flatMap(({ feature, hexes }) => (hexes.includes(name) ? feature : [])),
    );
    const holds = [
      rowText('terrain', terrain ?? ''),
      ...[...features].map((id) => rowText('features', id)),
      ...unitsIn(scenario, name).map((unit) => unit.name ?? unit.id),
    ];
    const where = terrain
      ? msg('editor.stage.where', { hex: name, level: scenario.map.levels[hex] ?? 0, holds })
      : msg('editor.stage.keys');
    return html`<p class="st-ed-where" aria-live=${point ? 'off' : 'polite'}>${t(where)}</p>`;
  }

  view(): TemplateResult {
    const { desk, tool } = this;
    const { t, version, notice } = desk;
    const panel = () =>
      html`<section class="st-ed-panel" aria-label=${t(msg(`editor.${tool.id}.tab`))}>
        <p class="st-ed-help">${t(msg(`editor.${tool.id}.help`))}</p>
        ${guard([desk.drawing || desk.version], () => tool.panel())}
      </section>`;
    return html`<div
      class="st-ed-bench"
      data-tool=${tool.id}
      tabindex="-1"
      ${ref(this.root)}
      @keydown=${this.key}
    >
      ${guard([version], () => [this.barView(), this.tabsView(), keyed(tool, panel())])}
      ${this.stage.view()}
      <p class="st-ed-notice" role="status">${notice ? t(notice) : nothing}</p>
      <footer class="st-ed-foot">
        ${this.whereView()}
        ${guard([desk.findings, tool], () => problemsView(desk, tool === this.markdown, this.placeOf, this.follow))}
      </footer>
    </div>`;
  }
}
