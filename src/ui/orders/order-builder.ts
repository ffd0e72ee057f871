import type { Decision } from '../../bot/player.ts';
import type { Menu, Referee } from '../../engine/battle/referee.ts';
import { unitOf, type State, type UnitState } from '../../engine/battle/state.ts';
import { answered, draftBefore, without } from '../../engine/forms/drafts.ts';
import type { Choice, Draft, Group } from '../../engine/forms/form.ts';
import type { Game, Odds } from '../../engine/game.ts';
import type { Refusal } from '../../engine/refusal.ts';
import type { Setup } from '../../engine/setup/rules-data.ts';
import { viewIn, type Feed } from '../../session/feed/feed.ts';
import { UMPIRE } from '../../session/feed/viewer.ts';
import type { Asked } from '../../session/request.ts';
import { refereeOf } from '../../session/seat.ts';
import { msg, type Text } from '../../text/text.ts';
import type { Host } from '../host.ts';
import { offersOf, type Offer } from './offers.ts';
import { preferences } from '../preferences.ts';
import { Repeats } from './repeats.ts';
import { TurnTimer } from './turn-timer.ts';

/** What one screen sees of a battle, and the command that is being built there. */
export class OrderBuilder {
  feed: Feed;
  /** The position on screen: the last in the feed. */
  view: State;
  referee: Referee;
  /** The state number of a request that has not been answered, and of a hint being worked out. */
  private sentAt?: number;
  private hintAt?: number;
  /** Absent when it is not for this screen to decide. */
  menu?: Menu;
  offers: Offer[] = [];
  /** The id of the out-of-turn form that is open in place of the prompt. */
  aside?: string;
  notice?: Text;
  /** The way to do what `notice` refuses, where this screen has permission. */
  anyway?: { label: Text; act: () => void };
  /** Odds that were asked for, though the attack cannot be ordered now. */
  preview?: Odds;
  readonly timer: TurnTimer;
  readonly repeats = new Repeats();
  protected inspected?: string;

  constructor(readonly host: Host) {
    this.feed = host.seat.feed(host.seat.viewer);
    this.view = viewIn(this.feed);
    this.referee = refereeOf(this.feed);
    this.timer = new TurnTimer(() => this.tick(), host.id);
    this.reset();
  }

  get setup(): Setup {
    return this.referee.setup;
  }

  get game(): Game {
    return this.referee.game;
  }

  get stateNumber(): number {
    return this.feed.stateNumber;
  }

  /** The side whose view is shown. A spectator and the umpire have none. */
  get viewer(): string | undefined {
    const { viewer } = this.host.seat;
    return viewer === UMPIRE ? undefined : viewer;
  }

  get isSending(): boolean {
    return this.sentAt === this.stateNumber;
  }

  get isHinting(): boolean {
    return this.hintAt === this.stateNumber;
  }

  /** Why the last command cannot be taken back. A GM may take back anybody's. */
  get noUndo(): Refusal | undefined {
    const { noUndo } = this.feed.updates.at(-1) ?? {};
    return noUndo?.code === 'undo-not-yours' && this.host.seat.allows('gm') ? undefined : noUndo;
  }

  /** Whether a refusal comes with a way round it. Somebody who plays alone must ask for that. */
  get offersOverrides(): boolean {
    const { seat } = this.host;
    const here = [...seat.sides(), ...seat.computer.sides];
    return (
      preferences().overrides || this.setup.scenario.sides.some(({ id }) => !here.includes(id))
    );
  }

  /** The unit that the command is about. */
  get acting(): UnitState | undefined {
    const { subject, draft } = this.menu?.form ?? {};
    return unitOf(this.view, subject ?? [draft?.unit].flat()[0]);
  }

  /** The unit that acts, or else the one last clicked. */
  get selected(): UnitState | undefined {
    return this.acting ?? unitOf(this.view, this.inspected);
  }

  /** The unit whose sheet is wanted. */
  get shown(): UnitState | undefined {
    return unitOf(this.view, this.inspected) ?? this.selected;
  }

