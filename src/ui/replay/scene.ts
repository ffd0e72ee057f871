import type { Game } from '../../engine/game.ts';
import { seenAs, trueIdOf, unitOf, type State, type UnitState } from '../../engine/battle/state.ts';
import { NO_HEX } from '../../hex/grid.ts';
import type { Step } from './timeline.ts';
import { toldTo, UMPIRE, viewAs, type Told, type Viewer } from './viewer.ts';

/** One step, as one viewer saw it. Nothing in it is hidden from them. */
export interface Scene {
  view: State;
  told: Told[];
  /** The hexes that each unit went through. */
  trails: number[][];
  /** From the firer's hex to the target's. */
  shots: [number, number][];
  /** The units that came into sight, or whose figures or markers changed. */
  changed: UnitState[];
  /** The hexes where units were lost. */
  losses: number[];
}

const onMap = (unit: UnitState | undefined): unit is UnitState =>
  unit !== undefined && unit.hex !== NO_HEX;

const looksOf = (unit?: UnitState): string => JSON.stringify([unit?.pieces, unit?.markers]);

export function sceneOf(game: Game, step: Step, viewer: Viewer): Scene {
  const { command, events, before, after } = step;
  const [earlier, view] = [viewAs(game, before, viewer), viewAs(game, after, viewer)];
  const was = (id: string) => seenAs(before, earlier, id);
  const is = (id: string) => (unitOf(after, id) ? seenAs(after, view, id) : undefined);
  const fallen = new Set(events.flatMap((event) => (event.type === 'unit-lost' ? event.id : [])));
  const ended = (id: string) =>
    fallen.has(id) ? view.lost.findLast((unit) => unit.id === id) : is(id);
  const told = toldTo(viewer, events);

  // An enemy may have been out of sight on its way, so only its ends are joined.
  const trails = before.units.flatMap(({ id, side }) => {
    const [from, to] = [was(id), ended(id)];
    if (!onMap(from) || !onMap(to)) return [];
    const moves = events.flatMap((each) =>
      each.type === 'unit-moved' && each.id === id ? each.hex : [],
    );
    const way = viewer === UMPIRE || viewer === side ? moves : [to.hex];
    const hexes = [from.hex, ...way].filter((hex, n, all) => hex !== NO_HEX && hex !== all[n - 1]);
    return hexes.length > 1 ? [hexes] : [];
  });

  // An order is its side's secret until dice are rolled for it.
  const order = command.type === 'decide' ? command : undefined;
  const known =
    viewer === UMPIRE || viewer === order?.side || told.some(({ type }) => type === 'rolled');
  const named = (field: string, find: typeof was): UnitState[] =>
    [(known && order?.answers[field]) || []]
      .flat()
      .map((id) => find(trueIdOf(before, id)))
      .filter(onMap);
  const latest = (id: string) => ended(id) ?? was(id);
  const shots = [...named('unit', latest), ...named('support', latest)].flatMap((firer) =>
    named('target', was).map(({ hex }): [number, number] => [firer.hex, hex]),
  );

  const changed = after.units.flatMap(({ id }) => {
    const unit = is(id);
    return onMap(unit) && (!onMap(was(id)) || looksOf(unit) !== looksOf(was(id))) ? unit : [];
  });
  const losses = [...fallen].map(ended).filter(onMap);
  return { view, told, trails, shots, changed, losses: losses.map(({ hex }) => hex) };
}
