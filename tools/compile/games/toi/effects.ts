import {
  ACTIVITIES,
  AMOUNT_EFFECTS,
  PLAIN_EFFECTS,
  SITUATIONS,
  type Condition,
  type Effect,
} from '../../../../src/games/toi/schema/effects.ts';
import { badValue, readEach, splitList } from '../../cells/mistake.ts';
import { readWord } from '../../cells/notation.ts';
import { readNumber } from '../../cells/numbers.ts';
import { say } from '../../problems.ts';
import type { Notation } from '../../ruleset.ts';
import type { Scope } from '../../scope.ts';

const KINDS = [...AMOUNT_EFFECTS, ...PLAIN_EFFECTS, 'forbid'] as const;
const HELD = ['traits', 'markers', 'specializations', 'nations', 'units'];
/** These state a number; the others add one, and so are written with a sign. */
const UNSIGNED = ['range-at-least', 'minimum-range', 'rout-on'];

function readCondition(text: string, scope: Scope): Condition {
  const name = text.replace(/^not /i, '');
  const is = scope.refer(HELD, name, SITUATIONS);
  return name === text ? { is } : { is, not: true };
}

function readAction(text: string, scope: Scope): Effect {
  const [first = '', ...rest] = text.split(' ');
  if (scope.word(first, ['forbid'])) {
    const named = splitList(rest.join(' '), /,/);
    if (!named.length) throw badValue(text, say('wanted.forbid'));
    const activities = readEach(named, (name) => readWord(name, ACTIVITIES, scope));
    return { kind: 'forbid', activities };
  }
  const at = text.search(/[-+] ?\d|\d/);
  const name = at < 0 ? text : text.slice(0, at).trim();
  const loose = at < 0 && !scope.word(name, KINDS) && scope.word(first, KINDS);
  const kind = loose || readWord(name || text, KINDS, scope);
  const takesAmount = AMOUNT_EFFECTS.some((each) => each === kind);
  if (takesAmount && at < 0) throw badValue(text, say('wanted.amount', { kind }));
  if (!takesAmount && (name !== text || loose))
    throw badValue(text, say('wanted.noAmount', { kind }));
  if (!takesAmount) return { kind };
  return { kind, amount: readNumber(text.slice(at), { whole: true, minimum: -99, maximum: 99 }) };
}

/** `cover +1 per figure if suppressive and not assault` */
function readEffect(text: string, scope: Scope): Effect {
  const at = text.search(/ if /i);
  const head = at < 0 ? text : text.slice(0, at);
  const reach = / (per[ -]figure|in[ -]hex)$/i.exec(head);
  const effect = readAction(head.slice(0, reach?.index), scope);
  if (reach) effect.scope = /per/i.test(reach[0]) ? 'per-figure' : 'in-hex';
  if (at < 0) return effect;
  const conditions = splitList(text.slice(at + 4), / and /i);
  return { ...effect, when: readEach(conditions, (part) => readCondition(part, scope)) };
}

function writeEffect({ kind, amount, activities, scope, when = [] }: Effect): string {
  const sign = (amount ?? 0) >= 0 && !UNSIGNED.includes(kind) ? '+' : '';
  const conditions = when.map(({ is, not }) => (not ? `not ${is}` : is)).join(' and ');
  return [
    kind,
    amount === undefined ? '' : `${sign}${amount}`,
    activities?.join(', '),
    scope?.replace('-', ' '),
    conditions && `if ${conditions}`,
  ]
    .filter(Boolean)
    .join(' ');
}

export const effects: Notation = {
  read: (text, scope) => readEach(splitList(text, /;/), (part) => readEffect(part, scope)),
  write: (value) => (value as Effect[]).map(writeEffect).join('; '),
};
