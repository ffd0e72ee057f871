import { msg, rowText } from '../../../../text/text.ts';
import type { Plate, Round } from '../../schema/values.ts';
import type { Fft2Position, Stand } from '../position.ts';
import type { Line } from '../sight/sight.ts';
import type { Penetration, Shot } from '../tasks.ts';

/** Rulebook 13.3, 13.7. An unlisted flank has no special armor. */
function plateOf(position: Fft2Position, target: Stand, flank: boolean): Plate {
  const { armor } = position.profile(target);
  if (armor === 'soft') return { value: 0 };
  const usual = position.isTank(target) ? 'tank-flank-armor' : 'light-flank-armor';
  return flank ? (armor.flank ?? { value: position.book.constant(usual) }) : armor.front;
}

/** Rulebook 13.6, 13.8: reactive armor first, then laminate, then Chobham. `bonus` is for the range. */
export function penetrationOf(
  position: Fft2Position,
  target: Stand,
  round: Round,
  flank: boolean,
  bonus: number,
): Pick<Shot, 'penetration' | 'reactive'> {
  const { book } = position;
  const face = round.topAttack ? 'top' : flank ? 'flank' : 'front';
  const plate = plateOf(position, target, face !== 'front');
  const special = (kind: true | undefined): boolean => round.hClass === true && kind === true;
  const armor = plate.value + (special(plate.laminate) ? book.constant('laminate-armor') : 0);
  const against = (value: number): Penetration => {
    const penetration = special(plate.chobham) ? Math.ceil(value / 2) : value;
    const excess = penetration - armor;
    const dice =
      excess > 0
        ? Math.min(excess, book.constant('penetration-dice'))
        : book.constant('equal-penetration-dice');
    const text = msg('fft2.penetration', {
      rated: round.value,
      penetration,
      armor,
      face,
      chobham: String(special(plate.chobham)),
      laminate: String(special(plate.laminate)),
    });
    return { dice, shift: Math.min(0, excess), text };
  };
  const penetration = against(round.value + bonus);
  if (!special(plate.reactive)) return { penetration };
  const on = book.constant(round.tandem ? 'reactive-tandem-on' : 'reactive-on');
  return { penetration, reactive: { on, penetration: against(Math.floor(round.value / 2)) } };
}

/** Rulebook 13.5, 13.4.6: the best save that the target has. */
export function saveOf(
  position: Fft2Position,
  target: Stand,
  line: Line,
  guided: boolean,
): Shot['save'] {
  const terrain = position.board.terrain(target.hex);
  const from = (table: string, id: string, on?: number | null) =>
    on ? [{ on, text: rowText(table, id) }] : [];
  const [best] = [
    ...from('terrain', terrain.id, (guided ? terrain.missileSave : null) ?? terrain.save),
    ...position.features(target.hex).flatMap(({ id, save }) => from('features', id, save)),
    ...(line.shelter ? from('hexsides', line.shelter.id, line.shelter.save) : []),
  ].sort((a, b) => a.on - b.on);
  const { chart, row } = position.profile(target).rating;
  const bonus = (chart === 'vehicles' && best ? row.saveBonus : 0) ?? 0;
  const defense = (chart === 'vehicles' && guided ? row.pointDefense : 0) ?? 0;
  if (!best && defense === 0) return undefined;
  const text = [
    ...(best ? [best.text] : []),
    ...(bonus ? [msg('fft2.save-bonus')] : []),
    ...(defense ? [msg('fft2.point-defense')] : []),
  ];
  return { on: Math.max(2, (best?.on ?? 7) - bonus - defense), text };
}
