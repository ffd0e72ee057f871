import { html, render } from 'lit-html';
import type { Feeds } from '../session/seat.ts';
import { msg, type Translate } from '../text/text.ts';
import { button } from '../ui/views/parts.ts';

/** Shows a replay over the whole page, which is as it was when the replay closes. */
export async function openReplay(feeds: Feeds, t: Translate): Promise<void> {
  const { Replay } = await import('../ui/replay/replay.ts');
  if (document.querySelector('.table-replay')) return;
  const { setup } = feeds.feed(feeds.viewer);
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
  // The battle beneath would take Escape to cancel a half-given order.
  dialog.onkeydown = (event) => event.stopPropagation();
  dialog.onclose = () => {
    replay.close();
    dialog.remove();
  };
  document.body.prepend(dialog);
  dialog.showModal();
  draw();
}
