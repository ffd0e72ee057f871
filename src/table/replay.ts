import { html, render } from 'lit-html';
import type { Feeds } from '../session/seat.ts';
import { msg, type Translate } from '../text/text.ts';
import { button } from '../ui/views/parts.ts';
import { currentPlace, visit } from './address.ts';

/** The replay last opened. It is kept, so that Forward finds it at the same step. */
let latest: { id: number; dialog: HTMLDialogElement; show: () => boolean } | undefined;

/** Shows the replay that an entry in the history names, or none. False if it is no longer kept. */
export function showReplay(id: number | undefined): boolean {
  if (latest && latest.id === id) return latest.show();
  latest?.dialog.close();
  return id === undefined;
}

/** Shows a replay over the whole page, which is as it was when the replay closes. */
export async function openReplay(feeds: Feeds, t: Translate): Promise<void> {
  const { Replay } = await import('../ui/replay/replay.ts');
  if (latest?.dialog.open) return;
  const { viewer } = feeds;
  const { setup } = feeds.feed(viewer);
  const title = t(msg('replay.title', { title: t(setup.scenario.title) }));
  const dialog = Object.assign(document.createElement('dialog'), {
    className: 'table-replay',
    ariaLabel: title,
  });
  const draw = (): void => {
    const bar = html`<header class="table-bar">
      <h1>Sandtable</h1>
      <span>${title}</span>
      ${button(t(msg('replay.close')), () => dialog.close())}
    </header>`;
    if (dialog.open) render(html`${bar}${replay.view()}`, dialog);
  };
  const replay = new Replay(feeds, t, draw);
  const id = Math.random();
  const beneath = currentPlace() ?? { page: 'library' };
  // The battle beneath would take Escape to cancel a half-given order.
  dialog.onkeydown = (event) => event.stopPropagation();
  dialog.onclose = () => {
    if (dialog.open) return;
    replay.close();
    dialog.remove();
    if (currentPlace()?.replay === id) visit(beneath);
  };
  const show = (): boolean => {
    // A shared screen may have changed hands, and this replay shows the other side's secrets.
    if (dialog.open || feeds.viewer !== viewer) return dialog.open;
    document.body.prepend(dialog);
    dialog.showModal();
    draw();
    return true;
  };
  latest = { id, dialog, show };
  visit({ ...beneath, replay: id });
  show();
}
