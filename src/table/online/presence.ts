// Who is at a hosted battle.
import { html, nothing, type TemplateResult } from 'lit-html';
import { colourOf } from '../../engine/setup/sides.ts';
import { WATCH } from '../../session/online/protocol.ts';
import { msg, type Text } from '../../text/text.ts';
import { personAt, roleOf } from './names.ts';
import type { RoomHost } from './room.ts';

interface Person {
  /** For the strip, which has room only for the other players. */
  short?: string;
  full: string;
  colour?: string;
  isHere: boolean;
  status?: Text;
}

function peopleAt({ seat, t }: RoomHost): Person[] {
  const { room, setup, isOnline } = seat;
  const people = room.seats
    .filter(({ id }) => id !== WATCH)
    .map((each): Person => {
      const isHere = isOnline && each.present > 0;
      const isOther = each.id !== room.own && each.side !== undefined;
      const status = each.id === room.own ? 'you' : isHere ? 'here' : 'away';
      return {
        short: isOther ? (each.name ?? t(roleOf(setup, each))) : undefined,
        full: personAt(setup, each, t),
        colour: each.side === undefined ? undefined : colourOf(setup, each.side),
        isHere,
        // A page that is offline cannot know.
        status: isOnline ? msg(`room.${status}`) : undefined,
      };
    });
  const name = t(msg('room.computer'));
  const computers = room.computer.sides.map((side): Person => ({
    short: name,
    full: personAt(setup, { id: side, side, name }, t),
    colour: colourOf(setup, side),
    isHere: isOnline,
  }));
  const count = isOnline ? (room.seats.find(({ id }) => id === WATCH)?.present ?? 0) : 0;
  const text = t(msg('room.watching', { count }));
  const watchers = count > 0 ? [{ short: text, full: text, isHere: true }] : [];
  return [...people, ...computers, ...watchers];
}

/** Full or hollow, so that it does not tell by colour alone. */
const dotView = ({ colour = 'var(--st-faint)', isHere }: Person): TemplateResult =>
  html`<i class="st-presence" ?data-here=${isHere} style="--st-side: ${colour}"></i>`;

export function presenceLineView(host: RoomHost): TemplateResult[] {
  return peopleAt(host).flatMap((each) =>
    each.short === undefined ? [] : html`${dotView(each)}<span>${each.short}</span>`,
  );
}

export function presenceListView(host: RoomHost): TemplateResult {
  const { t } = host;
  return html`<ul class="st-people" aria-label=${t(msg('room.people'))}>
    ${peopleAt(host).map(
      (each) =>
        html`<li>
          ${dotView(each)}<b>${each.full}</b>
          <small>${each.status ? t(each.status) : nothing}</small>
        </li>`,
    )}
  </ul>`;
}
