import { html, nothing } from 'lit-html';
import { getOrCreate } from '../../engine/memo.ts';
import { msg } from '../../text/text.ts';
import type { Controller } from '../controller.ts';
import { remember, remembered } from '../storage.ts';
import { button, type View } from './parts.ts';

const OFF_KEY = 'sandtable.hints-off';

/** The hints that each side has dismissed at one screen, and whether it wants any. */
interface Reader {
  off: boolean;
  dismissed: Set<string>;
}

const readers = new WeakMap<Controller, Reader>();

function readerOf(controller: Controller): Reader {
  const fresh = (): Reader => ({ off: remembered(OFF_KEY) === 'yes', dismissed: new Set() });
  return getOrCreate(readers, controller, fresh);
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
    remember(OFF_KEY, reader.off ? 'yes' : 'no');
    host.changed();
  };
  const switching = msg(reader.off ? 'hints.switch-on' : 'hints.switch-off');
  return html`<section class="st-advice" aria-label=${t(msg('hints.title'))}>
    <p aria-live="polite">${hint ? t(hint.text) : nothing}</p>
    <div class="st-tools">
      ${hint ? button(t(msg('hints.dismiss')), dismiss, { data: ['hint', 'dismiss'] }) : nothing}
      ${button(t(switching), toggle, { data: ['hint', 'toggle'] })}
    </div>
  </section>`;
}
