import type { Decision } from '../bot/player.ts';
import { unitOf, type UnitState } from '../engine/battle/state.ts';
import { answered } from '../engine/forms/drafts.ts';
import type { Choice, Draft, Group } from '../engine/forms/form.ts';
import { WAIVER } from '../engine/out-of-turn/waiver.ts';
import { isRefusal, refusal } from '../engine/refusal.ts';
import { sideName } from '../engine/setup/sides.ts';
import { Geometry } from '../hex/geometry.ts';
import { Grid, NO_HEX } from '../hex/grid.ts';
import { msg } from '../text/text.ts';
import { Cursor } from './access/cursor.ts';
import type { Offer } from './offers.ts';
import { OrderBuilder } from './order-builder.ts';
import { Playback } from './playback/playback.ts';

const asksWhoActs = ({ field }: Group): boolean => field === 'unit';
const asksMore = (group: Group): boolean => !asksWhoActs(group);
const asksTarget = ({ by }: Group): boolean => by === 'target';

/** Turns clicks and drags on the map, in either host, into answers. */
export class Controller extends OrderBuilder {
  readonly grid = new Grid(this.setup.scenario.map);
  readonly geometry = new Geometry(this.grid);
  readonly cursor: Cursor = new Cursor(this);
  hover = NO_HEX;
  readonly playback: Playback = new Playback();

  /** The first choice that `matches`, among the questions that are `wanted`. */
  private offered(
    matches: (choice: Choice) => boolean,
    wanted: (group: Group) => boolean = () => true,
  ): [Offer, Choice] | undefined {
    for (const offer of this.offers.filter(({ group }) => wanted(group))) {
      const choice = offer.choices.find(matches);
      if (choice) return [offer, choice];
    }
    return undefined;
  }

  /** The choice that a click on a hex would make. */
  choiceAt(hex: number): Choice | undefined {
    return this.offered((choice) => choice.hex === hex)?.[1];
  }

  point(hex: number): void {
    if (hex === this.hover) return;
    this.hover = hex;
    this.host.changed();
  }

  /** Pointing at a hint's hex draws the way there. */
  override suggest(decision: Decision): void {
    super.suggest(decision);
    const { hex } = decision.answers;
    if (typeof hex === 'string') this.point(this.grid.find(hex));
  }

  /** The units that could be picked to act now. */
  readyUnits(): string[] {
    return this.offers
      .filter(({ group }) => asksWhoActs(group))
      .flatMap(({ choices }) => choices.flatMap((c) => (c.refusal ? [] : (c.unit ?? []))));
  }

  /** After a refusal, offers to waive the rule. In free play it does so unasked. */
  private offerWaiver({ id, side }: UnitState, deed: Draft & { deed: 'move' | 'attack' }): void {
    const { host } = this;
    if (this.notice === undefined || this.aside !== undefined || !host.seat.allows('waiver'))
      return;
    const draft = { unit: id, ...deed };
    const { hex } = deed;
    let act: () => void;
    if (side === this.viewer && this.read(draft, WAIVER)?.order) {
      act = hex === undefined ? () => this.cancel(WAIVER, draft) : () => this.send(draft, WAIVER);
    } else if (side !== this.viewer && typeof hex === 'string' && host.seat.allows('gm')) {
      act = () => void this.request({ type: 'edit-unit', unit: id, edit: { hex } });
    } else return;
    if (host.isFree?.()) this.act(act);
    else this.anyway = { label: msg(`waiver.anyway-${deed.deed}`), act };
    host.changed();
  }

  /** Whether a click on the counter would answer a question, other than which unit acts. */
  answersWith({ id, hex }: UnitState): boolean {
    const direct = (group: Group) => asksTarget(group) || !!this.menu?.form.groups.includes(group);
    return !!(
      this.offered((c) => c.unit === id, asksMore) ?? this.offered((c) => c.hex === hex, direct)
    );
  }

  /** With one of this screen's units selected, a click on an enemy aims at it. */
  aimsAt(unit: UnitState): boolean {
    const { selected, viewer } = this;
    return selected !== undefined && selected.side === viewer && unit.side !== viewer;
  }

