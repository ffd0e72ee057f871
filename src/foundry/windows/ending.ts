import type { EndingActions } from '../../ui/views/ending.ts';
import { exportBattle } from '../battle/exporting.ts';
import type { Screen } from '../battle/screen.ts';
import { openReplay } from './replay.ts';

export function endingActions({ seat, t, watchers, stored }: Screen): EndingActions {
  return { replay: () => openReplay(seat, t, watchers), save: () => exportBattle(stored.battle) };
}
