import type { Forecast, Pool } from '../../../../engine/battle/dice-card.ts';
import { refusal, type Refusal } from '../../../../engine/refusal.ts';
import { NO_HEX } from '../../../../hex/grid.ts';
import type { ArtilleryRow } from '../../schema/stands.ts';
import type { Template } from '../../schema/values.ts';
import { msg } from '../../../../text/messages.ts';
import { rowText, type Text } from '../../../../text/text.ts';
import { chartRowOf } from '../forces/chart-row.ts';
import { isSheltered } from '../sight/line-of-fire.ts';
import { pool } from '../combat/modifiers.ts';
import { oddsOf } from '../combat/outcomes.ts';
import { is, isDoomed, countOf, unitKey, type Fft2Position, type Stand } from '../position.ts';
import { chartsOf } from '../forces/profile.ts';
import { chanceOf, checkPool, hasPassed } from '../combat/quality.ts';
import { hasMultiSpectral } from '../sight/sight-index.ts';
import { isPublic } from '../sight/exposure.ts';
import { lineFrom } from '../sight/sight.ts';
import type { Barrage, Mission, Salvo, Shell } from '../tasks.ts';
import { angleOf, covered } from './templates.ts';

const ammoOf = (shell: Shell) => (shell === 'he' ? 'he' : 'smoke');

/** A rocket launcher has a row of the chart for each kind of ammunition. */
export function gunRow(position: Fft2Position, gun: Stand, shell: Shell): ArtilleryRow | undefined {
  const rating = chartRowOf(
    chartsOf(position.book),
    position.profile(gun).type,
    position.year,
    ammoOf(shell),
  );
  return rating?.chart === 'artillery' && rating.row.ammo?.includes(ammoOf(shell))
    ? rating.row
    : undefined;
}

export function shellsOf(position: Fft2Position, gun: Stand): Shell[] {
  const shells: Shell[] = [
    'he',
    'smoke',
    'incendiary-smoke',
    ...(hasMultiSpectral(position) ? (['multi-spectral-smoke'] as const) : []),
  ];
  return shells.filter((shell) => gunRow(position, gun, shell));
}

export function isRockets(position: Fft2Position, gun: Stand): boolean {
  return position.profile(gun).type.kind === 'rocket-launcher';
}

export function gunsOf(position: Fft2Position, { batteries }: Salvo): Stand[] {
  return position.stands(batteries.flat());
}

export function templatesOf(
  position: Fft2Position,
  gun: Stand,
  { shell, sheaf }: Pick<Salvo, 'shell' | 'sheaf'>,
): Template[] {
  return gunRow(position, gun, shell)?.[`${sheaf}Template`] ?? [];
}

/** Rulebook 10.7: a gun's smoke is a long screen laid downwind, and a rocket's is its template. */
export function driftsWithWind(position: Fft2Position, salvo: Salvo): boolean {
  return salvo.shell !== 'he' && gunsOf(position, salvo).some((gun) => !isRockets(position, gun));
}

function titleNaming({ grid }: Fft2Position, gun: Stand | undefined, aim: number): Text {
  const hex = grid.name(aim);
  if (!gun) return msg('secrecy.barrage', { hex });
  return msg('fft2.barrage', { gun: rowText('units', gun.pieces[0] ?? ''), hex });
}

/** Everybody reads it, so it tells the kind of gun only if everybody sees that. */
export function barrageTitle(position: Fft2Position, gun: Stand | undefined, aim: number): Text {
  return titleNaming(position, gun && isPublic(gun) ? gun : undefined, aim);
}

/** For the side that plotted it. */
export function missionTitle(position: Fft2Position, mission: Mission): Text {
  return titleNaming(position, gunsOf(position, mission)[0], mission.hex);
}

/** Rulebook 15.3, 15.5: batteries add their factors on one template, or lay theirs in a row. */
export function barrageOf(
  position: Fft2Position,
  salvo: Salvo,
  aim: number,
  angle: number,
): Barrage {
  const { board, book } = position;
  const batteries = salvo.batteries
    .map((ids) => position.stands(ids))
    .filter((guns) => guns.length > 0);
  const gun = batteries[0]?.[0];
  const title = barrageTitle(position, gun, aim);
  if (!gun) return { side: '', title, hexes: [], light: true };
  const windy = driftsWithWind(position, salvo);
  const choices = templatesOf(position, gun, windy ? { ...salvo, sheaf: 'converged' } : salvo);
  const { length = 1, width = 1 } = choices[salvo.template] ?? choices[0] ?? {};
  const { value = 0, light = false } =
    gunRow(position, gun, salvo.shell)?.[`${salvo.sheaf}Factors`] ?? {};
  const lines = salvo.inLine ? batteries : [batteries.flat()];
  const long = length * (windy ? book.constant('smoke-length') : 1);
  const area = salvo.abreast
    ? covered(board, aim, { length: width * lines.length, width: long }, angle - Math.PI / 2)
    : covered(board, aim, { length: long * lines.length, width }, angle);
  const hexes = [...area].map(([hex, along]) => ({
    hex,
    factors: value * (lines[Math.floor(along * lines.length)]?.length ?? 0),
  }));
  const hitOn = book.row('features', salvo.shell)?.hitOn ?? undefined;
  const guns = salvo.batteries.flat();
  return { side: gun.side, title, guns, hexes, light, ...(hitOn !== undefined && { hitOn }) };
}

export const aimed = (position: Fft2Position, salvo: Salvo, aim: number, axis: number): Barrage =>
  barrageOf(position, salvo, aim, angleOf(position.board, axis));

