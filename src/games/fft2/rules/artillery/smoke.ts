import type { Form } from '../../../../engine/forms/form.ts';
import { refusal } from '../../../../engine/refusal.ts';
import type { FeatureState } from '../../../../engine/battle/state.ts';
import { msg } from '../../../../text/messages.ts';
import { rowText } from '../../../../text/text.ts';
import { pool } from '../combat/modifiers.ts';
import { isDoomed, noteOf, onMap, type Position } from '../position.ts';
import { readAll, standQuestion, type Deed, type Procedures, type Turn } from '../turn.ts';

/** Rulebook 10.7.1: the phases at whose end a vehicle may make smoke. */
const OPEN_PHASES = [
  'overwatch-first-phase',
  'movement-phase',
  'overwatch-last-phase',
  'fire-phase',
];

/** It is ordered at any time, and laid when the phase ends, or the next one that allows it. */
export function fillDischargers(position: Position, side: string, form: Form): Deed {
  const uses = position.book.constant('discharger-uses');
  const ready = () =>
    position
      .standsOf(side)
      .filter(
        (stand) =>
          onMap(stand) && position.profile(stand).vehicle && noteOf(stand, 'dischargers') < uses,
      );
  const stands = form.many(standQuestion(position, 'units', msg('fft2.ask.dischargers'), ready));
  if (stands.length === 0) form.unready = refusal('unanswered', { field: 'units' });
  form.confirm = msg('fft2.button.discharge');
  return (turn) => {
    for (const stand of stands)
      turn.setData(stand.id, { dischargers: noteOf(stand, 'dischargers') + 1, discharging: 1 });
  };
}

export function discharge(turn: Turn): void {
  const { state } = turn.position;
  if (!OPEN_PHASES.includes(state.phase)) return;
  for (const stand of state.units.filter((each) => noteOf(each, 'discharging') > 0)) {
    turn.setData(stand.id, { discharging: 0 });
    if (isDoomed(stand)) continue;
    turn.play.addFeature({ feature: 'discharger-smoke', hex: stand.hex, group: turn.newGroup });
  }
}

const cloudOf = ({ group, feature, hex }: FeatureState): string =>
  group === undefined ? `${feature} ${hex}` : String(group);

/** One feature for each barrage of smoke. */
function clouds({ state, book }: Position): FeatureState[] {
  const smoke = state.features.filter(({ feature }) => book.row('features', feature)?.liftsUpTo);
  return smoke.filter(
    (each, index) => smoke.findIndex((other) => cloudOf(other) === cloudOf(each)) === index,
  );
}

export const smokeProcedures: Procedures<'lift-smoke'> = {
  /** Rulebook 10.7: every cloud is rolled for in every Command Phase. */
  'lift-smoke': {
    run(turn, task) {
      const { position } = turn;
      const pools = clouds(position).map(({ feature, hex }) => {
        const label = msg('fft2.smoke-stays', {
          smoke: rowText('features', feature),
          hex: position.grid.name(hex),
        });
        const staysOn = (position.book.row('features', feature)?.liftsUpTo ?? 0) + 1;
        return { ...pool('smoke', label, 'white', 1, staysOn), means: 'nothing' as const };
      });
      if (pools.length > 0) turn.play.roll(position.flow.side, task, pools);
    },
    rolled(turn, _, pools, faces) {
      const { rolls, made } = readAll(pools, faces);
      const gone = clouds(turn.position)
        .filter((__, index) => made[index] === 0)
        .map(cloudOf);
      turn.show({
        title: rowText('features', 'smoke'),
        pools: rolls,
        results: [msg('fft2.smoke-lifts', { count: gone.length })],
      });
      turn.removeFeatures((each) => gone.includes(cloudOf(each)));
      turn.spot();
    },
  },
};
