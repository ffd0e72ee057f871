import { html, nothing, type TemplateResult } from 'lit-html';
import { isRefusal, type Refusal } from '../../engine/refusal.ts';
import { msg, type Text } from '../../text/text.ts';
import { viewer } from '../../text/viewer.ts';
import { button } from '../../ui/views/parts.ts';
import { Copier } from './copy.ts';
import { closeDialog, dialogView, outcomeView, type Question } from './dialog.ts';
import { keepHostKey } from './host-key.ts';
import { tableAt } from './public-address.ts';
import type { Ask } from './request.ts';

export interface HostTools {
  ask: Ask;
  question: Question;
  changed: () => void;
}

/** The server never gives the webhook's own address back. */
interface Stored {
  isSet: boolean;
  address: string;
}

type Part = 'address' | 'webhook' | 'key';

const t = viewer.textFor();

/** Gives a form's one field, in place of sending it. */
const onSubmit = (take: (field: HTMLInputElement) => unknown) => (event: Event) => {
  event.preventDefault();
  const field = (event.target as Element).querySelector('input');
  if (field) take(field);
};

/** The table's public address, the webhook for turn notices, and the host key. */
export class HostSettings {
  private stored: Stored = { isSet: false, address: '' };
  private outcome?: { part: Part; text: Text; isFault: boolean };
  private newKey?: string;
  private readonly copier: Copier;

  constructor(private readonly tools: HostTools) {
    this.copier = new Copier(tools.changed);
  }

  /** Where links lead. */
  get table(): URL {
    return tableAt(this.stored.address || location.href);
  }

  async refresh(): Promise<void> {
    this.outcome = this.newKey = undefined;
    const stored = await this.tools.ask<Stored>('GET', 'host/webhook');
    if (!isRefusal(stored)) this.stored = stored;
  }

  /** Sends a request, and says beside `part` what came of it. */
  private async attempt<T extends object>(
    part: Part,
    request: Promise<T | Refusal>,
    done: (answer: T) => Text,
  ): Promise<void> {
    this.outcome = { part, text: msg('lobby.waiting'), isFault: false };
    this.tools.changed();
    const answer = await request;
    const isFault = isRefusal(answer);
    this.outcome = { part, text: isFault ? answer.text : done(answer), isFault };
    this.tools.changed();
  }

  private save(part: Part, change: object, then?: () => unknown): Promise<void> {
    return this.attempt(part, this.tools.ask<Stored>('PUT', 'host/webhook', change), (stored) => {
      this.stored = stored;
      then?.();
      return msg('lobby.saved');
    });
  }

  private outcomeOf(part: Part): TemplateResult {
    const own = this.outcome?.part === part ? this.outcome : undefined;
    return outcomeView(own?.text, own?.isFault);
  }

  addressView(): TemplateResult {
    const save = onSubmit(({ value }) => this.save('address', { address: value.trim() }));
    return html`<form data-setting="address" novalidate @submit=${save}>
      <h4 id="st-address">${t(msg('lobby.address.title'))}</h4>
      <small>${t(msg('lobby.address.note'))}</small>
      <div class="st-row">
        <input
          type="url"
          maxlength="200"
          aria-labelledby="st-address"
          placeholder="https://table.example.org/"
          .value=${this.stored.address}
        />
        <button>${t(msg('lobby.address.use'))}</button>
      </div>
      ${this.outcomeOf('address')}
    </form>`;
  }

  private webhookView(): TemplateResult {
    const { isSet } = this.stored;
    const save = onSubmit((field) =>
      this.save('webhook', { url: field.value.trim() }, () => (field.value = '')),
    );
    const test = () =>
      this.attempt('webhook', this.tools.ask('POST', 'host/webhook/test', {}), () =>
        msg('lobby.webhook.sent'),
      );
    const whenSet = [
      button(t(msg('lobby.webhook.test')), test),
      button(t(msg('lobby.webhook.remove')), () => this.save('webhook', { url: null })),
    ];
    return html`<form data-setting="webhook" @submit=${save}>
      <h4 id="st-webhook">${t(msg('lobby.webhook.title'))}</h4>
      <small>${t(msg('lobby.webhook.note'))}</small>
      <div class="st-row">
        <input
          type="url"
          required
          autocomplete="off"
          aria-labelledby="st-webhook"
          placeholder=${t(msg(isSet ? 'lobby.webhook.is-set' : 'lobby.webhook.is-unset'))}
        />
        <button>${t(msg('table.save'))}</button>
      </div>
      ${isSet ? html`<div class="st-row">${whenSet}</div>` : nothing} ${this.outcomeOf('webhook')}
    </form>`;
  }

  private readonly replaceKey = async (): Promise<void> => {
    const { ask, question } = this.tools;
    const verb = msg('lobby.key.replace');
    if (!(await question.ask(t(msg('lobby.key.title')), msg('lobby.key.sure'), verb))) return;
    await this.attempt('key', ask<{ hostKey: string }>('POST', 'host/key', {}), ({ hostKey }) => {
      keepHostKey(hostKey);
      this.newKey = hostKey;
      return msg('lobby.key.replaced');
    });
  };

  private keyView(forget: () => void): TemplateResult {
    const { newKey, copier, table } = this;
    const leave = (event: Event): void => {
      closeDialog(event);
      forget();
    };
    return html`<section data-setting="key">
      <h4>${t(msg('lobby.key.title'))}</h4>
      <small>${t(msg('lobby.key.note'))}</small>
      <div class="st-row">
        ${button(t(msg('lobby.key.replace')), this.replaceKey)}
        ${button(t(msg('lobby.key.forget')), leave)}
      </div>
      ${this.outcomeOf('key')}
      ${newKey ? copier.view(`${table.href}#host=${newKey}`, t(msg('lobby.host'))) : nothing}
    </section>`;
  }

  view(closed: () => void, forgetKey: () => void): TemplateResult {
    const body = [this.addressView(), this.webhookView(), this.keyView(forgetKey)];
    return dialogView({ kind: 'settings', title: t(msg('lobby.settings')), body, closed });
  }
}
