import { sumOf, type Modifier } from '../../../engine/battle/dice-card.ts';
import { pileOf } from '../../../engine/battle/state.ts';
import { getOrCreate } from '../../../engine/memo.ts';
import type { Refusal } from '../../../engine/refusal.ts';
import { msg, rowText } from '../../../text/text.ts';
import type { Activity, Effect, Situation } from '../schema/effects.ts';
import type { ToiPosition, ToiUnit } from './position.ts';

/** A row whose effects bear on a unit. */
interface Source {
  table: string;
  id: string;
  effects: readonly Effect[];
  /** How many of the unit's figures bring it. */
  figures?: number;
}

interface Influence {
  source: Source;
  effect: Effect;
}

/** The pile of a side's cards that stand in play. */
export const inPlay = (side: string): string => `play:${side}`;

function ownSources({ book }: ToiPosition, unit: ToiUnit, pieces = unit.pieces): Source[] {
  const traits: string[] = [];
  for (const type of book.types(pieces)) traits.push(...type.traits);
  const sources = [...new Set(traits)].map((id): Source => {
    const figures = traits.filter((other) => other === id).length;
    return { table: 'traits', id, effects: book.row('traits', id)?.effects ?? [], figures };
  });
  for (const id of unit.markers) {
    const table = book.tableOf(id);
    sources.push({ table, id, effects: book.row(table, id)?.effects ?? [] });
  }
  return sources;
}

/** Effects marked `in hex`, from the squads beside it. Each counts once unless cumulative. */
function lentSources(position: ToiPosition, unit: ToiUnit, own: Source[]): Source[] {
  const lenders = position.squadsWith(unit).filter(({ id }) => id !== unit.id);
  if (lenders.length === 0) return [];
  const seen = new Set(own.map(({ id }) => id));
  return lenders
    .flatMap((lender) => ownSources(position, lender))
    .flatMap((source) => {
      const cumulative = source.effects.some(({ kind }) => kind === 'cumulative');
      if (seen.has(source.id) && !cumulative) return [];
      seen.add(source.id);
      return { ...source, effects: source.effects.filter(({ scope }) => scope === 'in-hex') };
    });
}

function groundSources(position: ToiPosition, hex: number): Source[] {
  const { terrain, features } = position.ground(hex);
  return [
    { table: 'terrain', id: terrain.id, effects: terrain.effects },
    ...[...new Set(features)].map(({ id, effects }) => ({ table: 'features', id, effects })),
  ];
}

function cardSources({ book, scenario, state }: ToiPosition, unit: ToiUnit): Source[] {
  const sources = new Map<string, Source>();
  for (const { id: side } of scenario.sides) {
    for (const id of pileOf(state, inPlay(side))) {
      const { affects = 'own', effects = [] } = book.row('cards', id) ?? {};
      const bears = affects === 'all' || (affects === 'own') === (side === unit.side);
      if (bears) sources.set(id, { table: 'cards', id, effects });
    }
  }
  return [...sources.values()];
}

function holds(position: ToiPosition, unit: ToiUnit, fact: string): boolean {
  if (fact === 'squad') return position.isSquad(unit);
  if (fact === 'vehicle') return !position.isSquad(unit);
  if (fact === 'rallied') return position.hasInHex(unit, 'rally');
  return (
    unit.nation === fact ||
    unit.markers.includes(fact) ||
    unit.pieces.includes(fact) ||
    position.has(unit, fact)
  );
}

interface Known {
  sources: Source[];
  bySituation: Map<string, Influences>;
}

/** By unit, and then by the figures that bring their traits. */
const KNOWN = new WeakMap<ToiPosition, Map<ToiUnit, Map<string, Known>>>();

function knownOf(position: ToiPosition, unit: ToiUnit, pieces: string[]): Known {
  const byUnit = getOrCreate(KNOWN, position, () => new Map<ToiUnit, Map<string, Known>>());
  const byPieces = getOrCreate(byUnit, unit, () => new Map<string, Known>());
  return getOrCreate(byPieces, pieces === unit.pieces ? '*' : pieces.join(), () => {
    const own = ownSources(position, unit, pieces);
    const sources = own.concat(
      lentSources(position, unit, own),
      groundSources(position, unit.hex),
      cardSources(position, unit),
    );
    return { sources, bySituation: new Map() };
  });
}

/** The effects that apply to one unit in one situation. */
export class Influences {
  private readonly all: Influence[] = [];

  private constructor(
    position: ToiPosition,
    unit: ToiUnit,
    situation: readonly string[],
    sources: Source[],
  ) {
    for (const source of sources) {
      for (const effect of source.effects) {
        const applies = (effect.when ?? []).every(
          ({ is, not = false }) => (situation.includes(is) || holds(position, unit, is)) !== not,
        );
        if (applies) this.all.push({ source, effect });
      }
    }
  }

  /** With `pieces`, only those figures bring their traits. */
  static on(
    position: ToiPosition,
    unit: ToiUnit,
    situation: readonly Situation[] = [],
    pieces = unit.pieces,
  ): Influences {
    const { sources, bySituation } = knownOf(position, unit, pieces);
    return getOrCreate(
      bySituation,
      situation.join(),
      () => new Influences(position, unit, situation, sources),
    );
  }

  /** What a hex alone would do to the unit. */
  static ofGround(position: ToiPosition, unit: ToiUnit, hex: number): Influences {
    return new Influences(position, unit, [], groundSources(position, hex));
  }

  modifiers(kind: Effect['kind']): (Modifier & { amount: number })[] {
    return this.all
      .filter(({ effect }) => effect.kind === kind)
      .map(({ source: { table, id, figures = 1 }, effect: { amount = 0, scope } }) => ({
        id,
        source: rowText(table, id),
        amount: scope === 'per-figure' ? amount * figures : amount,
      }));
  }

  total(kind: Effect['kind']): number {
    return sumOf(this.modifiers(kind));
  }

  greatest(kind: Effect['kind']): number {
    return Math.max(0, ...this.modifiers(kind).map(({ amount }) => amount));
  }

  has(kind: Effect['kind']): boolean {
    return this.all.some(({ effect }) => effect.kind === kind);
  }

  /** The first source of an effect, as the reason for a refusal. Its code is the source's id. */
  reason(kind: Effect['kind']): Refusal | undefined {
    return reasonOf(this.all.find(({ effect }) => effect.kind === kind));
  }

  forbids(...activities: Activity[]): Refusal | undefined {
    return reasonOf(
      this.all.find(({ effect }) => effect.activities?.some((a) => activities.includes(a))),
    );
  }
}

function reasonOf(influence: Influence | undefined): Refusal | undefined {
  if (!influence) return undefined;
  const { table, id } = influence.source;
  const args = { name: rowText(table, id), text: rowText(table, id, 'text') };
  return { code: id, text: msg('rule.forbids', args) };
}