  clickUnit(id: string): void {
    const unit = unitOf(this.view, id);
    if (!unit) return;
    const [latest] = this.offers;
    if (this.aside !== undefined && latest?.group.by === 'hex' && latest.choices.length === 0) {
      this.clickHex(unit.hex);
    } else if (this.answersWith(unit)) {
      const found =
        this.offered((c) => c.unit === id, asksMore) ??
        this.offered((c) => c.hex === unit.hex, asksMore);
      if (found) this.act(() => this.take(...found));
    } else if (this.aimsAt(unit)) this.target(id);
    else this.select(id);
  }

  /** Makes the unit the one that acts, if it may; it is shown either way. */
  select(id: string): void {
    this.act(() => {
      this.inspected = id;
      if (this.menu?.form.draft.unit === id) return;
      const found = this.offered((c) => c.unit === id, asksWhoActs);
      if (found && !found[1].refusal) this.take(...found);
      else if (found ?? this.menu?.form.draft.unit) this.show(this.read({}));
      this.notice = found?.[1].refusal?.text;
    });
  }

  /** Aims the selected unit. Where it cannot be ordered to fire now, this still gives the odds or the reason. */
  target(id: string): void {
    const { selected, view } = this;
    const unit = unitOf(view, id);
    if (!unit || !selected) return;
    const found = this.offered((c) => c.unit === id || c.hex === unit.hex, asksTarget);
    this.act(() => {
      if (found) {
        this.take(...found);
        return;
      }
      const odds = this.game.odds(view, selected, unit, {});
      if (isRefusal(odds)) this.notice = odds.text;
      else this.preview = odds;
      if (this.menu?.form.draft.unit === selected.id) this.inspected = id;
    });
    if (this.preview && this.host.seat.allows('waiver') && selected.side === this.viewer)
      this.notice = refusal('not-now').text;
    this.offerWaiver(selected, { deed: 'attack', target: id });
  }

  /** `via` is the way that a token was dragged; the cheapest way serves if that one will not. */
  clickHex(hex: number, via: readonly number[] = []): void {
    if (hex === NO_HEX) return;
    const offer =
      this.offered((c) => c.hex === hex)?.[0] ??
      this.offers.find(({ group }) => group.by === 'hex');
    if (!offer) return;
    const draft = answered(offer.before, offer.group, this.grid.name(hex));
    const dragged = { ...draft, via: via.map((each) => this.grid.name(each)) };
    const usable = via.length > 0 && this.read(dragged)?.order;
    const { selected } = this;
    this.act(() => this.propose(usable ? dragged : draft, offer.group.field));
    if (selected) this.offerWaiver(selected, { deed: 'move', hex: this.grid.name(hex) });
  }

  /** A drag. If nothing moves, `notice` says why. */
  drag(id: string, hex: number, via: readonly number[] = []): void {
    const { setup, view } = this;
    if (this.selected?.id !== id || this.menu?.form.draft.unit === undefined) this.select(id);
    const form = this.menu?.form;
    const acting = form && (form.subject ?? form.draft.unit) === id;
    if (hex === NO_HEX) {
      this.tell(refusal('off-map').text);
      return;
    }
    if (acting && this.offers.some(({ group }) => group.by === 'hex')) {
      this.clickHex(hex, via);
      return;
    }
    if (acting) {
      const barred = form.groups
        .flatMap((group) => group.choices())
        .find((c) => c.eager && c.refusal);
      this.tell((barred?.refusal ?? refusal('decide-first')).text);
    } else if (!view.prompt) this.tell(refusal('battle-over').text);
    else if (!form || unitOf(this.view, id)?.side !== this.viewer) {
      this.tell(refusal('not-your-turn', { side: sideName(setup, view.prompt.side) }).text);
    } else this.tell(this.notice ?? refusal('decide-first').text);
    const unit = unitOf(this.view, id);
    if (unit) this.offerWaiver(unit, { deed: 'move', hex: this.grid.name(hex) });
  }
}
