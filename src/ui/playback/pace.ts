import { preferences } from '../preferences.ts';

/** At `instant`, only what a player asks to see again is played. */
const RATES = { slow: 0.6, normal: 1, fast: 2, instant: 2 };

/** How many times faster than normal this player watches. */
export const rate = (): number => RATES[preferences().speed];
