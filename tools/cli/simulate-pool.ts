import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parentPort, Worker, workerData } from 'node:worker_threads';
import { thinkThrough } from '../../src/bot/player.ts';
import { isRefusal } from '../../src/engine/refusal.ts';
import { saveOf } from '../../src/engine/saves/save.ts';
import { loadPlayers } from '../../src/games/players.ts';
import { gameOf } from '../../src/games/registry.ts';
import { failure, playingGame, type GameRecord, type Match } from '../../src/simulate/match.ts';

/** `save` is the folder that each game is written to. */
export interface Run {
  match: Match;
  games: number;
  save?: string;
}

export interface Finished {
  record: GameRecord;
  file?: string;
  /** The system's code for why `file` could not be written. */
  unwritten?: string;
}

/** Gives a function that plays one game. All of them share the ruleset's caches. */
async function gameRunner({ match, games, save }: Run): Promise<(index: number) => Finished> {
  const players = await loadPlayers(match.setup.scenario.ruleset);
  const game = gameOf(match.setup);
  return (index) => {
    if (isRefusal(game)) return { record: failure(match, index, game.code) };
    const { record, battle } = thinkThrough(playingGame(match, game, players, index));
    if (save === undefined || !battle) return { record };
    const number = String(index + 1).padStart(String(games).length, '0');
    const parts = [match.setup.scenario.id, ...match.players, match.seed, number];
    if (record.error !== undefined) parts.push('error');
    const file = join(save, `${parts.join('-')}.battle.json`);
    try {
      writeFileSync(file, JSON.stringify(saveOf(battle)));
      return { record, file };
    } catch (error) {
      return { record, file, unwritten: (error as NodeJS.ErrnoException).code ?? String(error) };
    }
  };
}

/** What the command's own script does when it is run as a worker. */
export async function serveGames(): Promise<void> {
  const play = await gameRunner(workerData as Run);
  parentPort?.on('message', (index: number) => parentPort?.postMessage(play(index)));
}

/** Starts a worker that plays each game whose index `next` gives, until it gives none. */
function work(run: Run, next: () => number | undefined, done: (game: Finished) => void) {
  return new Promise<void>((resolve) => {
    let index = next();
    if (index === undefined) {
      resolve();
      return;
    }
    const worker = new Worker(new URL(import.meta.url), { workerData: run });
    worker.on('message', (game: Finished) => {
      done(game);
      index = next();
      if (index === undefined) void worker.terminate().then(() => resolve());
      else worker.postMessage(index);
    });
    // A game that runs out of memory takes its worker with it, and another takes over.
    worker.on('error', (error) => {
      if (index !== undefined) done({ record: failure(run.match, index, error) });
      resolve(work(run, next, done));
    });
    worker.postMessage(index);
  });
}

/** Plays on `jobs` threads, and gives the games in their order. It stops at one that cannot be saved. */
export async function playGames(
  run: Run,
  jobs: number,
  progress: (finished: number) => void,
): Promise<Finished[]> {
  const finished: Finished[] = [];
  let started = 0;
  const next = (): number | undefined => (started < run.games ? started++ : undefined);
  const done = (game: Finished): void => {
    if (game.unwritten) started = run.games;
    progress(finished.push(game));
  };
  const threads = Math.min(jobs, run.games);
  if (threads > 1) await Promise.all(Array.from({ length: threads }, () => work(run, next, done)));
  else {
    const play = await gameRunner(run);
    for (let index = next(); index !== undefined; index = next()) done(play(index));
  }
  return finished.sort((a, b) => a.record.index - b.record.index);
}
