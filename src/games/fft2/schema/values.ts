import { Type, type Static, type TSchema } from '@sinclair/typebox';
import { closed, Count, Id, OneOf } from '../../../schema/rows.ts';

/** A cell that may be empty, or say "none" (null), which is how a change removes a value. */
export function Maybe<T extends TSchema>(value: T) {
  return Type.Optional(Type.Union([value, Type.Null()]));
}

export const Modifier = Type.Integer({ minimum: -9, maximum: 9 });
const Mark = Type.Optional(Type.Literal(true));
const Positive = Type.Integer({ minimum: 1, maximum: 99 });
const Year = Type.Integer({ minimum: 1900, maximum: 2100 });

/** `85-89`, or `90+` with no end. Both years count. `doubtful` is the book's own question mark. */
export const Period = Type.Object({ from: Year, to: Type.Optional(Year), doubtful: Mark }, closed);
export type Period = Static<typeof Period>;

/** `12ta`. With no `class` it is tracked (Rulebook 4.6). The charts give towed guns no speed. */
export const Move = Type.Object(
  {
    allowance: Count,
    class: Type.Optional(OneOf(['tracked', 'wheeled', 'helicopter', 'towed', 'portable'])),
    amphibious: Mark,
  },
  closed,
);
export type Move = Static<typeof Move>;

export const Plate = Type.Object(
  { value: Count, chobham: Mark, laminate: Mark, reactive: Mark },
  closed,
);
export type Plate = Static<typeof Plate>;

/** `10c/2c`, or `s`. With no `flank`, a tank has 1 and anything else 0 (Rulebook 13.3). */
export const Armor = Type.Union([
  Type.Literal('soft'),
  Type.Object({ front: Plate, flank: Type.Optional(Plate) }, closed),
]);
export type Armor = Static<typeof Armor>;

/** `18h2T`. A round with a `generation` is a guided missile (Rulebook 4.4). */
export const Round = Type.Object(
  {
    value: Count,
    hClass: Mark,
    generation: Type.Optional(Type.Integer({ minimum: 1, maximum: 3 })),
    tandem: Mark,
    topAttack: Mark,
  },
  closed,
);
export type Round = Static<typeof Round>;

/** `6/8h`: the firer chooses a round for each attack. */
export const Rounds = Type.Array(Round, { minItems: 1 });

/** `3`, `{3}` with a commander's viewer, or `(1)` when moving halves it. */
export const Rof = Type.Object(
  { shots: Positive, mark: Type.Optional(OneOf(['citv', 'halved-after-moving'])) },
  closed,
);
export type Rof = Static<typeof Rof>;

/** `1-38` or `4`. `inches` is a missile's limit, and any other weapon's effective range. */
export const Reach = Type.Object({ minimum: Type.Optional(Count), inches: Positive }, closed);
export type Reach = Static<typeof Reach>;

export const EQUIPMENT = [
  'stabilized',
  'advanced-stabilization',
  'thermal-sights',
  'night-sights',
  'nbc',
  'citv',
  'ivis',
] as const;
export type EquipmentId = (typeof EQUIPMENT)[number];

export const AMMUNITION = ['he', 'smoke', 'icm', 'chemical', 'mines', 'laser-guided'] as const;
export type AmmunitionId = (typeof AMMUNITION)[number];

/** Two shots, or shots until a second natural 1 or 2 (Rulebook 13.4.7). */
export const Supply = OneOf(['limited', 'unlimited']);
export type Supply = Static<typeof Supply>;

const Far = Type.Integer({ minimum: 1, maximum: 9999 });

/** `15(21)km` or `30”`, always held in inches. `assisted` is with a rocket-assisted shell. */
export const ArtilleryRange = Type.Object(
  { inches: Far, assisted: Type.Optional(Far), writtenInKm: Mark },
  closed,
);
export type ArtilleryRange = Static<typeof ArtilleryRange>;

/** `2L`, or `+1` when it is added to the gun's own. */
export const Factors = Type.Object({ value: Positive, light: Mark, added: Mark }, closed);
export type Factors = Static<typeof Factors>;

const Halves = Type.Number({ minimum: 0.5, maximum: 99.5, multipleOf: 0.5 });

/** Spaces on a carrier: `1` or `½`. */
export const Size = Halves;

/** `6x1½”`, in inches. */
export const Template = Type.Object({ length: Halves, width: Halves }, closed);
export type Template = Static<typeof Template>;

/** `3x3 or 6x1½”`: the firer chooses. */
export const Templates = Type.Array(Template, { minItems: 1 });

/** `3-4`, or `9+` with no end. */
export const Span = Type.Object({ from: Positive, to: Type.Optional(Positive) }, closed);
export type Span = Static<typeof Span>;

/** A spotting distance in inches; `auto` is any distance. */
export const Detection = Type.Union([Count, Type.Literal('auto')]);
export type Detection = Static<typeof Detection>;

/** `3 recon us-cfv`, `1-2 heavy-mrl`, `1 observer w/ jeep`: each stand has its own carrier. */
export const Allotment = Type.Object(
  {
    count: Positive,
    upTo: Type.Optional(Positive),
    recon: Mark,
    id: Id,
    carrier: Type.Optional(Id),
  },
  closed,
);
export type Allotment = Static<typeof Allotment>;

/** Lines split by `;`. The player takes one allotment from each line, where `or` offers several. */
export const Roster = Type.Array(Type.Array(Allotment, { minItems: 1 }));
export type Roster = Static<typeof Roster>;
