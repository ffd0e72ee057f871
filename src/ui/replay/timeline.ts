import type { State } from '../../engine/battle/state.ts';
import { getOrCreate } from '../../engine/memo.ts';
import { inForce, type Feed, type Update } from '../../session/feed/feed.ts';

/** One command with the rolls that follow it. Step 0 is the beginning of the battle. */
export type Step = Pick<Update, 'stateNumber' | 'happenings' | 'view'>;

/** What the map and the headline are drawn from. */
function looksOf({ units, features, terrain, control, tallies, round, phase }: State): string {
  const counters = units.map(({ id, hex, pieces, markers }) => [id, hex, pieces, markers]);
  return JSON.stringify([counters, features, terrain, control, tallies, round, phase]);
}

/** A feed's steps, less those that were undone. They have the same numbers in every seat's feed. */
export function stepsOf({ updates }: Feed): Step[] {
  const steps: Step[] = [];
  for (const { stateNumber, cause, happenings, view } of inForce(updates)) {
    if (cause === 'undo') continue;
    const begun = cause === 'roll' ? steps.pop() : undefined;
    steps.push({ stateNumber, happenings: [...(begun?.happenings ?? []), ...happenings], view });
  }
  return steps;
}

/** So that a battle that goes on costs only its new steps. */
const known = new WeakMap<State, string>();

/** The numbers of the steps in which anything could be seen to happen. */
export function stopsAmong(steps: readonly Step[]): number[] {
  const looks = steps.map(({ view }) => getOrCreate(known, view, looksOf));
  return steps.flatMap(({ happenings }, number) =>
    happenings.length > 0 || looks[number] !== looks[number - 1] ? number : [],
  );
}
