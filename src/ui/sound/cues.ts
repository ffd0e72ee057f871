import { thrownPools } from '../../engine/battle/dice-card.ts';
import type { Happening } from '../../session/feed/feed.ts';

export type Cue = 'move' | 'shot' | 'barrage' | 'dice' | 'loss' | 'card' | 'turn';

function cueOf(happening: Happening): Cue | undefined {
  switch (happening.type) {
    case 'moved':
      return 'move';
    case 'fired':
      return happening.kind === 'barrage' ? 'barrage' : 'shot';
    case 'rolled':
      return thrownPools(happening.card).length > 0 ? 'dice' : undefined;
    case 'casualties':
    case 'lost':
      return 'loss';
    case 'card':
      return 'card';
    default:
      return undefined;
  }
}

/** As playback shows a step: units walk, then shots fly, then the results appear. */
const ORDER: Cue[] = ['card', 'move', 'barrage', 'shot', 'dice', 'loss'];

/** Each kind sounds once in a step, however many units it shows. */
export function cuesOf(happenings: readonly Happening[]): Cue[] {
  const found = happenings.map(cueOf);
  return ORDER.filter((cue) => found.includes(cue));
}
