import type { Game } from '../engine/game.ts';
import type { GamePlayers } from '../games/players.ts';
import { markup } from '../text/html.ts';
import type { Translate } from '../text/text.ts';
import { CHART_STYLES, endingsTable, failuresList, lengthChart, winsChart } from './charts.ts';
import { playingGame, type GameRecord, type Match, type Played } from './match.ts';
import { reportOf } from './report.ts';
import { tallyOf, type Tally } from './tally.ts';

/** A match that is played in slices, so that a page stays alive and can stop it and go on. */
export class Trial {
  tally: Tally;
  /** The round that the game in hand has reached. */
  round = 1;
  readonly styles = CHART_STYLES;
  private readonly records: GameRecord[] = [];
  private playing?: Generator<void, Played>;

  constructor(
    readonly match: Match,
    private readonly game: Game,
    private readonly players: GamePlayers,
  ) {
    this.tally = tallyOf(match, []);
  }

  /** Plays for about that many milliseconds, or to the end of a game. */
  playFor(time: number): void {
    const { match, game, players, records } = this;
    const until = performance.now() + time;
    const inRound = (round: number) => (this.round = round);
    this.playing ??= playingGame(match, game, players, records.length, inRound);
    let step = this.playing.next();
    while (!step.done && performance.now() < until) step = this.playing.next();
    if (!step.done) return;
    records.push(step.value.record);
    this.tally = tallyOf(match, records);
    this.playing = undefined;
    this.round = 1;
  }

  /** Markup, in which a user's words are escaped. It needs `styles`. */
  charts(t: Translate): string {
    const { match, tally } = this;
    const charts = () => [
      winsChart(match, tally, t),
      lengthChart(match, tally, t),
      endingsTable(tally, t),
    ];
    return markup`${failuresList(tally, t)}${tally.played > 0 && charts()}`.source;
  }

  report(t: Translate, language: string): string {
    return reportOf(this.match, this.tally, t, language);
  }
}
