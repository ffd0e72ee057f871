import { html, nothing, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { viewerName, type Viewer } from '../../session/feed/viewer.ts';
import { msg, type Catalogue, type Translate } from '../../text/text.ts';
import { button, valueOf, type View } from '../views/parts.ts';
import type { Playhead } from './playhead.ts';

const SPEEDS = [0.5, 1, 2, 4, 8];

type Move = keyof Catalogue['replay']['go'];

/** Each with its key, and its sign in a square of 12. */
const MOVES: Record<Move, { key: string; sign: string; make: (head: Playhead) => void }> = {
  first: { key: 'Home', sign: 'M1 1h2v10H1zM11 1v10L3 6z', make: (head) => head.goTo(0) },
  'round-back': {
    key: 'PageUp',
    sign: 'M6 1v10L0 6zM12 1v10L6 6z',
    make: (head) => head.skipRound(-1),
  },
  back: {
    key: 'ArrowLeft',
    sign: 'M8 1l1.4 1.4L5.8 6l3.6 3.6L8 11 3 6z',
    make: (head) => head.goTo(head.place - 1),
  },
  on: {
    key: 'ArrowRight',
    sign: 'M4 1L2.6 2.4 6.2 6 2.6 9.6 4 11l5-5z',
    make: (head) => head.goTo(head.place + 1),
  },
  'round-on': {
    key: 'PageDown',
    sign: 'M0 1v10l6-5zM6 1v10l6-5z',
    make: (head) => head.skipRound(1),
  },
  last: { key: 'End', sign: 'M9 1h2v10H9zM1 1v10l8-5z', make: (head) => head.goTo(head.last) },
};

export const moveFor = (key: string) => Object.values(MOVES).find((move) => move.key === key)?.make;

/** The buttons and the slider beneath the map. At either end they stay enabled, so that the focus is not lost. */
export function controlsView(head: Playhead, t: Translate): TemplateResult {
  const { place, last, playing } = head;
  const moveView = (move: Move): TemplateResult => {
    const { key, sign, make } = MOVES[move];
    const name = t(msg(`replay.go.${move}`));
    return html`<button
      type="button"
      aria-label=${name}
      title=${name}
      aria-keyshortcuts=${key}
      @click=${() => make(head)}
    >
      <svg viewBox="0 0 12 12" aria-hidden="true"><path d=${sign} /></svg>
    </button>`;
  };
  const where = t(msg('replay.step', { step: place, steps: last }));
  const playOrPause = t(msg(playing ? 'replay.pause' : 'replay.play'));
  return html`<div class="st-replay-controls" role="group" aria-label=${t(msg('replay.controls'))}>
    ${moveView('first')} ${moveView('round-back')} ${moveView('back')}
    ${button(playOrPause, () => head.playOrPause(), { kind: 'st-replay-play' })} ${moveView('on')}
    ${moveView('round-on')} ${moveView('last')}
    <input
      type="range"
      aria-label=${t(msg('replay.slider'))}
      aria-valuetext=${where}
      min="0"
      max=${last}
      .value=${live(String(place))}
      @input=${(event: Event) => head.goTo(Number(valueOf(event)))}
    />
    <span class="st-replay-step">${where}</span>
    <select
      aria-label=${t(msg('replay.speed'))}
      @change=${(event: Event) => (head.speed = Number(valueOf(event)))}
    >
      ${SPEEDS.map((speed) => html`<option value=${speed} ?selected=${speed === head.speed}>${t(msg('replay.times', { speed }))}</option>`)}
    </select>
  </div>`;
}

function warningView(head: Playhead, t: Translate): View {
  const { warned } = head;
  if (!warned) return nothing;
  return html`<p class="st-notice" role="alert">${t(msg('replay.secrets'))}</p>
    ${button(t(msg('replay.show-secrets')), () => head.seeAs(warned.viewer, true), { kind: 'st-anyway' })}`;
}

export function viewersView(head: Playhead, t: Translate): TemplateResult {
  const viewers = head.feeds.viewers();
  const viewerView = (viewer: Viewer) =>
    button(t(viewerName(head.feed.setup, viewer)), () => head.seeAs(viewer), {
      pressed: viewer === head.viewer,
    });
  return html`<div class="st-group" role="group" aria-label=${t(msg('replay.seen-by'))}>
    <h5>${t(msg('replay.seen-by'))}</h5>
    ${viewers.map(viewerView)}
    ${viewers.length === 1 ? html`<small class="st-hint">${t(msg('replay.others-later'))}</small>` : nothing}
    ${warningView(head, t)}
  </div>`;
}
