import { sumOf, type Modifier } from '../../../../engine/battle/dice-card.ts';
import { refusal, type Refusal } from '../../../../engine/refusal.ts';
import { msg, rowText, type Text } from '../../../../text/text.ts';
import type { UnitType } from '../../schema/tables.ts';
import type { Influences } from '../effects.ts';
import type { ToiPosition, ToiUnit } from '../position.ts';

export type FireKind = 'normal-fire' | 'suppressive' | 'against-vehicle';

function firepowerOf(type: UnitType, kind: FireKind): number {
  if (kind === 'against-vehicle') return type.vehicleFirepower;
  return (kind === 'suppressive' ? type.suppressiveFirepower : undefined) ?? type.infantryFirepower;
}

function rangeOf(type: UnitType, kind: FireKind): number {
  return kind === 'against-vehicle' ? type.vehicleRange : type.infantryRange;
}

/** A rough worth, for choosing casualties: a regular is about 1. */
export function figureWorth(type: UnitType): number {
  const firepower = Math.max(type.infantryFirepower, type.suppressiveFirepower ?? 0);
  return 0.6 + 0.45 * firepower + 0.2 * Math.min(4, type.traits.length);
}

/** Figures that fire together. */
export interface Volley {
  /** `all`, or the type of figure that sets its range. */
  id: string;
  pieces: string[];
  /** That of its shortest-ranged figure, before any bonus. */
  range: number;
}

/**
 * Fan site, Determining range: a squad has the range of its shortest-ranged firing figure, and may
 * leave figures out. Mortars fire apart (Sheet, No fuoco misto). Mortars come first,
 * then the fullest volley.
 */
export function volleysOf(
  { book }: ToiPosition,
  unit: ToiUnit,
  kind: FireKind,
  fires: (type: UnitType) => boolean = () => true,
): Volley[] {
  const armed = book
    .types(unit.pieces)
    .filter((type) => firepowerOf(type, kind) > 0 && fires(type));
  const apart = armed.filter((type) => type.traits.includes('no-mixed-fire'));
  const together = armed
    .filter((type) => !apart.includes(type))
    .sort((a, b) => rangeOf(a, kind) - rangeOf(b, kind));
  const groups = [
    ...[...new Set(apart)].map((type) => apart.filter((other) => other === type)),
    ...[...new Set(together.map((type) => rangeOf(type, kind)))].map((range) =>
      together.filter((type) => rangeOf(type, kind) >= range),
    ),
  ];
  return groups.map((types) => {
    const pieces = types.map(({ id }) => id);
    const range = Math.min(...types.map((type) => rangeOf(type, kind)));
    return { id: pieces.length === armed.length ? 'all' : (pieces[0] ?? ''), pieces, range };
  });
}

export function figuresText(pieces: readonly string[]): Text {
  return [...new Set(pieces)].map((piece) => {
    const count = pieces.filter((other) => other === piece).length;
    return msg('unit.figures', { count, name: rowText('units', piece) });
  });
}

/** A unit's dice before any halving. Penalties leave it at least one (Dragon, Second-rate Troops). */
export function fullFirepower(
  { book }: ToiPosition,
  pieces: readonly string[],
  kind: FireKind,
  influences: Influences,
): Modifier[] {
  const amount = book.types(pieces).reduce((sum, type) => sum + firepowerOf(type, kind), 0);
  if (amount === 0) return [];
  const source = book.pegsOf(pieces) > 0 ? figuresText(pieces) : msg('modifier.firepower');
  const lines = [{ id: 'firepower', source, amount }];
  const modifiers: Modifier[] = [...lines, ...influences.modifiers('firepower')];
  const short = 1 - sumOf(modifiers);
  const floor = { id: 'at-least-one', source: msg('modifier.at-least-one'), amount: short };
  return short > 0 ? [...modifiers, floor] : modifiers;
}

/** A unit whose fire would be halved twice may not fire. */
export function refuseHalvings(halvings: readonly Modifier[]): Refusal | undefined {
  if (halvings.length < 2) return undefined;
  return refusal('halved-twice', { by: halvings.map(({ source }) => source) });
}

/** Halves round up, unit by unit, after bonuses (Fan site, Resolving an attack). */
export function halved(modifiers: Modifier[], reasons: readonly Modifier[]): Modifier[] {
  return reasons.reduce<Modifier[]>((before, { id, source }) => {
    const amount = 0 - Math.floor(sumOf(before) / 2);
    return [...before, { id, source: msg('modifier.halved', { by: source }), amount }];
  }, modifiers);
}

/** Says whose dice these are, where several units fire. */
export function credited(modifiers: Modifier[], unit: Text): Modifier[] {
  return modifiers.map((each) => ({
    ...each,
    source: msg('modifier.of', { unit, what: each.source }),
  }));
}
