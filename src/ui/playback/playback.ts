import type { Happening } from '../../session/feed/feed.ts';

/** Shows the feed's happenings on the map, one step after another. It never holds up a command. */
export class Playback {
  /** Told of each step as it begins, with the happenings that it shows together. */
  readonly onStep = new Set<(happenings: readonly Happening[]) => void>();
  isPlaying = false;

  /** Goes straight to the present position. */
  skip(): void {
    this.isPlaying = false;
  }

  /** Plays again all that happened after a state number. */
  playAgain(since: number): void {
    this.isPlaying = since < 0;
  }
}