/** Whoever is under it, friend or foe. Incendiary smoke harms only the soft. */
export function victimsOf(position: Fft2Position, { side, hexes, hitOn }: Barrage): Stand[] {
  return hexes
    .flatMap(({ hex }) => position.standsIn(hex))
    .filter((stand) => !isDoomed(stand) && !(stand.side !== side && isSheltered(position, stand)))
    .filter((stand) => hitOn === undefined || position.profile(stand).armor === 'soft');
}

/** Chart E. */
export function hitPool(position: Fft2Position, barrage: Barrage, stand: Stand): Pool {
  const { factors = 0 } = barrage.hexes.find(({ hex }) => hex === stand.hex) ?? {};
  const row = position.book.rows('barrages').findLast((each) => each.factors.from <= factors);
  const dugIn =
    position.features(stand.hex, 'entrenchment').length > 0 && !position.profile(stand).vehicle;
  const soft =
    dugIn || position.board.terrain(stand.hex).cover !== undefined ? 'softInCover' : 'softInOpen';
  const column =
    position.profile(stand).armor === 'soft'
      ? soft
      : barrage.light
        ? 'lightAgainstArmor'
        : 'againstArmor';
  const source =
    barrage.hitOn === undefined
      ? msg('fft2.factors', { factors, column })
      : rowText('features', 'incendiary-smoke');
  return pool('barrage', position.name(stand), 'black', 1, barrage.hitOn ?? row?.[column] ?? 7, [
    { id: column, source },
  ]);
}

/** Rulebook 5.6. */
export function barrageCheck(position: Fft2Position, { light }: Barrage, stand: Stand): Pool {
  return checkPool(position, stand, 0, {
    'light-artillery': light && position.profile(stand).armor !== 'soft',
  });
}

/** Rulebook 15.12: rockets aim with the commonest grade in the rest of their force, or the worse of two. */
export function rocketAim(position: Fft2Position, salvo: Salvo): Pool {
  const guns = gunsOf(position, salvo);
  const others = position.standsOf(guns[0]?.side ?? '').filter((stand) => !guns.includes(stand));
  const grades = (others.length > 0 ? others : guns).map((stand) => position.quality(stand));
  const count = (id: string): number => grades.filter((grade) => grade.id === id).length;
  const [{ id, check } = { id: 'average', check: 6 }] = grades.toSorted(
    (a, b) => count(b.id) - count(a.id) || b.check - a.check,
  );
  return pool('check', msg('fft2.rocket-aim'), 'white', 1, check, [
    { id, source: msg('fft2.needs', { source: rowText('quality', id), on: check }) },
  ]);
}

/** `falls` are the ways that it may come down, each with its chance. */
export function barrageForecast(
  position: Fft2Position,
  title: Text,
  falls: { barrage: Barrage; chance: number }[],
): Forecast {
  const harms = new Map<Stand, { pinned: number; broken: number; pool: Pool }>();
  for (const { barrage, chance } of falls) {
    for (const stand of victimsOf(position, barrage)) {
      const dice = hitPool(position, barrage, stand);
      const hit = chance * chanceOf(dice.hitOn);
      const passes = hasPassed(position, stand, 'artillery')
        ? 1
        : chanceOf(barrageCheck(position, barrage, stand).hitOn);
      const {
        pinned,
        broken,
        pool: first,
      } = harms.get(stand) ?? { pinned: 0, broken: 0, pool: dice };
      harms.set(stand, {
        pinned: pinned + hit * passes,
        broken: broken + hit * (1 - passes),
        pool: first,
      });
    }
  }
  const odds = [...harms].map(([stand, { pinned, broken }]) =>
    oddsOf(position, stand, { unharmed: 1 - pinned - broken, pinned, broken, destroyed: 0 }),
  );
  return { title, pools: [...harms.values()].map((each) => each.pool), odds };
}

/** Rulebook 15.4: each unit has one observer, with any of its stands, and each observer stand is one. */
export function observerKey(position: Fft2Position, stand: Stand): string {
  return position.has(stand, 'observer')
    ? unitKey({ ...stand, division: undefined })
    : unitKey(stand);
}

export function observersOf(position: Fft2Position, side: string): Stand[] {
  return position.standsOf(side).filter((stand) => position.hexOf(stand) !== NO_HEX);
}

export function observerSees(
  position: Fft2Position,
  side: string,
  observer: string | undefined,
  hex: number,
): boolean {
  return observersOf(position, side).some(
    (stand) => observerKey(position, stand) === observer && lineFrom(position, stand, hex),
  );
}

/** Guns off the map reach all of it (Rulebook 15.7). */
export function refuseRange(
  position: Fft2Position,
  guns: readonly Stand[],
  hex: number,
): Refusal | undefined {
  for (const gun of guns.filter((each) => each.hex !== NO_HEX)) {
    const { inches = 0, assisted = inches } = position.profile(gun).artillery?.range ?? {};
    const distance = position.grid.distance(gun.hex, hex);
    if (distance > assisted) return refusal('out-of-range', { distance, farthest: assisted });
  }
  return undefined;
}

export function refuseGun(position: Fft2Position, gun: Stand): Refusal | undefined {
  if (gun.carrier !== undefined) return refusal('not-on-map');
  if (is(gun, 'strategic')) return refusal('strategic');
  if (position.flow.missions.some(({ batteries }) => batteries.flat().includes(gun.id)))
    return refusal('fire-plotted');
  const most = position.profile(gun).artillery?.missions ?? Infinity;
  return countOf(gun, 'missions') < most ? undefined : refusal('no-missions');
}
