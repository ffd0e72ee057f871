import { html, type TemplateResult } from 'lit-html';
import { msg } from '../../text/text.ts';
import type { Host } from '../host.ts';
import { OVERLAYS, prefer, preferences, SPEEDS, SWITCHES, type Switch } from '../preferences.ts';
import { button } from './parts.ts';

/** The overlays' switches, and how the battle is played back at this screen. */
export function settingsView(host: Host): TemplateResult {
  const { t } = host;
  const chosen = preferences();
  const choose: typeof prefer = (name, value) => {
    prefer(name, value);
    host.changed();
  };
  const switchView = (name: Switch) =>
    html`<label>
      <input
        type="checkbox"
        name=${name}
        .checked=${chosen[name]}
        @change=${() => choose(name, !chosen[name])}
      />
      ${t(msg(`preferences.${name}`))}
    </label>`;
  const speedView = (speed: (typeof SPEEDS)[number]) =>
    button(t(msg(`preferences.speeds.${speed}`)), () => choose('speed', speed), {
      pressed: chosen.speed === speed,
      data: ['speed', speed],
    });
  const group = (title: string, controls: TemplateResult[]) =>
    html`<div class="st-group st-settings" role="group" aria-label=${title}>
      <h5>${title}</h5>
      ${controls}
    </div>`;
  return html`${group(t(msg('preferences.overlays')), OVERLAYS.map(switchView))}
  ${group(t(msg('preferences.speed')), SPEEDS.map(speedView))}
  ${group(t(msg('preferences.play')), SWITCHES.map(switchView))}`;
}
