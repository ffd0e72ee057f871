// Whether this person wants hints. It holds for every battle.
import { remember, remembered } from './storage.ts';

const OFF_KEY = 'sandtable.hints-off';

export const wantsHints = (): boolean => remembered(OFF_KEY) !== 'yes';

export const wantHints = (on: boolean): void => remember(OFF_KEY, on ? 'no' : 'yes');
