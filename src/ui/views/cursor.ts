import { html, nothing, type TemplateResult } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { NO_HEX } from '../../hex/grid.ts';
import { msg } from '../../text/text.ts';
import { hexLabel } from '../access/names.ts';
import type { Controller } from '../controller.ts';

const KEYS = new Map<string, (controller: Controller, shift: boolean) => void>([
  ['ArrowLeft', ({ cursor }) => cursor.step(-1, 0)],
  ['ArrowRight', ({ cursor }) => cursor.step(1, 0)],
  ['ArrowUp', ({ cursor }) => cursor.step(0, -1)],
  ['ArrowDown', ({ cursor }) => cursor.step(0, 1)],
  ['PageUp', ({ cursor }) => cursor.jump(-1)],
  ['PageDown', ({ cursor }) => cursor.jump(1)],
  [' ', ({ cursor }) => cursor.nextInStack()],
  ['Enter', ({ cursor }, shift) => cursor.click(shift)],
  ['Escape', (controller) => controller.cancel()],
]);

function press(controller: Controller, event: KeyboardEvent): void {
  const act = KEYS.get(event.key);
  if (!act || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  event.stopPropagation();
  // A key that is held down must not give one order after another.
  if (!event.repeat || event.key !== 'Enter') act(controller, event.shiftKey);
}

function hexOptions({ offers, host: { t } }: Controller): TemplateResult[] {
  const { choices = [] } = offers.find(({ group }) => group.by === 'hex') ?? {};
  return choices
    .filter(({ refusal }) => !refusal)
    .map(({ value, cost }) => {
      const note = cost === undefined ? '' : msg('access.cost', { cost: msg('ui.cost', { cost }) });
      return html`<option value=${value}>${t(note)}</option>`;
    });
}

/** The map by keyboard: a cursor, a field for a hex's name, and what is there in words. */
export function cursorView(controller: Controller): TemplateResult {
  const { host, cursor, view, offers, selected, grid } = controller;
  const { t } = host;
  const shown = cursor.hex !== NO_HEX;
  const words = () => hexLabel(controller, cursor.hex, cursor.units).map(t).join(' ');
  const enter = (event: SubmitEvent): void => {
    event.preventDefault();
    const form = event.target as HTMLFormElement;
    const typed = new FormData(form).get('cursor') as string;
    if (typed.trim() !== '' && cursor.enter(typed)) form.reset();
  };
  const leave = ({ currentTarget, relatedTarget }: FocusEvent): void => {
    // Later, since the focus also goes in the middle of a redraw.
    if (!(currentTarget as Element).contains(relatedTarget as Node | null))
      queueMicrotask(() => cursor.hide());
  };
  // Foundry leaves the keys to an element that has `data-keyboard-focus`.
  return html`<section class="st-keys" @focusin=${() => shown || cursor.show()} @focusout=${leave}>
    <form @submit=${enter}>
      <div
        class="st-cursor"
        role="application"
        tabindex="0"
        data-keyboard-focus="true"
        aria-label=${t(msg('access.cursor'))}
        aria-describedby="st-cursor-keys"
        @keydown=${(event: KeyboardEvent) => press(controller, event)}
      >
        ${t(msg('access.cursor'))} <b>${shown ? grid.name(cursor.hex) : nothing}</b>
      </div>
      <input
        name="cursor"
        type="text"
        list="st-cursor-hexes"
        autocomplete="off"
        autocapitalize="characters"
        spellcheck="false"
        aria-label=${t(msg('access.hex-name'))}
        placeholder=${t(msg('access.hex-name'))}
      />
      <datalist id="st-cursor-hexes">
        ${guard([shown && offers], () => (shown ? hexOptions(controller) : nothing))}
      </datalist>
    </form>
    <p class="st-here" aria-live="polite" aria-atomic="true">
      ${guard([shown, cursor.moves, view, offers, selected], () => (shown ? words() : nothing))}
    </p>
    <p class="st-hint" id="st-cursor-keys" ?hidden=${!shown}>${t(msg('access.keys'))}</p>
  </section>`;
}
