import type { BattleEvent } from '../engine/battle/events.ts';
import type { Choice, Draft, Group } from '../engine/forms/form.ts';
import type { Odds } from '../engine/game.ts';
import type { Menu } from '../engine/battle/referee.ts';
import { unitOf, type State, type UnitState } from '../engine/battle/state.ts';
import { msg } from '../text/messages.ts';
import type { Text } from '../text/text.ts';
import { TurnTimer } from './turn-timer.ts';
import { Computer, type Advice } from './computer.ts';
import type { Host } from './host.ts';
import { answered, draftBefore, offersOf, without, type Offer } from './offers.ts';
import { Viewpoint } from './viewpoint.ts';

/** What one screen sees of a battle, and the command that is being built there. */
export class OrderBuilder {
  /** The position on screen, which may lag behind the log while dice roll. Only `view` is shown. */
  state: State;
  view: State;
  stateNumber = -1;
  /** Absent when it is not for this screen to decide. */
  menu?: Menu;
  offers: Offer[] = [];
  /** The aside that is open in place of the prompt. */
  aside?: string;
  notice?: Text;
  /** The way to do what `notice` refuses, where this screen has leave to. */
  anyway?: { label: Text; act: () => void };
  /** Odds that were asked for, though the attack cannot be ordered now. */
  preview?: Odds;
  readonly clock: TurnTimer;
  readonly computer?: Computer;
  protected inspected?: string;
  private readonly viewpoint = new Viewpoint();

  constructor(readonly host: Host) {
    this.state = this.view = host.battle.state;
    this.clock = new TurnTimer(() => this.tick(), host.id);
    this.computer = host.computer && new Computer(this, host.computer);
    this.reset();
  }

  get viewer(): string | undefined {
    return this.viewpoint.viewer;
  }

  get handover(): string | undefined {
    return this.viewpoint.handover;
  }

  get isUmpire(): boolean {
    return this.host.allows('gm') && this.host.sides().length === 0;
  }

  /** Whether this screen may be told of an event that has words. */
  isShown(event: BattleEvent): boolean {
    return !('only' in event) || [event.only].flat().includes(this.viewer) || this.isUmpire;
  }

  /** The unit that the command is about, or else the one last clicked. */
  get selected(): UnitState | undefined {
    const { subject, draft } = this.menu?.form ?? {};
    return (
      unitOf(this.view, subject ?? [draft?.unit].flat()[0]) ?? unitOf(this.view, this.inspected)
    );
  }

  /** The unit whose sheet is wanted. */
  get shown(): UnitState | undefined {
    return unitOf(this.view, this.inspected) ?? this.selected;
  }

  /** The side that commands are given for. A GM's override needs none, and borrows the first. */
  private get side(): string | undefined {
    const { setup, referee } = this.host.battle;
    const override = referee.outOfTurn.some(({ id, needs }) => id === this.aside && needs === 'gm');
    return this.viewer ?? (override ? setup.scenario.sides[0]?.id : undefined);
  }

  /** To be called whenever the battle, or who plays it, has changed. */
  reset(seated?: string): void {
    const { battle } = this.host;
    const before = this.viewer;
    this.viewpoint.follow(battle, this.host.sides(), seated);
    if (this.viewer !== before) this.inspected = undefined;
    // Another side's standing orders, or a change of seats, should not cost a player a half-given order.
    const undisturbed =
      this.viewer === before &&
      (this.stateNumber < battle.stateNumber || this.state === battle.state) &&
      battle.log
        .slice(this.stateNumber)
        .every(({ command }) => command.type === 'aside' && command.side !== this.side);
    const draft = undisturbed ? this.menu?.form.draft : undefined;
    if (!undisturbed) this.aside = undefined;
    this.stateNumber = battle.stateNumber;
    this.state = battle.state;
    this.view = this.isUmpire ? { ...battle.state } : battle.game.view(battle.state, this.viewer);
    this.notice = this.anyway = this.preview = undefined;
    const kept = draft && this.read(draft);
    this.show(kept && !kept.form.refused ? kept : this.read({}));
    this.clock.follow(this.menu?.form.clock);
    this.computer?.follow();
  }

  /** Stops all that would go on by itself, when the battle leaves the screen. */
  close(): void {
    this.clock.follow(undefined);
    this.computer?.dismiss();
  }

  /** Takes no orders until the next `reset`. */
  hold(): void {
    this.act(() => this.show(undefined));
  }

  private tick(): void {
    const { viewer: side, clock, host } = this;
    const { referee, state } = host.battle;
    const expired =
      clock.secondsLeft === 0 && side !== undefined && referee.menu(state, side, {}).form.clock;
    if (expired) host.send({ type: 'decide', side, answers: expired.expiry });
    host.changed();
  }

  /** The menu for a draft, or undefined if this screen has nothing to decide. With `null`, it is the prompt's. */
  read(draft: Draft, open: string | null | undefined = this.aside): Menu | undefined {
    const aside = open ?? undefined;
    const { referee, state, stateNumber } = this.host.battle;
    const side = aside === undefined ? this.viewer : this.side;
    if (side === undefined || stateNumber !== this.stateNumber) return undefined;
    if (state.prompt?.kind !== 'decision') return undefined;
    if (aside === undefined && state.prompt.side !== side) return undefined;
    const others = this.host.othersOf?.(side) ?? [];
    const menu = referee.menu(state, side, draft, aside, others);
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
    else if (menu.order && confirm === undefined) this.send(draft);
    else this.show(menu);
  }

  protected send(answers: Draft, aside = this.aside): void {
    const { side } = this;
    if (side === undefined) return;
    this.host.send(
      aside === undefined
        ? { type: 'decide', side, answers }
        : { type: 'aside', side, aside, answers },
    );
  }

  protected take(
    { group, before }: Pick<Offer, 'group' | 'before'>,
    { value, refusal: fault, unit }: Choice,
  ): void {
    if (unit !== undefined && group.kind === 'one') this.inspected = unit;
    if (fault) this.notice = fault.text;
    else this.propose(answered(before, group, value), group.field);
  }

  choose(group: Group, choice: Choice): void {
    const { menu } = this;
    if (menu) this.act(() => this.take({ group, before: draftBefore(menu, group) }, choice));
  }

  confirm(): void {
    const { menu } = this;
    if (menu?.order) this.act(() => this.send(menu.form.draft));
  }

  /** Forgets the half-built command, and opens an aside if one is named. */
  cancel(aside?: string, draft: Draft = {}): void {
    this.act(() => {
      this.aside = aside;
      this.inspected = undefined;
      this.show(this.read(draft));
    });
  }

  /** Lays a whole command out, with its reason, for the player to give or drop. */
  suggest({ answers, reason = '' }: Advice): void {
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
    const { host, viewer } = this;
    const side = host.allows('gm') ? undefined : (viewer ?? '');
    const barred = host.battle.refuseUndo(side);
    if (!barred) {
      host.send({ type: 'undo', ...(side !== undefined && { side }) });
      return;
    }
    this.act(() => {
      this.notice = barred.text;
      if (barred.code !== 'undo-past-roll' || !host.allows('gm')) return;
      const act = (): void => host.send({ type: 'undo', force: true });
      this.anyway = { label: msg('gm.undo'), act };
    });
  }

  takeSeat(side: string): void {
    this.act(() => this.reset(side));
  }

  tell(notice: Text): void {
    this.act(() => (this.notice = notice));
  }
}