  /** The side that commands are given for. A GM's override needs none, and borrows the first. */
  private get side(): string | undefined {
    const { setup, referee } = this;
    const override = referee.outOfTurn.some(({ id, needs }) => id === this.aside && needs === 'gm');
    return this.viewer ?? (override ? setup.scenario.sides[0]?.id : undefined);
  }

  /** To be called whenever the seat's feed, or who plays the battle, has changed. */
  reset(): void {
    const { seat } = this.host;
    const { feed: before, view: was } = this;
    this.feed = seat.feed(seat.viewer);
    this.referee = refereeOf(this.feed);
    this.view = viewIn(this.feed);
    const sameViewer = this.feed.setup === before.setup;
    const samePhase = this.view.round === was.round && this.view.phase === was.phase;
    // What the last mover cannot see would stay shaded all through the enemy's turn.
    const handedOver = this.menu !== undefined && this.view.prompt?.side !== this.viewer;
    if (!sameViewer || !samePhase || handedOver) this.inspected = undefined;
    // Another side's standing orders, or a change of seats, should not cost a player a half-given order.
    const undisturbed =
      sameViewer &&
      // The log has only grown: no entry has given way to another GM's.
      this.feed.updates[before.stateNumber - 1] === before.updates.at(-1) &&
      this.feed.updates
        .slice(before.stateNumber)
        .every(({ cause, own }) => cause === 'setting' && !own);
    const draft = undisturbed ? this.menu?.form.draft : undefined;
    if (!undisturbed) this.aside = undefined;
    this.notice = this.anyway = this.preview = undefined;
    const kept = draft && this.read(draft);
    this.show(kept && !kept.form.refused ? kept : this.read({}));
    this.timer.follow(this.menu?.form.clock);
  }

  /** Takes no orders until the next `reset`. */
  hold(): void {
    this.act(() => this.show(undefined));
  }

  private tick(): void {
    const limit = this.timer.secondsLeft === 0 && this.read({}, null)?.form.clock;
    if (limit) this.send(limit.expiry, null);
    this.host.changed();
  }

  /** The menu for a draft, or undefined if this screen has nothing to decide. With `null`, it is the prompt's. */
  read(draft: Draft, open: string | null | undefined = this.aside): Menu | undefined {
    const aside = open ?? undefined;
    const { view, host } = this;
    const side = aside === undefined ? this.viewer : this.side;
    if (side === undefined || !host.seat.isCurrent) return undefined;
    if (view.prompt?.kind !== 'decision') return undefined;
    if (aside === undefined && view.prompt.side !== side) return undefined;
    const others = host.seat.otherDivisions();
    const menu = this.referee.menuIn(view, side, draft, aside, others);
    const { division } = menu.form;
    return division !== undefined && others.includes(division) ? undefined : menu;
  }

  protected show(menu: Menu | undefined): void {
    this.menu = menu;
    this.offers = menu ? offersOf(menu, (draft) => this.read(draft) ?? menu) : [];
  }

  protected act(change: () => void): void {
    this.notice = this.anyway = this.preview = undefined;
    change();
    this.host.changed();
  }

  /** Older answers that the new one has spoilt are dropped. A whole command goes at once, unless it asks for a last click. */
  protected propose(draft: Draft, changed: string): void {
    const menu = this.read(draft);
    if (!menu) return;
    const { refused, groups, confirm } = menu.form;
    const stale = refused
      ? (field: string) => field === refused.field && field !== changed
      : (field: string) => !groups.some((group) => group.field === field);
    if (Object.keys(draft).some(stale)) this.propose(without(draft, stale), changed);
    else if (refused) this.notice = refused.text;
    else if (menu.order && confirm === undefined && menu.form.warnings.length === 0)
      this.send(draft);
    else this.show(menu);
  }

  protected send(answers: Draft, open: string | null | undefined = this.aside): void {
    const [side, aside] = [this.side, open ?? undefined];
    if (side === undefined) return;
    void this.request(
      aside === undefined
        ? { type: 'decide', side, answers }
        : { type: 'aside', side, aside, answers },
    );
  }

