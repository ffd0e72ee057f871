import { Type, type Static } from '@sinclair/typebox';
import { Count, Ids, OneOf, RowOf, Face } from '../../../schema/rows.ts';
import { Detection, Maybe, Modifier, Span } from './values.ts';

/** Chart B, with Rulebook 5.2 and 6.4. A stand's grade is its marker of the same id. */
export const Quality = RowOf({
  check: Face,
  antiVehicle: Modifier,
  antiInfantry: Modifier,
  /** Added to guns and small arms, never to missiles (13.4.2, 14.2). */
  rof: Modifier,
  cohesion: Count,
});
export type Quality = Static<typeof Quality>;

/** Chart A. `Exposed` is moving in the open, or firing. */
export const SpottingRow = RowOf({
  qualities: Ids,
  spotter: OneOf(['personnel', 'vehicle', 'recon-vehicle', 'recon-personnel']),
  vehicleExposed: Detection,
  vehicleMovingInCover: Detection,
  vehicleStillInCover: Detection,
  vehicleStillInOpen: Detection,
  personnelExposed: Detection,
  personnelMovingInCover: Detection,
  personnelStillInCover: Detection,
  personnelStillInOpen: Detection,
});

/** Chart D. A band reaches `multiple` times the effective range, rounded up (Rulebook 2.2). */
export const RangeBand = RowOf({
  multiple: Type.Number({ exclusiveMinimum: 0, maximum: 99 }),
  hitOn: Face,
  hClassHitOn: Face,
  /** Added to a round that is not h-class; the second is for a small gun (13.6). */
  penetration: Modifier,
  smallGunPenetration: Modifier,
  antiInfantry: Modifier,
});
export type RangeBand = Static<typeof RangeBand>;

/** Rulebook 13.4.7. */
export const MissileGeneration = RowOf({ generation: Count, hitOn: Face });

/** Chart C and Rulebook 14.3: on an anti-infantry roll, by whether the target moved. */
export const Cover = RowOf({ stationary: Modifier, moved: Modifier });

/** A circumstance, and what it adds to each kind of roll. */
export const RollModifier = RowOf({
  antiVehicle: Maybe(Modifier),
  antiInfantry: Maybe(Modifier),
  check: Maybe(Modifier),
});

/** Chart E: the roll that hits each kind of target. */
export const BarrageRow = RowOf({
  factors: Span,
  lightAgainstArmor: Face,
  againstArmor: Face,
  softInOpen: Face,
  softInCover: Face,
});
