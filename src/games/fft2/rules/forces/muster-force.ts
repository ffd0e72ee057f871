import { seededRoller, type Roller } from '../../../../dice/roller.ts';
import type { CounterFace } from '../../../../engine/faces.ts';
import type { Form, Look } from '../../../../engine/forms/form.ts';
import { grouped } from '../../../../engine/memo.ts';
import { OFF_MAP } from '../../../../schema/off-map.ts';
import type { Reserve } from '../../../../schema/scenario.ts';
import { msg, rowText, type Text } from '../../../../text/text.ts';
import type { Formation } from '../../schema/armies.ts';
import type { Allotment } from '../../schema/values.ts';
import { yearsOff } from './chart-row.ts';
import type { ArmyList, Model } from './muster-list.ts';
import { boardingFault } from './placement-aboard.ts';

/** What all the stands of one muster share. */
export interface ForceTerms {
  nation: string;
  army: string;
  quality: string;
  zone: string;
  stem: string;
  seed?: number;
  taken: readonly string[];
  /** Draws a kind of stand as it is rated in that year. */
  faceOf?: (stand: Pick<Reserve, 'nation' | 'pieces'>, year: number) => CounterFace;
}

/** Without the letters and digits that are easily mistaken for each other. */
const [LETTERS, DIGITS] = ['abcdefghjkmnpqrstuvwxyz', '23456789'];
const MOST_SIGNS = 2000;

type Assignment = Required<Pick<Reserve, 'division' | 'formation'>>;

const counted = (count: number, name: Text): Text => msg('muster.count', { count, name });

/** Turns formations into stands, and asks each choice that the list leaves open just once. */
export class Force {
  readonly reserves: Reserve[] = [];
  /** How many stands of each entry have no chart row. */
  private readonly missing = new Map<string, number>();
  private readonly misdated = new Set<string>();
  private readonly numbers = new Map<string, number>();
  private readonly answers = new Map<string, number>();
  private readonly roller?: Roller;

  constructor(
    private readonly form: Form,
    private readonly list: ArmyList,
    private readonly terms: ForceTerms,
  ) {
    if (terms.seed !== undefined) this.roller = seededRoller(terms.seed);
  }

  /** `us-tank-company` becomes `tank-company-1`, then `tank-company-2`. */
  label(id: string): string {
    const prefix = `${this.terms.army}-`;
    return this.numbered((id.startsWith(prefix) ? id.slice(prefix.length) : id).slice(0, 70));
  }

  private numbered(name: string): string {
    let number = (this.numbers.get(name) ?? 0) + 1;
    while (this.terms.taken.includes(`${name}-${number}`)) number++;
    this.numbers.set(name, number);
    return `${name}-${number}`;
  }

  /** The enemy reads a spotted stand's id, so it must tell nothing of how many there are. */
  private callSign(): string {
    const { roller, terms, reserves } = this;
    if (!roller) return this.numbered(terms.stem);
    const pick = (signs: string): string => signs.charAt(roller(signs.length) - 1);
    const id = `${terms.stem}-${pick(LETTERS)}${pick(DIGITS)}${pick(LETTERS)}`;
    if (!terms.taken.includes(id) && reserves.every((each) => each.id !== id)) return id;
    // A force of thousands would use the signs up.
    return reserves.length < MOST_SIGNS ? this.callSign() : this.numbered(terms.stem);
  }

  /** The first choice is the default, and a lone one needs no question. */
  private choose<T>(
    field: string,
    ask: Text,
    choices: readonly T[],
    value: (item: T) => string,
    look: (item: T) => Look,
  ): T | undefined {
    const [first, second] = choices;
    if (first === undefined || second === undefined) return first;
    const index =
      this.answers.get(field) ??
      choices.indexOf(this.form.option({ field, ask, among: () => choices, value, look }, first));
    this.answers.set(field, index);
    return choices[index];
  }

