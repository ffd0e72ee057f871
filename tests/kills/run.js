// Kills the built table again and again in the middle of play, and checks after each start that nothing is lost.
// The seed fixes the moments and the players' choices. The dice and the scheduler are the system's.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { seededRoller } from '../../src/dice/roller.ts';
import { TableProcess } from '../support/table-process.js';
import { PlayedBattle } from './played-battle.js';

const KINDS = [
  { scenario: 'mill-crossing' },
  { scenario: 'chapel-road' },
  { scenario: 'ridge-road' },
  { scenario: 'mill-crossing', computer: ['germany'] },
];

/** Plays for some commands, and then for some milliseconds. */
async function playAndKill(table, battles, { commands, delay, roller }) {
  const faults = [];
  let sockets, timer;
  await new Promise((resolve) => {
    // Every battle may end first.
    timer = setTimeout(resolve, 20_000);
    const onFault = (error) => resolve(faults.push(error));
    const onAcknowledged = () => --commands === 0 && resolve();
    sockets = battles.flatMap((each) => each.play(table, roller, { onAcknowledged, onFault }));
  });
  clearTimeout(timer);
  await sleep(delay);
  await table.kill();
  // What is still on the wire counts as seen.
  while (sockets.some(({ connected }) => connected)) await sleep(10);
  for (const socket of sockets) socket.close();
  if (faults.length > 0) throw faults[0];
}

/** Throws at the first loss. Otherwise it gives a tally. */
export async function runKills({ data, kills, seed, command, onKill }) {
  const [moments, roller] = [seededRoller(seed), seededRoller(seed + 1)];
  const tally = { kills: 0, atStart: 0, unanswered: 0, storedUnanswered: 0 };
  const [battles, all] = [[], []];
  let table;
  try {
    for (; ; tally.kills++) {
      const before = performance.now();
      table = await new TableProcess(data, command).started();
      const startTime = performance.now() - before;
      const isLast = tally.kills === kills;
      for (const battle of battles) await battle.awaitPlayers(table);
      for (const battle of isLast ? all : battles) {
        tally.unanswered += battle.unanswered.length;
        tally.storedUnanswered += await battle.check(table, { isLast });
      }
      if (isLast) break;
      for (const [index, kind] of KINDS.entries())
        if (battles[index]?.isOver ?? true)
          all.push((battles[index] = await PlayedBattle.begin(table, kind)));
      await playAndKill(table, battles, { commands: moments(30), delay: moments(20) - 1, roller });
      assert.equal(table.errors, '');
      if (moments(10) === 1) {
        // The data folder is recovered at the end of a start.
        table = new TableProcess(data, command);
        await sleep(startTime * (0.75 + moments(30) / 100));
        await table.kill();
        tally.atStart++;
      }
      onKill?.(tally.kills + 1);
    }
  } finally {
    await table?.kill();
  }
  const sum = (countOf) => all.reduce((total, battle) => total + countOf(battle), 0);
  return {
    ...tally,
    battles: all.length,
    commands: sum(({ acknowledged }) => acknowledged.length),
    rolls: sum(({ rollsSeen }) => rollsSeen),
  };
}
