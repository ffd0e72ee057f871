import { html, nothing, type TemplateResult } from 'lit-html';
import type { Battle } from '../../engine/battle/battle.ts';
import { colourOf, sideName } from '../../engine/setup/sides.ts';
import type { ScenarioCard } from '../../library/cards.ts';
import type { StartChoices } from '../../library/start-choices.ts';
import { StartDialog } from '../../library/start-dialog.ts';
import type { Pace } from '../../session/online/protocol.ts';
import { Seating } from '../../session/seating.ts';
import { msg, type Text } from '../../text/text.ts';
import { emblemView } from '../../ui/views/emblem.ts';
import type { View } from '../../ui/views/parts.ts';
import { outcomeView } from './dialog.ts';

type Player = 'person' | 'divisions' | 'computer';

const PACES: Pace[] = ['live', 'turns'];

/** What Play online asks: who plays each side, the pace and the rule options. */
export class OnlineDialog extends StartDialog {
  private readonly players = new Map<string, Player>();
  private readonly seating: Seating;
  private pace: Pace = 'live';
  /** Why the table did not take the battle. */
  fault?: Text;
  isSending = false;

  /** A battle that `isBegun` keeps its rules. */
  constructor(
    card: ScenarioCard,
    battle: Battle,
    private readonly isBegun: boolean,
    changed: () => void,
    leave: (choices?: StartChoices) => void,
  ) {
    super(card, { allowsRealDice: false }, changed, leave);
    this.seating = new Seating(battle);
    for (const { id } of battle.setup.scenario.sides)
      this.players.set(id, battle.computer.includes(id) ? 'computer' : 'person');
  }

  /** As `POST /api/battles` takes them. */
  get terms(): { computer: string[]; split: string[]; pace: Pace } {
    const sidesOf = (player: Player): string[] =>
      [...this.players].flatMap(([side, each]) => (each === player ? side : []));
    return { computer: sidesOf('computer'), split: sidesOf('divisions'), pace: this.pace };
  }

  private sideView(side: string): TemplateResult {
    const { setup, t } = this.card;
    const count = this.seating.divisionsOf(side).length;
    const radio = (value: Player, title: Text, notes?: Text[]): TemplateResult => {
      const checked = this.players.get(side) === value;
      const pick = () => this.players.set(side, value);
      return this.field({ name: `player-${side}`, value, checked, pick }, title, notes);
    };
    return html`<fieldset class="st-start-seats">
      <legend>${emblemView(side, colourOf(setup, side))} ${t(sideName(setup, side))}</legend>
      <div>
        ${radio('person', msg('lobby.start.person'), [msg('lobby.start.links', { count: 1 })])}
        ${
          count > 1
            ? radio('divisions', msg('lobby.start.divisions'), [
                msg('lobby.start.links', { count }),
              ])
            : nothing
        }
        ${radio('computer', msg('start.computer'))}
      </div>
    </fieldset>`;
  }

  private paceView(): TemplateResult {
    const fields = PACES.map((value) =>
      this.field(
        { name: 'pace', value, checked: this.pace === value, pick: () => (this.pace = value) },
        msg(`lobby.pace.${value}`),
        [msg(`lobby.pace.${value}-note`)],
      ),
    );
    return this.group('pace', msg('lobby.pace.title'), fields);
  }

  protected override fieldsView(): View[] {
    const begun = html`<p>${this.card.t(msg('lobby.start.begun'))}</p>`;
    const sides = [...this.players.keys()].map((side) => this.sideView(side));
    return [...sides, this.paceView(), this.isBegun ? begun : this.rulesView()];
  }

  protected override confirmView(): TemplateResult {
    const { card, fault, isSending } = this;
    return html`${outcomeView(isSending ? msg('lobby.waiting') : fault, !isSending)}
      <button type="submit" class="st-confirm" autofocus>
        ${card.t(msg('lobby.start.make'))}
      </button>`;
  }
}
