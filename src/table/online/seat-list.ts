import { html, nothing, type TemplateResult } from 'lit-html';
import { isRefusal, type Refusal } from '../../engine/refusal.ts';
import type { Listing } from '../../session/online/protocol.ts';
import { msg, type Translate } from '../../text/text.ts';
import { viewer } from '../../text/viewer.ts';
import { dateView, rowButton, type Row } from '../battles/row.ts';
import type { Question } from './dialog.ts';
import { playersOf, seatName, waitsFor } from './listing.ts';
import { askWith } from './request.ts';
import { forgetSeat, knownSeats, openSeat, type KnownSeat } from './seats.ts';

const t = viewer.textFor();

const isDead = (answer?: Listing | Refusal): boolean =>
  !!answer && isRefusal(answer) && answer.code === 'wrong-link';

/** The hosted seats that this browser has opened, as rows of “Your battles”. */
export class SeatList {
  /** The table's last answer, by token. */
  private readonly answers = new Map<string, Listing | Refusal>();

  constructor(
    private readonly textFor: (listing: Listing) => Translate,
    private readonly question: Question,
    private readonly changed: () => void,
  ) {}

  /** The table counts a dead link against the whole address, so it is not tried again. */
  async refresh(): Promise<void> {
    const { answers } = this;
    const alive = knownSeats().filter(({ token }) => !isDead(answers.get(token)));
    await Promise.all(
      alive.map(async ({ token }) =>
        answers.set(token, await askWith(token)<Listing>('GET', 'seat/listing')),
      ),
    );
  }

  /** This browser may have the only copy of a link that works. */
  private async forget({ token }: KnownSeat, title: string): Promise<void> {
    const isSure =
      isDead(this.answers.get(token)) ||
      (await this.question.ask(title, msg('lobby.seat.sure'), msg('lobby.seat.forget')));
    if (isSure) forgetSeat(token);
    this.changed();
  }

  private rowView(known: KnownSeat, title: string, about: unknown, isDue = false): TemplateResult {
    const { token, battle, seat } = known;
    const id = `seat-${battle}-${seat}`;
    const open = rowButton(id, 'open', msg('table.list.resume'), () => openSeat(token));
    return html`<li data-seat=${seat} ?data-due=${isDue}>
      <b id=${id}>${title}</b>
      ${about}
      <div class="st-row">
        ${isDead(this.answers.get(token)) ? nothing : open}
        ${rowButton(id, 'forget', msg('lobby.seat.forget'), () => this.forget(known, title))}
      </div>
    </li>`;
  }

  private rowOf(known: KnownSeat, answer: Listing | Refusal): Row {
    const key = known.token;
    if (isRefusal(answer)) {
      const title = known.title ?? t(msg('lobby.seat.unknown'));
      return {
        key,
        date: 0,
        view: this.rowView(known, title, html`<span>${t(answer.text)}</span>`),
      };
    }
    const { title, status, date, sides, seats } = answer;
    const own = this.textFor(answer);
    const seat = seats.find(({ id }) => id === known.seat) ?? { id: known.seat };
    const isDue = waitsFor(answer, seat);
    const facts = [msg('lobby.seat.online'), ...playersOf(answer)];
    const about = html`<span>
        ${isDue ? html`<mark>${t(msg('story.your-turn'))}</mark>` : nothing} ${own(status)}
        <small>${facts.map(own).join(' · ')}</small>
      </span>
      ${dateView(date)}`;
    const name = [title, seatName(sides, { ...seat, name: undefined })].map(own).join(' · ');
    return { key, date, isDue, view: this.rowView(known, name, about, isDue) };
  }

  rows(): Row[] {
    return knownSeats().flatMap((known) => {
      const answer = this.answers.get(known.token);
      return answer ? this.rowOf(known, answer) : [];
    });
  }
}
