import { Type, type Static } from '@sinclair/typebox';
import { closed, Id, OneOf } from '../../../schema/rows.ts';

/** Effects that take an amount, as in `cover +1`. */
export const AMOUNT_EFFECTS = [
  'move',
  'firepower',
  'range',
  'range-at-least',
  'minimum-range',
  'cover',
  'target-cover',
  'armor',
  'assault-dice',
  'detect',
  'rout-on',
] as const;

/** Effects that stand alone, as in `halve-firepower`. */
export const PLAIN_EFFECTS = [
  'halve-firepower',
  'immobile',
  'stop',
  'first-hex-only',
  'leave-one-hex',
  'cumulative',
  'cut-wire',
  'dig',
  'heal',
  'lay-smoke',
  'clear-terrain',
  'ignore-mines',
] as const;

/** What `forbid` can name. */
export const ACTIVITIES = [
  'advance',
  'concentrated-fire',
  'support',
  'op-fire',
  'fire-and-movement',
  'assault',
  'special-action',
  'spot',
  'specialize',
  'be-attacked',
  'fire',
  'defend',
  'support-assault',
] as const;
export type Activity = (typeof ACTIVITIES)[number];

/** What `if` can test, besides the id of the unit's nation, or of a piece, trait or marker it has. */
export const SITUATIONS = [
  'squad',
  'vehicle',
  'rallied',
  'suppressive',
  'normal-fire',
  'against-infantry',
  'against-vehicle',
  'against-building',
  'by-squad',
  'adjacent',
  'long-range',
  'area-attack',
  'assault',
  'defending',
  'fire-and-movement',
  'op-firing',
] as const;
export type Situation = (typeof SITUATIONS)[number];

export const Condition = Type.Object({ is: Id, not: Type.Optional(Type.Literal(true)) }, closed);
export type Condition = Static<typeof Condition>;

export const Effect = Type.Object(
  {
    kind: OneOf([...AMOUNT_EFFECTS, ...PLAIN_EFFECTS, 'forbid']),
    amount: Type.Optional(Type.Integer({ minimum: -99, maximum: 99 })),
    activities: Type.Optional(Type.Array(OneOf(ACTIVITIES))),
    scope: Type.Optional(OneOf(['per-figure', 'in-hex'])),
    when: Type.Optional(Type.Array(Condition)),
  },
  closed,
);
export type Effect = Static<typeof Effect>;

export const Effects = Type.Array(Effect);
