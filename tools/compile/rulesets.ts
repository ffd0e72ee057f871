import { fft2 } from './games/fft2/ruleset.ts';
import type { Ruleset } from './ruleset.ts';
import { toi } from './games/toi/ruleset.ts';

export const RULESETS: readonly Ruleset[] = [toi, fft2];
