// Squads that a player builds while others set up. They stay in this browser, so nobody else can know them.
import { answered, without } from '../../engine/forms/drafts.ts';
import { Form, type Choice, type Draft, type Group, type Look } from '../../engine/forms/form.ts';
import type { Text } from '../../text/text.ts';
import type { Controller } from '../controller.ts';
import { remember, remembered } from '../storage.ts';

const KEY = 'sandtable.squads';
/** The browser keeps this many, of all battles together, and forgets the oldest. */
const MOST_KEPT = 200;

interface Prepared {
  battle?: string;
  division: string;
  answers: Draft;
}

const isWords = (value: unknown): boolean =>
  Array.isArray(value) && value.every((each) => typeof each === 'string');

function isPrepared(value: unknown): value is Prepared {
  const { division, answers } = Object(value) as Partial<Record<keyof Prepared, unknown>>;
  return (
    typeof division === 'string' &&
    answers instanceof Object &&
    Object.values(answers).every(isWords)
  );
}

function stored(): Prepared[] {
  try {
    const list: unknown = JSON.parse(remembered(KEY) ?? '[]');
    return Array.isArray(list) ? list.filter(isPrepared) : [];
  } catch {
    return [];
  }
}

export class PreparedSquads {
  notice?: Text;
  private squads: Prepared[];
  private draft: Draft = {};
  private picked?: string;
  /** The state number at which a squad was last put on the base. */
  private givenAt?: number;

  constructor(private readonly controller: Controller) {
    const { id } = controller.host;
    this.squads = id === undefined ? [] : stored().filter(({ battle }) => battle === id);
  }

  private unfinished(): { division: string; built: number }[] {
    const { game, view, viewer, host } = this.controller;
    const all = viewer === undefined ? [] : (game.preparation?.divisions(view, viewer) ?? []);
    return all.filter(({ division }) => !host.seat.otherDivisions().includes(division));
  }

  /** Those that can be prepared now: this screen's, not begun, while somebody else decides. */
  get divisions(): string[] {
    const { menu, view } = this.controller;
    if (menu || view.result) return [];
    return this.unfinished().flatMap(({ division, built }) => (built === 0 ? division : []));
  }

  get division(): string | undefined {
    const { divisions, picked } = this;
    return divisions.find((each) => each === picked) ?? divisions[0];
  }

  private own(division: string | undefined): Prepared[] {
    return this.squads.filter((each) => each.division === division);
  }

  /** The form for the next squad, and the looks of those that are ready. */
  read(draft = this.draft): { form: Form; ready: Look[] } {
    const { game, view } = this.controller;
    const { division = '' } = this;
    const form = new Form(draft);
    const earlier = this.own(division).map(({ answers }) => answers);
    return { form, ready: game.preparation?.fill(view, division, earlier, form) ?? [] };
  }

  private change(draft: Draft, squads = this.squads, notice?: Text): void {
    const { id } = this.controller.host;
    if (squads !== this.squads && id !== undefined) {
      const others = stored().filter(({ battle }) => battle !== id);
      remember(KEY, JSON.stringify([...others, ...squads].slice(-MOST_KEPT)));
    }
    this.draft = draft;
    this.squads = squads;
    this.notice = notice;
    this.controller.host.changed();
  }

  pick(division: string): void {
    this.picked = division;
    this.change({});
  }

  /** A token that the new figures may not carry is dropped. */
  choose(group: Group, { value, refusal }: Choice): void {
    const draft = refusal ? this.draft : answered(this.draft, group, value);
    const { form } = this.read(draft);
    const spoilt = form.refused?.field ?? form.strayField();
    this.change(
      without(draft, (field) => field === spoilt),
      this.squads,
      refusal?.text,
    );
  }

  /** Sets aside the squad on the base, or else a copy of an earlier one. */
  keep(answers?: Draft): void {
    const { division, draft } = this;
    const { form } = this.read(answers ?? draft);
    if (division === undefined || form.refused || form.unready) return;
    const battle = this.controller.host.id;
    this.change({}, [...this.squads, { battle, division, answers: form.draft }]);
  }

  /** Puts a squad back on the base, to be changed or taken apart. */
  takeBack(index: number): void {
    const squad = this.own(this.division)[index];
    if (squad)
      this.change(
        squad.answers,
        this.squads.filter((each) => each !== squad),
      );
  }

  /** When the prompt asks for a squad, puts the next prepared one on the base. Then only its hex is asked. */
  follow(): void {
    const { controller } = this;
    const { menu, aside, stateNumber } = controller;
    if (!menu?.form.patterns || aside !== undefined || this.givenAt === stateNumber) return;
    this.givenAt = stateNumber;
    const turn = this.unfinished().find(({ division }) => division === menu.form.division);
    const squad = turn && this.own(turn.division)[turn.built];
    const begun = Object.keys(menu.form.draft).length > 0;
    if (squad && !begun && !controller.read(squad.answers)?.form.refused)
      controller.cancel(undefined, squad.answers);
  }
}
