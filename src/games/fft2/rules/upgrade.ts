// Saves of format 1 kept a stand's data as numbers, with a hex as its index plus one.
import type { Upgrade } from '../../../engine/game.ts';
import type { WeaponId } from './forces/profile.ts';
import { compact, type WeaponUse } from './stand-data.ts';

type Notes = Partial<Record<string, number>>;

const WEAPONS: WeaponId[] = ['gun', 'second-gun', 'missile', 'small-arms', 'law', 'maw'];

const hexOf = (note = 0): number | undefined => (note > 0 ? note - 1 : undefined);

/** From notes such as `shots-gun`, and `shots-gun at tank-1` for each target. `kind` was 1 against vehicles. */
function usesOf(notes: Notes, prefix: string, kind?: number): WeaponUse[] | undefined {
  const names = Object.keys(notes).filter((name) => name.startsWith(prefix));
  if (names.length === 0) return undefined;
  const uses = WEAPONS.flatMap((weapon): WeaponUse | [] => {
    const [shots, at] = [notes[`${prefix}-${weapon}`], `${prefix}-${weapon} at `];
    const targets = names.flatMap((name) => (name.startsWith(at) ? name.slice(at.length) : []));
    return shots ? { weapon, shots, against: kind === 1 ? 'vehicles' : 'infantry', targets } : [];
  });
  return uses.length > 0 ? uses : undefined;
}

export const upgrade: Upgrade = {
  unitData: (notes) =>
    compact({
      spent: notes.spent,
      travelled: notes.travelled,
      hits: notes.hits,
      missiles: notes.missiles,
      dischargers: notes.dischargers,
      missions: notes.missions,
      from: hexOf(notes.from),
      bog: hexOf(notes.bog),
      recovered: !!notes.recovered,
      waited: !!notes.waited,
      engaged: !!notes.engaged,
      cowed: !!notes.cowed,
      fire: usesOf(notes, 'shots', notes['fire-kind']),
      closeFire: usesOf(notes, 'close', notes['close-kind']),
      shelled: !!notes['shots-shell'],
      firedEarly: !!notes['fired-early'],
      discharging: !!notes.discharging,
      passedFire: notes['passed-fire'],
      passedArtillery: notes['passed-artillery'],
      pinDue: !!notes['pin-due'],
      pinKept: !!notes['pin-kept'],
      lastMission: notes['last-mission'],
    }),
};
