import { WATCHABLE, type SessionHost } from '../session/host.ts';
import { rate } from '../ui/playback/pace.ts';
import { preferences } from '../ui/preferences.ts';

/** The computer's pauses, where one person's speed may set them. */
export function preferredPauses(): SessionHost['pauses'] {
  const share = preferences().speed === 'instant' ? 0 : 1 / rate();
  return { roll: WATCHABLE.roll * share, move: WATCHABLE.move * share };
}
