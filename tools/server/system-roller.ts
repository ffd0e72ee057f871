import { randomInt } from 'node:crypto';
import type { Roller } from '../../src/dice/roller.ts';

export const systemRoller: Roller = (sides) => randomInt(sides) + 1;
