import type { Draft } from '../forms/form.ts';

/** The cells of a unit that a GM may overwrite. */
export interface UnitEdit {
  pieces?: string[];
  markers?: string[];
  hex?: string;
  remove?: boolean;
}

export type Command =
  | { type: 'decide'; side: string; answers: Draft }
  | { type: 'aside'; side: string; aside: string; answers: Draft }
  | { type: 'roll'; faces: number[][]; byHand?: true }
  // `force` is a GM's, and goes past rolls and reveals.
  | { type: 'undo'; side?: string; force?: true }
  | { type: 'edit-unit'; unit: string; edit: UnitEdit };

type Fields = Partial<Record<string, unknown>>;

export const isRecord = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
const isString = (value: unknown): value is string => typeof value === 'string';
const listOf = (value: unknown, is: (item: unknown) => boolean): boolean =>
  Array.isArray(value) && value.length <= 1000 && value.every(is);
const isStrings = (value: unknown): boolean => listOf(value, isString);
const optional = (value: unknown, is: (item: unknown) => boolean): boolean =>
  value === undefined || is(value);
const isTrue = (value: unknown): boolean => value === true;
const isDraft = (value: unknown): boolean =>
  isRecord(value) && Object.values(value).every((each) => isString(each) || isStrings(each));

export const COMMAND_FIELDS: Record<Command['type'], string[]> = {
  decide: ['side', 'answers'],
  aside: ['side', 'aside', 'answers'],
  roll: ['faces', 'byHand'],
  undo: ['side', 'force'],
  'edit-unit': ['unit', 'edit'],
};

/** Commands arrive from sockets and macros, so their shape is never taken on trust. */
export function isCommand(value: unknown): value is Command {
  if (!isRecord(value)) return false;
  const { type, side, answers, edit } = value;
  // A command is stored whole, so it may carry nothing else.
  const [, fields] = Object.entries(COMMAND_FIELDS).find(([each]) => each === type) ?? [];
  const given = Object.keys(value).filter((key) => key !== 'type' && value[key] !== undefined);
  if (given.some((key) => !fields?.includes(key))) return false;
  switch (type) {
    case 'decide':
      return isString(side) && isDraft(answers);
    case 'aside':
      return isString(side) && isString(value.aside) && isDraft(answers);
    case 'roll':
      return (
        listOf(value.faces, (pool) => listOf(pool, Number.isInteger)) &&
        optional(value.byHand, isTrue)
      );
    case 'undo':
      return optional(side, isString) && optional(value.force, isTrue);
    case 'edit-unit':
      return (
        isString(value.unit) &&
        isRecord(edit) &&
        optional(edit.pieces, isStrings) &&
        optional(edit.markers, isStrings) &&
        optional(edit.hex, isString) &&
        optional(edit.remove, (flag) => typeof flag === 'boolean')
      );
    default:
      return false;
  }
}
