import { NO_HEX, type Grid } from '../../hex/grid.ts';
import { msg, type Text } from '../../text/text.ts';
import type { Order } from '../game.ts';
import { refusal, type Refusal } from '../refusal.ts';
import type { Form, Look, Question } from './form.ts';

/** A question whose answers are plain words. */
export function wordQuestion<T extends string>(
  field: string,
  ask: Text,
  words: readonly T[],
  label: (word: T) => Text,
): Question<T> {
  return {
    field,
    ask,
    among: () => words,
    value: (word) => word,
    look: (w) => ({ label: label(w) }),
  };
}

/** Left unanswered, it is yes. */
export function askYesOrNo(form: Form, field: string, ask: Text): boolean {
  const question = wordQuestion(field, ask, ['yes', 'no'] as const, (word) => msg(`word.${word}`));
  return form.option(question, 'yes') === 'yes';
}

/** Only `hexes` are offered; `refuse` must say why any other hex will not do. */
export function hexQuestion(
  grid: Grid,
  ask: Text,
  hexes: () => readonly number[],
  refuse: (hex: number) => Refusal | undefined,
  look: (hex: number) => Partial<Look> = () => ({}),
): Question<number> {
  return {
    field: 'hex',
    ask,
    by: 'hex',
    among: hexes,
    value: (hex) => grid.name(hex),
    look: (hex) => ({ label: grid.name(hex), hex, ...look(hex) }),
    other: (name) => {
      const hex = grid.find(name);
      return hex === NO_HEX ? refusal('off-map') : (refuse(hex) ?? { item: hex });
    },
  };
}

/** An order with something done before it, if there is an order at all. */
export function preceded<Tx>(order: Order<Tx> | undefined, first: Order<Tx>) {
  if (!order) return undefined;
  return (tx: Tx): void => {
    first(tx);
    order(tx);
  };
}

/** An order after which the same task comes round again. */
export function repeating<T, Tx extends { next(task: T): void }>(task: T, order?: Order<Tx>) {
  return preceded(order, (tx) => tx.next(task));
}

/** One thing that a player may do next, with the questions that follow from it. */
export interface Branch<T, Id extends string = string> extends Look {
  id: Id;
  refuse?: () => Refusal | undefined;
  fill: () => T | undefined;
}

/** Asks which branch, then goes on with it. With `usual`, that one needs no answer. */
export function askBranch<T, Id extends string>(
  form: Form,
  field: string,
  ask: Text,
  branches: readonly Branch<T, Id>[],
  usual?: Branch<T, Id>,
): T | undefined {
  const question: Question<Branch<T>> = {
    field,
    ask,
    among: () => branches,
    value: ({ id }) => id,
    look: ({ label, detail, eager }) => ({ label, detail, eager }),
    refuse: ({ refuse }) => refuse?.(),
  };
  const chosen = usual && !usual.refuse?.() ? form.option(question, usual) : form.one(question);
  return form.refused ? undefined : chosen?.fill();
}
