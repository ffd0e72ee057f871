import { WATCHABLE, type SessionHost } from '../../session/host.ts';
import { preferences } from '../preferences.ts';

/** At `instant`, only what a player asks to see again is played. */
const RATES = { slow: 0.6, normal: 1, fast: 2, instant: 2 };

/** How many times faster than normal this player watches. */
export const rate = (): number => RATES[preferences().speed];

/** The computer's pauses, where one person's speed may set them. */
export function preferredPauses(): SessionHost['pauses'] {
  const share = preferences().speed === 'instant' ? 0 : 1 / rate();
  return { roll: WATCHABLE.roll * share, move: WATCHABLE.move * share };
}