  /** Sends a request to the session, and shows its refusal. One goes at a time. */
  async request(asked: Asked): Promise<void> {
    const { host, stateNumber } = this;
    // Undoing and editing answer nothing, and are often done several times over.
    if (typeof asked === 'string' || !['undo', 'edit-unit'].includes(asked.type))
      this.repeats.spend();
    if (this.isSending) return;
    this.sentAt = stateNumber;
    host.changed();
    const refused = await host.seat.send(asked);
    if (this.sentAt === stateNumber) this.sentAt = undefined;
    if (!refused) {
      host.changed();
      return;
    }
    host.warn?.(refused.text);
    this.refuse(refused);
  }

  private refuse({ code, text }: Refusal): void {
    this.act(() => {
      this.notice = text;
      if (code !== 'undo-past-roll' || !this.host.seat.allows('gm') || !this.offersOverrides)
        return;
      const act = (): void => void this.request({ type: 'undo', force: true });
      this.anyway = { label: msg('gm.undo'), act };
    });
  }

  protected take(
    { group, before }: Pick<Offer, 'group' | 'before'>,
    { value, refusal: fault, unit }: Choice,
  ): void {
    if (unit !== undefined && group.kind === 'one') this.inspected = unit;
    if (group.kind !== 'many') this.repeats.spend();
    if (fault) this.notice = fault.text;
    else this.propose(answered(before, group, value), group.field);
  }

  choose(group: Group, choice: Choice): void {
    const { menu } = this;
    if (menu) this.act(() => this.take({ group, before: draftBefore(menu, group) }, choice));
  }

  /** Gives several answers with one click. `field` names the last. */
  answer(draft: Draft, field: string): void {
    this.repeats.spend();
    this.act(() => this.propose(draft, field));
  }

  confirm(): void {
    const { menu } = this;
    if (menu?.order) this.act(() => this.send(menu.form.draft));
  }

  /** Forgets the half-built command, and opens an out-of-turn form if one is named. */
  cancel(aside?: string, draft: Draft = {}): void {
    this.act(() => {
      this.aside = aside;
      this.inspected = undefined;
      this.show(this.read(draft));
    });
  }

  /** Lays out what the computer would do in this screen's place. */
  async hint(): Promise<void> {
    const { host, feed } = this;
    if (this.isHinting) return;
    this.hintAt = feed.stateNumber;
    host.changed();
    const decision = await host.seat.hint().catch((error: unknown) => {
      console.warn('Sandtable:', error);
    });
    this.hintAt = undefined;
    if (this.feed.updates.at(-1) !== feed.updates.at(-1)) host.changed();
    else if (decision) this.suggest(decision);
    else this.tell(msg('computer.failed'));
  }

  /** Lays a whole command out, with its reason, for the player to give or drop. */
  suggest({ answers, reason = '' }: Decision): void {
    this.cancel();
    const menu = this.read(answers);
    this.act(() => {
      if (!menu?.order) {
        this.notice = msg('computer.hint-for-another', { reason });
        return;
      }
      const order = menu.form.groups
        .filter(({ field }) => field in answers)
        .flatMap(({ choices }) => choices().flatMap((each) => (each.selected ? [each.label] : [])));
      this.show(menu);
      const steps = order.length > 0 ? order : [menu.form.confirm ?? ''];
      this.notice = msg('computer.hint', { order: steps.map(this.host.t).join(' › '), reason });
      this.anyway = { label: msg('computer.do-it'), act: () => this.send(answers) };
    });
  }

  /** A player takes back their own side's last command. A GM, or a screen that all share, anybody's. */
  undo(): void {
    const { host, viewer = '', noUndo } = this;
    if (noUndo) this.refuse(noUndo);
    else void this.request({ type: 'undo', ...(!host.seat.allows('gm') && { side: viewer }) });
  }

  takeOver(side: string): void {
    this.repeats.spend();
    this.host.seat.takeOver(side);
    this.act(() => this.reset());
  }

  tell(notice: Text): void {
    this.act(() => (this.notice = notice));
  }
}
