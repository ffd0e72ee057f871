import { html, nothing } from 'lit-html';
import { getOrCreate } from '../../engine/memo.ts';
import { msg, type MessageKey } from '../../text/text.ts';
import type { Controller } from '../controller.ts';
import { wantHints, wantsHints } from '../hint-choice.ts';
import { ENEMY_TURN, momentOf } from '../hint-moment.ts';
import { button, type View } from './parts.ts';

/** The hints that each side has dismissed at one screen, and whether it wants any. */
interface Reader {
  off: boolean;
  dismissed: Set<string>;
}

export interface ShownHint {
  key: string;
  /** The words of its When. */
  ids: string[];
  text: string;
}

const readers = new WeakMap<Controller, Reader>();

function readerOf(controller: Controller): Reader {
  const fresh = (): Reader => ({ off: !wantsHints(), dismissed: new Set() });
  return getOrCreate(readers, controller, fresh);
}

/** The first hint whose ids all hold, and that this side has not dismissed. One for the enemy's turn must say so. */
export function hintOf(controller: Controller): ShownHint | undefined {
  const { hints = [] } = controller.setup.scenario;
  const { off, dismissed } = readerOf(controller);
  const moment = off || hints.length === 0 ? [] : momentOf(controller);
  if (moment.length === 0) return undefined;
  return hints
    .map(({ when, text }, index): ShownHint => ({
      key: `${controller.viewer ?? ''} ${index}`,
      ids: when.match(/\S+/g) ?? [],
      text,
    }))
    .filter(({ ids }) => ids.includes(ENEMY_TURN) === moment.includes(ENEMY_TURN))
    .find(({ key, ids }) => !dismissed.has(key) && ids.every((id) => moment.includes(id)));
}

/** It changes without the battle changing, so hosts must draw it outside any `guard`. */
export function hintView(controller: Controller): View {
  const { host, setup, view } = controller;
  const { t } = host;
  if (!setup.scenario.hints?.length || view.result) return nothing;
  const reader = readerOf(controller);
  const hint = hintOf(controller);
  const dismiss = (): void => {
    if (hint) reader.dismissed.add(hint.key);
    host.changed();
  };
  const toggle = (): void => {
    reader.off = !reader.off;
    if (!reader.off) reader.dismissed.clear();
    wantHints(!reader.off);
    host.changed();
  };
  // Beside a hint there is room only for signs.
  const control = (name: string, sign: string, key: MessageKey, press: () => void): View => {
    const label = t(msg(key));
    return button(hint ? sign : label, press, { label, title: label, data: ['hint', name] });
  };
  return html`<section class="st-advice" aria-label=${t(msg('hints.title'))}>
    <p aria-live="polite" tabindex=${hint ? 0 : nothing}>${hint ? t(hint.text) : nothing}</p>
    <div>
      ${hint ? control('dismiss', '✓', 'hints.dismiss', dismiss) : nothing}
      ${control('toggle', '⊘', reader.off ? 'hints.switch-on' : 'hints.switch-off', toggle)}
    </div>
  </section>`;
}
