import { html, nothing } from 'lit-html';
import { msg } from '../../text/text.ts';
import type { Controller } from '../controller.ts';
import type { View } from './view.ts';

const OFF_KEY = 'sandtable.hints-off';

/** The hints that each side has dismissed at one screen, and whether it wants any. */
interface Reader {
  off: boolean;
  dismissed: Set<string>;
}

const readers = new WeakMap<Controller, Reader>();

// A browser may refuse its storage. The choice then lasts only as long as the page.
function wasOff(): boolean {
  try {
    return localStorage.getItem(OFF_KEY) === 'yes';
  } catch {
    return false;
  }
}

function keepOff(off: boolean): void {
  try {
    localStorage.setItem(OFF_KEY, off ? 'yes' : 'no');
  } catch {
    // As above.
  }
}

function readerOf(controller: Controller): Reader {
  const reader = readers.get(controller) ?? { off: wasOff(), dismissed: new Set() };
  readers.set(controller, reader);
  return reader;
}

/**
 * The ids that hold now. All come from the viewer's own decision, so that not even a hint's
 * appearing says anything of the enemy's hidden units.
 */
function momentOf({ viewer, view, menu, aside }: Controller): string[] {
  if (viewer === undefined || !menu || aside !== undefined || !view.prompt) return [];
  const { groups, draft, forecast } = menu.form;
  const last = groups.at(-1);
  return [
    `round-${view.round}`,
    viewer,
    view.phase,
    view.prompt.task.type,
    ...(last && !last.answered ? [last.field] : []),
    // A hint's words are in lower case, its hexes too.
    ...Object.values(draft).flatMap((answer) => [answer].flat().map((id) => id.toLowerCase())),
    ...(forecast && menu.order ? ['odds'] : []),
  ];
}

/** The first hint whose ids all hold, and that this side has not dismissed. */
export function hintOf(controller: Controller): { key: string; text: string } | undefined {
  const moment = momentOf(controller);
  const { dismissed } = readerOf(controller);
  if (moment.length === 0) return undefined;
  return (controller.setup.scenario.hints ?? [])
    .map(({ when, text }, index) => ({
      key: `${controller.viewer ?? ''} ${index}`,
      ids: when.match(/\S+/g) ?? [],
      text,
    }))
    .find(({ key, ids }) => !dismissed.has(key) && ids.every((id) => moment.includes(id)));
}

/** It changes without the battle changing, so hosts must draw it outside any `guard`. */
export function hintView(controller: Controller): View {
  const { host } = controller;
  const { t } = host;
  if (!controller.setup.scenario.hints?.length) return nothing;
  const reader = readerOf(controller);
  const hint = reader.off ? undefined : hintOf(controller);
  const dismiss = (): void => {
    if (hint) reader.dismissed.add(hint.key);
    host.changed();
  };
  const toggle = (): void => {
    reader.off = !reader.off;
    if (!reader.off) reader.dismissed.clear();
    keepOff(reader.off);
    host.changed();
  };
  return html`<section class="st-advice" aria-label=${t(msg('hints.title'))}>
    <p aria-live="polite">${hint ? t(hint.text) : nothing}</p>
    <div class="st-tools">
      ${
        hint
          ? html`<button type="button" data-hint="dismiss" @click=${dismiss}>
              ${t(msg('hints.dismiss'))}
            </button>`
          : nothing
      }
      <button type="button" data-hint="toggle" @click=${toggle}>
        ${t(msg(reader.off ? 'hints.switch-on' : 'hints.switch-off'))}
      </button>
    </div>
  </section>`;
}