  /** One allotment from each line of a formation's stands or parts. */
  allotments(row: Formation, column: 'stands' | 'parts'): Allotment[] {
    const { list } = this;
    const ask = msg('muster.ask.either', { formation: rowText('formations', row.id) });
    const value = ({ count, recon, id, carrier }: Allotment): string =>
      [count, recon && 'recon', id, carrier].filter(Boolean).join('/');
    const label = ({ count, id, carrier }: Allotment): Text => {
      const name = column === 'parts' ? rowText('formations', id) : list.nameOf(id);
      const stands = counted(count, name);
      return carrier ? msg('muster.carried', { stands, carrier: list.nameOf(carrier) }) : stands;
    };
    return (row[column] ?? []).flatMap((line, index) => {
      const choices = column === 'parts' ? list.partChoices(line) : list.standChoices(line);
      return (
        this.choose(`${row.id}/${column}-${index + 1}`, ask, choices, value, (each) => ({
          label: label(each),
        })) ?? []
      );
    });
  }

  /** A formation's parts, one for each company or battery. */
  partsOf(row: Formation): Formation[] {
    return this.allotments(row, 'parts').flatMap(({ id, count }) => {
      const part = this.list.formation(id);
      return part ? Array.from({ length: count }, () => part) : [];
    });
  }

  faceOf({ pieces }: Pick<Reserve, 'pieces'>): Look['face'] {
    const { faceOf, nation } = this.terms;
    return faceOf && (() => faceOf({ nation, pieces }, this.list.year));
  }

  private model(id: string, count: number): Model | undefined {
    const model = this.choose(
      `model/${id}`,
      msg('muster.ask.model', { entry: this.list.nameOf(id) }),
      this.list.models(id),
      ({ type }) => type.id,
      ({ type }) => ({
        label: rowText('units', type.id),
        face: this.faceOf({ pieces: [type.id] }),
      }),
    );
    if (!model) this.missing.set(id, (this.missing.get(id) ?? 0) + count);
    return model;
  }

  private addStand(
    { type, rating }: Model,
    rest: Omit<Reserve, 'id' | 'nation' | 'pieces'>,
  ): string {
    const id = this.callSign();
    this.reserves.push({ id, nation: this.terms.nation, pieces: [type.id], ...rest });
    if (yearsOff(rating.row, this.list.year) > 0) this.misdated.add(type.id);
    return id;
  }

  private addStands({ id, count, recon, carrier }: Allotment, assignment: Assignment): void {
    const stand = this.model(id, count);
    if (!stand) return;
    const offMap = ['howitzer', 'rocket-launcher'].includes(stand.type.kind);
    // Guns beyond the map never move, so their tractors stay at home.
    const vehicle = carrier && !offMap ? this.model(carrier, count) : undefined;
    const aboard = vehicle && !boardingFault(stand.rating, vehicle.rating);
    const common = () => ({
      ...assignment,
      markers: [this.terms.quality, ...(recon ? ['recon'] : [])],
      zone: offMap ? OFF_MAP : this.terms.zone,
      round: 0,
    });
    for (let made = 0; made < count; made++) {
      const ride = vehicle && this.addStand(vehicle, common());
      this.addStand(stand, { ...common(), ...(aboard && { carrier: ride }) });
    }
  }

  /** A headquarters' own stands belong to no company, so each line of them is a unit by itself. */
  addHeadquarters(row: Formation, formation: string): void {
    for (const line of this.allotments(row, 'stands')) {
      this.addStands(line, { division: this.label(line.id), formation });
    }
  }

  /** A company joins `formation`. Anything with parts is a formation of its own. */
  add(row: Formation, formation: string, above: readonly Formation[] = []): void {
    // Two packs can make a circle between them that the compiler sees in neither.
    if (above.includes(row)) return;
    const label = this.label(row.id);
    if (row.parts?.length) {
      this.addHeadquarters(row, label);
      for (const part of this.partsOf(row)) this.add(part, label, [...above, row]);
      return;
    }
    for (const line of this.allotments(row, 'stands')) {
      this.addStands(line, { division: label, formation });
    }
  }

  summary(formation: Formation): Text {
    const byType = grouped(this.reserves, ({ pieces }) => pieces[0] ?? '');
    let summary = msg('muster.title', {
      formation: rowText('formations', formation.id),
      year: String(this.list.year),
      quality: rowText('quality', this.terms.quality),
      stands: [...byType].map(([id, { length }]) => counted(length, rowText('units', id))),
    });
    const missing = [...this.missing].map(([id, count]) => counted(count, this.list.nameOf(id)));
    if (missing.length > 0) summary = msg('muster.left-out', { summary, missing });
    const units = [...this.misdated].map((id) => rowText('units', id));
    return units.length > 0 ? msg('muster.misdated', { summary, units }) : summary;
  }
}
