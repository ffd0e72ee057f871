import { html, type TemplateResult } from 'lit-html';
import { msg } from '../../text/text.ts';
import type { Host } from '../host.ts';

const TABS = ['unit', 'battle', 'log', 'view', 'more'] as const;
export type Tab = (typeof TABS)[number];

const STEPS: Record<string, number> = { ArrowLeft: TABS.length - 1, ArrowRight: 1 };

/** The pages at the foot of the column. They have the room that the question leaves. */
export class Tabs {
  current: Tab = 'battle';
  /** A page that was asked for takes room from a long question, until play goes on. */
  isRaised = false;

  constructor(private readonly host: Host) {}

  private open(tab: Tab): void {
    this.isRaised = tab !== this.current || !this.isRaised;
    this.current = tab;
    this.host.changed();
  }

  private readonly step = (event: KeyboardEvent): void => {
    const index = (TABS.indexOf(this.current) + (STEPS[event.key] ?? NaN)) % TABS.length;
    const tab = TABS[index];
    if (!tab) return;
    event.stopPropagation();
    (event.currentTarget as Element).querySelectorAll('button')[index]?.focus();
    this.open(tab);
  };

  view(pages: Record<Tab, unknown>, over: unknown): TemplateResult {
    const { t } = this.host;
    const tabView = (tab: Tab) =>
      html`<button
        type="button"
        role="tab"
        id="st-tab-${tab}"
        data-tab=${tab}
        aria-selected=${tab === this.current}
        @click=${() => this.open(tab)}
      >
        ${t(msg(`column.tabs.${tab}`))}
      </button>`;
    const pageView = (tab: Tab) =>
      html`<div
        role="tabpanel"
        tabindex="0"
        data-page=${tab}
        aria-labelledby="st-tab-${tab}"
        ?hidden=${tab !== this.current}
      >
        ${pages[tab]}
      </div>`;
    return html`<div class="st-tabs" ?data-raised=${this.isRaised}>
      <div role="tablist" @keydown=${this.step}>${TABS.map(tabView)}</div>
      ${over} ${TABS.map(pageView)}
    </div>`;
  }
}
