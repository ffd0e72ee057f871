import { grouped } from '../../../../engine/memo.ts';
import { msg, type Text } from '../../../../text/text.ts';
import { percent } from '../combat/outcomes.ts';
import { chanceOf } from '../combat/quality.ts';
import { nameList } from '../display/names.ts';
import type { Fft2Position, Stand } from '../position.ts';
import type { Barrage, Shell } from '../tasks.ts';
import { hitPool, isHarmful, victimsOf } from './artillery.ts';
import { counterbatteryOn } from './barrage.ts';

/** Rulebook 15.11, for a barrage that lands in the given turn. */
export function counterbatteryWarnings(
  position: Fft2Position,
  guns: readonly Stand[],
  turn: number,
): Text[] {
  return [...grouped(guns, (gun) => counterbatteryOn(position, gun, turn) ?? 7)]
    .filter(([on]) => chanceOf(on) > 0)
    .map(([on, group]) =>
      msg('fft2.warn.counterbattery', {
        count: group.length,
        on,
        again: String(group.every(({ data }) => data?.lastMission === turn - 1)),
        chance: percent(1 - (1 - chanceOf(on)) ** group.length),
      }),
    );
}

/** Rulebook 15.3: a template spares no friends. */
export function friendlyFireWarnings(
  position: Fft2Position,
  barrage: Barrage,
  shell: Shell = 'he',
): Text[] {
  const friends = (isHarmful(barrage, shell) ? victimsOf(position, barrage) : []).filter(
    (stand) => stand.side === barrage.side && chanceOf(hitPool(position, barrage, stand).hitOn) > 0,
  );
  const args = { units: nameList(position, friends), count: friends.length };
  return friends.length > 0 ? [msg('fft2.warn.friends', args)] : [];
}
