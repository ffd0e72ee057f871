import { sideOf } from '../../../engine/battle/opening.ts';
import type { State } from '../../../engine/battle/state.ts';
import { POINTS } from '../../../engine/rules/victory.ts';
import { is, onMap, type Position, type Stand } from './position.ts';
import type { Flow, Note } from './tasks.ts';

/** What the enemy has watched happen, and needs for its odds and its pivots. */
const SEEN_NOTES: readonly string[] = [
  'from',
  'engaged',
  'hits',
  'passed-fire',
  'passed-artillery',
] satisfies Note[];

function asSeen(stand: Stand): Stand {
  const notes = Object.entries(stand.data ?? {}).filter(([note]) => SEEN_NOTES.includes(note));
  return {
    ...stand,
    data: Object.fromEntries(notes),
    markers: stand.markers.filter((marker) => marker !== 'out-of-missiles'),
  };
}

/** An unspotted enemy is not there at all, and nor are its passengers, guns off the map or missions. */
export function viewOf({ state, flow, scenario }: Position, side: string | undefined): State {
  const own = (each: { side: string }): boolean => each.side === side;
  const known = (stand: Stand): boolean => own(stand) || (is(stand, 'spotted') && onMap(stand));
  const units = state.units.filter(known).map((stand) => (own(stand) ? stand : asSeen(stand)));
  // That a stand is lost is public, since victory turns on it. What it was is not.
  const lost = state.lost.map((stand) =>
    known(stand)
      ? stand
      : {
          id: '',
          nation: stand.nation,
          side: stand.side,
          pieces: [],
          hex: -1,
          markers: stand.markers.filter((m) => m === 'broken'),
        },
  );
  const ours = [...state.units, ...state.lost].filter(own).map(({ id }) => id);
  const shown = (id: string | undefined): boolean =>
    id === undefined || units.some((stand) => stand.id === id);
  const seen: Flow = {
    ...flow,
    targets: flow.targets.filter(shown),
    orders: flow.orders.filter((order) => own(order) && shown(order.mover)),
    missions: flow.missions.filter(own),
    mustered: flow.mustered.filter(({ nation }) => sideOf(scenario, nation) === side),
  };
  // Who holds a hex would give away an unspotted stand in it.
  const control = state.control.filter(({ hex }) => {
    const there = state.units.filter((stand) => stand.hex === hex);
    return there.length === 0 || there.some(known);
  });
  const { prompt } = state;
  const open = prompt?.kind === 'decision' && own(prompt);
  return {
    ...state,
    units,
    lost,
    control,
    flow: seen,
    tallies: state.tallies.filter((tally) => own(tally) || tally.name === POINTS),
    arrived: state.arrived.filter((id) => ours.includes(id)),
    prompt:
      !prompt || open
        ? prompt
        : {
            ...prompt,
            task: { type: prompt.task.type },
            ...(prompt.kind === 'dice' && { pools: [] }),
          },
  };
}
