import { openingState } from '../../../../engine/battle/opening.ts';
import type { PlacementFault } from '../../../../engine/setup/placement.ts';
import { refusal } from '../../../../engine/refusal.ts';
import type { Setup } from '../../../../engine/setup/rules-data.ts';
import { msg } from '../../../../text/messages.ts';
import { rowText } from '../../../../text/text.ts';
import { ToiBoard } from '../board.ts';
import { arrivalFaults, passengerFaults } from './placement-arrivals.ts';
import { ToiPosition, type ToiUnit } from '../position.ts';
import { refuseGround, refuseStack } from '../movement/terrain-costs.ts';
import { refuseMarkers, refusePieces, refuseShelter } from './unit-faults.ts';

/** One fault for a unit at most, since one mistake often breaks several rules. */
function unitFault(position: ToiPosition, unit: ToiUnit, force: number): PlacementFault[] {
  if (unit.carrier !== undefined) return passengerFaults(position, unit, force);
  const earlier = position.state.units.slice(0, force).filter(({ hex }) => hex === unit.hex);
  const before = new ToiPosition(position.board, { ...position.state, units: earlier });
  const contested =
    !position.isEquipment(unit) && before.enemiesIn(unit.hex, unit.side).length > 0
      ? refusal('enemy-hex', { hex: position.grid.name(unit.hex) })
      : undefined;
  const checks = [
    ['bad-squad', 'unit', refusePieces(position, unit.pieces)],
    ['impassable-hex', 'hex', refuseGround(position, unit, unit.hex)],
    ['overstacked', 'hex', contested ?? refuseStack(before, unit.hex, unit)],
    ['bad-state', 'state', refuseMarkers(position, unit) ?? refuseShelter(position, unit, earlier)],
  ] as const;
  return checks
    .flatMap(([code, column, fault]) =>
      fault ? { code, at: { force, column }, text: fault.text } : [],
    )
    .slice(0, 1);
}

/** Entrenchments and pillboxes share their hex's three places (Fan site, Entrenchments). */
function featureFaults(position: ToiPosition): PlacementFault[] {
  const { book, scenario, grid } = position;
  const counts = new Map<string, number>();
  return scenario.features.flatMap(({ feature, hexes }, index) => {
    // Fan site, Smoke.
    const indoors = hexes.find((hex) => position.ground(grid.find(hex)).terrain.building);
    if (feature === 'smoke' && indoors !== undefined) {
      const text = msg('placement.smoke-on-building', { hex: indoors });
      return { code: 'feature-limit', at: { feature: index }, text };
    }
    const { limit = Infinity, kind } = book.row('features', feature) ?? {};
    const shared = kind === 'fortification' && limit > 1;
    const crowded = hexes.filter((hex) => {
      const key = `${hex} ${shared ? '' : feature}`;
      counts.set(key, (counts.get(key) ?? 0) + 1);
      return (counts.get(key) ?? 0) > limit;
    });
    const [hex] = crowded;
    if (hex === undefined) return [];
    const text = msg('placement.feature-limit', {
      feature: rowText('features', feature),
      hex,
      limit,
    });
    return { code: 'feature-limit', at: { feature: index }, text };
  });
}

/** What the rules do not allow in a scenario's opening position. */
export function placementFaults(setup: Setup): PlacementFault[] {
  const position = new ToiPosition(new ToiBoard(setup), openingState(setup));
  const top = position.book.constant('top-level');
  const peaks = setup.scenario.map.levels.flatMap((level, hex): PlacementFault[] => {
    if (level <= top) return [];
    const text = msg('placement.level-too-high', { hex: position.grid.name(hex), level, top });
    return [{ code: 'level-too-high', at: { hex }, text }];
  });
  const forces = position.state.units.flatMap((unit, force) => unitFault(position, unit, force));
  return [...peaks, ...featureFaults(position), ...forces, ...arrivalFaults(position)];
}
